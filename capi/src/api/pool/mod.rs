//! The pool game's plain structs, and its one-call solve.

pub mod game;
pub mod solver;
pub mod table;

use plywise::pool;

use super::{
    capacity::{Cell, POOL_MAX_NUMBER, POOL_MAX_STEP, length},
    player,
    pointer::{array, input, output},
    status::{Status, code},
};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub scores: [i64; 2],
    pub last: i32,
    pub turn: u32,
}

impl Position {
    unsafe fn read(this: *const Self) -> Result<pool::Position, Status> {
        let &Self { scores, last, turn } = input(this)?;
        Ok(pool::Position::new(last, scores, player(turn)?)?)
    }
}

impl From<pool::Position> for Position {
    fn from(position: pool::Position) -> Self {
        Self {
            scores: position.scores(),
            last: position.last(),
            turn: position.turn() as u32,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub value: i32,
    pub best: i32,
}

impl From<pool::Answer> for Answer {
    fn from(answer: pool::Answer) -> Self {
        Self {
            value: answer.value,
            best: answer.best.unwrap_or(0),
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub pick: i32,
    pub value: i32,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solve(
    min_step: i32,
    max_step: i32,
    numbers: *const i32,
    count: u32,
    answer: *mut Answer,
) -> i32 {
    // These are on the stack, so large capacities count only up to 32 KiB each.
    type Bitmap = pool::Bitmap<{ length(POOL_MAX_NUMBER / 32 + 1, 8192) }>;
    type Solver = pool::Solver<{ length(POOL_MAX_STEP, 4096) }, Cell>;
    code(|| {
        output(answer, || {
            let steps = pool::Steps::new(min_step, max_step)?;
            let mut bitmap = Bitmap::new();
            for &number in array(numbers, count)? {
                bitmap.insert(number)?;
            }
            let game = pool::Game::new(steps, &bitmap);
            Ok(Solver::new().solve(game, pool::Position::start())?.into())
        })
    })
}
