//! `plywise_balls_solver`, and the one-call solve.

use plywise::balls;

use crate::{
    BallsAnswer, BallsGame, BallsPosition,
    capacity::{BALLS_MAX_TAKE, length},
    object::{Object, kind},
    plain::rule,
    pointer::{Output, array, input},
    status::{Status, code},
};

type Memory = balls::Solver<{ length(BALLS_MAX_TAKE, u32::MAX) }>;

pub struct BallsSolver {
    /// That of the latest search.
    game: BallsGame,
    pub(crate) memory: Memory,
}

kind!(BallsSolver, 0x706C_790B, plywise_balls_solver_size);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_init_checked(
    solver: *mut Object<BallsSolver>,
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
                BallsSolver {
                    game: BallsGame::NONE,
                    memory: Memory::new(),
                }
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_start(
    solver: *mut Object<BallsSolver>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
    budget: u32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (solver, game, position) = unsafe {
            (
                Object::open_mut(solver)?,
                Object::open(game)?,
                input(position)?,
            )
        };
        let position = position.checked_in_place()?;
        solver.game = *game;
        _ = solver.memory.start(solver.game.borrow(), position, budget);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_run(
    solver: *mut Object<BallsSolver>,
    work: u32,
    answer: *mut BallsAnswer,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (solver, answer) = unsafe { (Object::open_mut(solver)?, Output::new(answer)?) };
        let mut search = solver.memory.resume(solver.game.borrow())?;
        if search.run(work).is_pending() {
            return Err(Status::Pending);
        }
        answer.set(search.finish()?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solve(
    takes: *const u16,
    count: u32,
    rule_code: u32,
    pile: u64,
    answer: *mut BallsAnswer,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (answer, takes) = unsafe { (Output::new(answer)?, array(takes, count)?) };
        let game = balls::Game::new(takes, rule(rule_code)?)?;
        let start = balls::Position::start(pile);
        answer.set(Memory::new().solve(game, start, balls::DEFAULT_BUDGET)?)
    })
}
