//! `plywise_balls_solver`, and the one-call solve.

use plywise::balls::{self, internal};

use crate::{
    BallsAnswer, BallsGame, BallsPosition,
    capacity::{BALLS_MAX_TAKE, length},
    object::{Empty, Object, kind},
    owner::{Link, Solver},
    plain::rule,
    pointer::{Output, array, input},
    status::{code, ready},
};

type Memory = balls::Solver<{ length(BALLS_MAX_TAKE, u32::MAX) }>;

pub struct BallsSolverMemory {
    /// That of the latest search.
    game: BallsGame,
    pub(crate) solver: Memory,
}

pub type BallsSolver = Solver<BallsSolverMemory>;

kind!(BallsSolver, 0x706C_790B, plywise_balls_solver_size);

impl Empty for BallsSolver {
    const EMPTY: Self = Self {
        owner: Link::NONE,
        memory: BallsSolverMemory {
            game: BallsGame::NONE,
            solver: Memory::new(),
        },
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
        let Solver { owner, memory } = Object::open_mut(solver)?;
        let game = Object::open(game)?;
        let position = input(position)?.checked()?;
        memory.game = *game;
        *owner = Link::to(solver);
        internal::start(&mut memory.solver, memory.game.borrow(), position, budget);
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
        let Solver { owner, memory } = Object::open_mut(solver)?;
        let answer = Output::new(answer)?;
        owner.check(solver)?;
        let result = ready(internal::run(
            &mut memory.solver,
            &memory.game.borrow(),
            work,
        ))?;
        *owner = Link::NONE;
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
        answer.set(Memory::new().solve(game, start, balls::DEFAULT_BUDGET)?)
    })
}
