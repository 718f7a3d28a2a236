//! The ball game's plain structs, and its one-call solve.

pub mod game;
pub mod solver;
pub mod table;

use plywise::balls;

use super::{
    capacity::{BALLS_MAX_TAKE, length},
    player,
    pointer::{array, input, output},
    status::{Status, code},
};

type Memory = balls::Solver<{ length(BALLS_MAX_TAKE, u32::MAX) }>;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub pile: u64,
    pub held: [u64; 2],
    pub turn: u32,
}

impl Position {
    unsafe fn read(this: *const Self) -> Result<balls::Position, Status> {
        Self::read_inline(this)
    }

    /// Costs flash and saves stack, because the position is never copied.
    #[inline(always)]
    unsafe fn read_inline(this: *const Self) -> Result<balls::Position, Status> {
        let &Self { pile, held, turn } = input(this)?;
        Ok(balls::Position::new(pile, held, player(turn)?)?)
    }
}

impl From<balls::Position> for Position {
    fn from(position: balls::Position) -> Self {
        Self {
            pile: position.pile(),
            held: position.held(),
            turn: position.turn() as u32,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub value: i16,
    pub best: u16,
}

impl From<balls::Answer> for Answer {
    fn from(answer: balls::Answer) -> Self {
        Self {
            value: answer.value as i16,
            best: answer.best.unwrap_or(0),
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub take: u16,
    pub value: i16,
}

fn rule(code: u32) -> Result<balls::Rule, Status> {
    match code {
        0 => Ok(balls::Rule::Odd),
        1 => Ok(balls::Rule::Even),
        2 => Ok(balls::Rule::Last),
        3 => Ok(balls::Rule::Misere),
        _ => Err(Status::InvalidRule),
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solve(
    takes: *const u16,
    count: u32,
    rule_code: u32,
    pile: u64,
    answer: *mut Answer,
) -> i32 {
    code(|| {
        output(answer, || {
            let game = balls::Game::new(array(takes, count)?, rule(rule_code)?)?;
            let start = balls::Position::start(pile);
            Ok(Memory::new()
                .solve(game, start, balls::DEFAULT_BUDGET)?
                .into())
        })
    })
}
