//! The header's plain structs and constants, to and from the library's types.

use plywise::{Outcome, Player, balls, pool};

use crate::status::Status;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoolPosition {
    pub scores: [i64; 2],
    pub last: i32,
    pub turn: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoolAnswer {
    pub value: i32,
    pub best: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoolMove {
    pub pick: i32,
    pub value: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallsPosition {
    pub pile: u64,
    pub held: [u64; 2],
    pub turn: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallsAnswer {
    pub value: i16,
    pub best: u16,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallsMove {
    pub take: u16,
    pub value: i16,
}

impl PoolPosition {
    pub(crate) fn checked(&self) -> Result<pool::Position, Status> {
        Ok(pool::Position::new(
            self.last,
            self.scores,
            player(self.turn)?,
        )?)
    }
}

impl BallsPosition {
    #[inline(always)] // A copy of the position would add a seventh to the stack.
    pub(crate) fn checked(&self) -> Result<balls::Position, Status> {
        Ok(balls::Position::new(
            self.pile,
            self.held,
            player(self.turn)?,
        )?)
    }
}

impl From<pool::Position> for PoolPosition {
    fn from(position: pool::Position) -> Self {
        Self {
            scores: position.scores(),
            last: position.last(),
            turn: position.turn() as u32,
        }
    }
}

impl From<balls::Position> for BallsPosition {
    fn from(position: balls::Position) -> Self {
        Self {
            pile: position.pile(),
            held: position.held(),
            turn: position.turn() as u32,
        }
    }
}

impl From<pool::Answer> for PoolAnswer {
    fn from(answer: pool::Answer) -> Self {
        Self {
            value: answer.value,
            best: answer.best.unwrap_or(0),
        }
    }
}

impl From<balls::Answer> for BallsAnswer {
    fn from(answer: balls::Answer) -> Self {
        Self {
            value: answer.value as i16,
            best: answer.best.unwrap_or(0),
        }
    }
}

impl From<pool::Move> for PoolMove {
    fn from(pool::Move { pick, value, .. }: pool::Move) -> Self {
        Self { pick, value }
    }
}

impl From<balls::Move> for BallsMove {
    fn from(balls::Move { take, value, .. }: balls::Move) -> Self {
        let value = value as i16;
        Self { take, value }
    }
}

fn player(turn: u32) -> Result<Player, Status> {
    let players = [Player::First, Player::Second];
    let player = usize::try_from(turn)
        .ok()
        .and_then(|turn| players.get(turn));
    player.copied().ok_or(Status::InvalidPosition)
}

pub(crate) fn rule(code: u32) -> Result<balls::Rule, Status> {
    match code {
        0 => Ok(balls::Rule::Odd),
        1 => Ok(balls::Rule::Even),
        2 => Ok(balls::Rule::Last),
        3 => Ok(balls::Rule::Misere),
        _ => Err(Status::InvalidRule),
    }
}

pub(crate) fn outcome_code(outcome: Option<Outcome>) -> i16 {
    const UNFINISHED: i16 = 2;
    outcome.map_or(UNFINISHED, |outcome| outcome as i16)
}
