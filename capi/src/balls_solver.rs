//! `plywise_balls_solver`, and the one-call solve.

use plywise::balls::{self, for_c};

use crate::{
    BallsAnswer, BallsGame, BallsPosition,
    capacity::{BALLS_MAX_TAKE, length},
    object::{Empty, Object, kind},
    plain::rule,
    pointer::{Output, array, input},
    status::{Status, code, ready},
};

type Memory = balls::Solver<{ length(BALLS_MAX_TAKE, u32::MAX) }>;

pub struct BallsSolver {
    /// The game of the search in progress, or else [`BallsGame::NONE`].
    game: BallsGame,
    memory: Memory,
}

kind!(BallsSolver, 0x706C_790B, plywise_balls_solver_size);

impl Empty for BallsSolver {
    const EMPTY: Self = Self {
        game: BallsGame::NONE,
        memory: Memory::new(),
    };
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_init_checked(
    solver: *mut Object<BallsSolver>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::init_empty(solver, size, layout) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_start(
    solver: *mut Object<BallsSolver>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
    budget: u32,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let solver = Object::open_mut(solver)?;
        let game = Object::open(game)?;
        let position = input(position)?.checked()?;
        solver.game = *game;
        for_c::start(&mut solver.memory, game.borrow(), position, budget);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_run(
    solver: *mut Object<BallsSolver>,
    work: u32,
    answer: *mut BallsAnswer,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let solver = Object::open_mut(solver)?;
        let answer = Output::new(answer)?;
        if solver.game.is_none() {
            return Err(Status::NotStarted);
        }
        let game = solver.game.borrow();
        let result = ready(for_c::run(&mut solver.memory, &game, work))?;
        solver.game = BallsGame::NONE;
        answer.set(result?)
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
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let answer = Output::new(answer)?;
        let game = balls::Game::new(array(takes, count)?, rule(rule_code)?)?;
        let start = balls::Position::start(pile);
        answer.set(const { Memory::new() }.solve(game, start, balls::DEFAULT_BUDGET)?)
    })
}
