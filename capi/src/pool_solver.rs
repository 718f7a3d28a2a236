//! `plywise_pool_solver`, and the one-call solve.

use core::mem::MaybeUninit;

use plywise::pool::{self, for_c};

use crate::{
    PoolAnswer, PoolGame, PoolPosition,
    capacity::{Cell, POOL_MAX_NUMBER, POOL_MAX_STEP, length},
    object::{Empty, Object, kind},
    pointer::{Output, array, input},
    status::{Status, code, ready},
};

#[repr(C)] // With the game first, a Cortex-M0 reaches it in fewer instructions.
pub struct PoolSolver {
    /// The game of the search in progress. Once that has ended, its numbers may be gone.
    game: MaybeUninit<PoolGame>,
    memory: pool::Solver<{ length(POOL_MAX_STEP, u32::MAX) }, Cell>,
}

kind!(PoolSolver, 0x706C_7905, plywise_pool_solver_size);

impl Empty for PoolSolver {
    const EMPTY: Self = Self {
        game: MaybeUninit::uninit(),
        memory: pool::Solver::new(),
    };
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_init_checked(
    solver: *mut Object<PoolSolver>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::init_empty(solver, size, layout) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_start(
    solver: *mut Object<PoolSolver>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let solver = Object::open_mut(solver)?;
        let game = Object::open(game)?;
        let position = input(position)?;
        _ = solver.memory.start(game.borrow()?, position.checked()?);
        solver.game.write(*game);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_run(
    solver: *mut Object<PoolSolver>,
    work: u32,
    answer: *mut PoolAnswer,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let solver = Object::open_mut(solver)?;
        let answer = Output::new(answer)?;
        if !for_c::is_searching(&solver.memory) {
            return Err(Status::NotStarted);
        }
        // A search in progress has written its game, and that game's numbers are still alive.
        let game = solver.game.assume_init_ref().borrow()?;
        answer.set(ready(for_c::run(&mut solver.memory, &game, work)?)??)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solve(
    min_step: i32,
    max_step: i32,
    numbers: *const i32,
    count: u32,
    answer: *mut PoolAnswer,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let answer = Output::new(answer)?;
        let steps = pool::Steps::new(min_step, max_step)?;
        let numbers = array(numbers, count)?;
        // These are on the stack, so large capacities count only up to 32 KiB each.
        const WINDOW: usize = length(POOL_MAX_STEP, 4096);
        // Without `const`, AVR builds the solver twice.
        let mut solver = const { pool::Solver::<WINDOW, Cell>::new() };
        let start = pool::Position::start();
        // A 16-bit chip has no room for the bitmap. The library's tests run both ways.
        if usize::BITS == 16 {
            return answer.set(solver.solve_unsorted(steps, numbers, start)?);
        }
        let mut bitmap = pool::Bitmap::<{ length(POOL_MAX_NUMBER / 32 + 1, 8192) }>::new();
        for &number in numbers {
            bitmap.insert(number)?;
        }
        for_c::cut_at_first_gap(&mut bitmap, steps, WINDOW);
        answer.set(solver.solve(pool::Game::new(steps, &bitmap), start)?)
    })
}
