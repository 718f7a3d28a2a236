//! `plywise_pool_solver`, and the one-call solve.

use core::mem::MaybeUninit;

use plywise::pool::{self, internal};

use crate::{
    PoolAnswer, PoolGame, PoolPosition,
    capacity::{Cell, POOL_MAX_NUMBER, POOL_MAX_STEP, length},
    object::{Empty, Object, kind},
    owner::{Link, Solver},
    pointer::{Output, array, input},
    status::{Status, code, ready},
};

pub struct PoolSolverMemory {
    /// That of the latest work. Once that has ended or is abandoned, its numbers may be gone.
    pub(crate) game: MaybeUninit<PoolGame>,
    pub(crate) solver: pool::Solver<{ length(POOL_MAX_STEP, u32::MAX) }, Cell>,
}

pub type PoolSolver = Solver<PoolSolverMemory>;

kind!(PoolSolver, 0x706C_7905, plywise_pool_solver_size);

impl Empty for PoolSolver {
    const EMPTY: Self = Self {
        owner: Link::NONE,
        memory: PoolSolverMemory {
            game: MaybeUninit::uninit(),
            solver: pool::Solver::new(),
        },
    };
}

impl PoolSolverMemory {
    /// The game of the work in progress, for the length of one call. Check the owner first.
    #[inline(always)] // As for `PoolGame::borrow`.
    pub(crate) unsafe fn borrow_game<'a>(&self) -> Result<pool::Game<'a>, Status> {
        // SAFETY: work has an owner only once its game is written, and by the header's contract that
        // game's numbers outlive the work.
        unsafe { self.game.assume_init_ref().borrow() }
    }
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
        let Solver { owner, memory } = Object::open_mut(solver)?;
        let game = Object::open(game)?;
        let position = input(position)?;
        internal::start(&mut memory.solver, &game.borrow()?, position.checked()?);
        memory.game.write(*game);
        *owner = Link::to(solver);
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
        let Solver { owner, memory } = Object::open_mut(solver)?;
        let answer = Output::new(answer)?;
        owner.check(solver)?;
        let game = memory.borrow_game()?;
        let result = ready(internal::run(&mut memory.solver, &game, work)?)?;
        *owner = Link::NONE;
        answer.set(result?)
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
        // Without `const`, AVR builds the solver twice.
        let mut solver = const { pool::Solver::<{ length(POOL_MAX_STEP, 4096) }, Cell>::new() };
        let start = pool::Position::start();
        // A 16-bit chip has no room for the bitmap. The library's tests run both ways.
        if usize::BITS == 16 {
            return answer.set(solver.solve_unsorted(steps, numbers, start)?);
        }
        let mut bitmap = pool::Bitmap::<{ length(POOL_MAX_NUMBER / 32 + 1, 8192) }>::new();
        for &number in numbers {
            bitmap.insert(number)?;
        }
        answer.set(solver.solve(pool::Game::new(steps, &bitmap), start)?)
    })
}
