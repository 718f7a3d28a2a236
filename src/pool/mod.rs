//! The pool game (POJ 1678, "I Love this Game!").
//!
//! The game is played on a given set of numbers, the pool. Players take turns to pick one of them
//! that exceeds the previous pick by an allowed step. At the opening, the previous pick counts as 0.
//! A player who can pick must do so. When no pick is left, the higher sum of picks wins.
//!
//! The **value** of a position is the points that the mover will still score, less the points
//! that the opponent will still score. Duplicates and numbers below 1 never add a move.
//!
//! ```
//! use plywise::Outcome;
//! use plywise::pool::{Game, JudgeSolver, Position, Steps};
//!
//! let game = Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?;
//! let mut solver = JudgeSolver::new();
//! let mut position = Position::start();
//! while let Some(pick) = solver.solve(game, position)?.best {
//!     position = game.play(position, pick)?;
//! }
//! assert_eq!(position.scores(), [1 + 5, 3 + 6]);
//! assert_eq!(game.outcome(position), Some(Outcome::Loss));
//! # Ok::<(), plywise::pool::Error>(())
//! ```

// The rules, and the two forms of a pool.
mod bitmap;
mod error;
mod fingerprint;
mod game;
mod numbers;
mod position;

// The recurrence and its memory. Start reading at `sweep`.
mod cell;
mod sweep;
mod window;

// A lone answer. `dense` is a faster kernel, which the rest can be read without.
mod answer;
mod bands;
mod dense;
mod gap;
mod search;
mod solver;

// Every answer.
#[doc(hidden)]
pub mod baking;
mod opponent;
mod solution;
mod table;

#[doc(hidden)]
pub mod for_c;
#[doc(hidden)]
pub mod for_command;

#[doc(inline)]
pub use crate::__bake_pool as bake;
pub use answer::{Answer, Move};
pub use bitmap::{Bitmap, bitmap_words};
pub use cell::Cell;
pub use error::Error;
pub use game::{Game, Steps};
pub use position::Position;
pub use search::Search;
pub use solution::Solution;
pub use solver::Solver;
pub use table::{Fill, Table};

/// A bitmap for the contest's numbers, which are at most 9,999.
pub type JudgeBitmap = Bitmap<{ bitmap_words(9999) }>;
/// A solver for the contest's steps, which are at most 100. Its numbers may go up to 32,767.
pub type JudgeSolver = Solver<100, i16>;
/// A table for the contest's largest pool, with 9,999 distinct numbers and steps up to 100. It takes
/// 40 KB.
pub type JudgeTable = Table<9999, 100, i16>;

/// Solves the opening of a pool whose numbers come in any order.
///
/// It keeps a [`JudgeBitmap`] and a [`JudgeSolver`] on the stack, about 2 KiB in all. For a larger
/// game, use [`Game::sorted`] and a [`Solver`] with a larger window.
///
/// ```
/// use plywise::pool::{self, Steps};
///
/// let answer = pool::solve(Steps::new(1, 2)?, &[5, 1, -7, 3, 2])?;
/// assert_eq!((answer.value, answer.best), (4, Some(2)));
/// # Ok::<(), pool::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::NumberTooLarge`] for a number above 10,015. A step above 100 may give
/// [`Error::WindowFull`].
pub fn solve(steps: Steps, numbers: &[i32]) -> Result<Answer, Error> {
    const WINDOW: usize = 100;
    let mut bitmap = JudgeBitmap::new();
    numbers
        .iter()
        .try_for_each(|&number| bitmap.insert(number))?;
    gap::cut_at_first_gap(&mut bitmap, steps, WINDOW);
    const { Solver::<WINDOW, i16>::new() }.solve(Game::new(steps, &bitmap), Position::start())
}
