//! `plywise_pool_solver`, and the one-call solve.

use plywise::pool;

use crate::{
    PoolAnswer, PoolGame, PoolPosition,
    capacity::{Cell, POOL_MAX_NUMBER, POOL_MAX_STEP, length},
    object::{Object, kind},
    pointer::{Output, array, input},
    status::{Status, code, ready},
};

pub struct PoolSolver {
    /// That of the work in progress. Once that ends, its numbers may be gone.
    pub(crate) game: Option<PoolGame>,
    pub(crate) memory: pool::Solver<{ length(POOL_MAX_STEP, u32::MAX) }, Cell>,
}

kind!(PoolSolver, 0x706C_7905, plywise_pool_solver_size);

impl PoolSolver {
    /// The game of the work in progress, for the length of one call.
    #[inline(always)]
    pub(crate) unsafe fn borrow_game<'a>(&self) -> Result<pool::Game<'a>, Status> {
        // SAFETY: by the header's contract, a game's numbers outlive the work on it.
        unsafe { self.game.ok_or(Status::NotStarted)?.borrow() }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_init_checked(
    solver: *mut Object<PoolSolver>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe {
        Object::init(
            solver,
            size,
            layout,
            const {
                PoolSolver {
                    game: None,
                    memory: pool::Solver::new(),
                }
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_start(
    solver: *mut Object<PoolSolver>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (solver, game, position) = unsafe {
            (
                Object::open_mut(solver)?,
                *Object::open(game)?,
                input(position)?,
            )
        };
        // SAFETY: the game's numbers are alive, by the same contract.
        let (borrowed, position) = (unsafe { game.borrow()? }, position.checked()?);
        solver.game = Some(game);
        _ = solver.memory.start(borrowed, position);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_run(
    solver: *mut Object<PoolSolver>,
    work: u32,
    answer: *mut PoolAnswer,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (solver, answer) = unsafe { (Object::open_mut(solver)?, Output::new(answer)?) };
        // SAFETY: the game's numbers are alive, by the same contract.
        let game = unsafe { solver.borrow_game()? };
        let mut search = solver.memory.resume(game)?;
        ready(search.run(work))?;
        let result = search.finish();
        solver.game = None;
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
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (answer, numbers) = unsafe { (Output::new(answer)?, array(numbers, count)) };
        let (steps, numbers) = (pool::Steps::new(min_step, max_step)?, numbers?);
        // These are on the stack, so large capacities count only up to 32 KiB each.
        let mut solver = pool::Solver::<{ length(POOL_MAX_STEP, 4096) }, Cell>::new();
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
