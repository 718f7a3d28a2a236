//! The ball game (Lanqiao Cup 2016, 取球博弈).
//!
//! Players take turns to remove one of a fixed set of takes from a pile, and keep the balls. A
//! player who can take must do so. When no take fits, a [`Rule`] decides the game.
//!
//! The **value** of a position is its [`Outcome`](crate::Outcome) for the mover. Any `u64` pile
//! is solved exactly, because the results repeat: see [`Solver::solve`].
//!
//! ```
//! use plywise::Outcome;
//! use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Position, Rule};
//!
//! let game = Game::new(&[1, 2, 3], Rule::Odd)?;
//! let mut solver = JudgeSolver::new();
//! let mut position = Position::start(5);
//! while let Some(take) = solver.solve(game, position, DEFAULT_BUDGET)?.best {
//!     position = game.play(position, take)?;
//! }
//! assert_eq!(position.held(), [2, 3]);
//! assert_eq!(game.outcome(position), Some(Outcome::Win)); // for the second player, to move
//! # Ok::<(), plywise::balls::Error>(())
//! ```

// The rules.
mod error;
mod fingerprint;
mod game;
mod position;
mod rule;

// What a sweep works on.
mod period;
mod row;
mod state;

// A lone answer, from the recurrence over a ring of rows. Start reading at `ring_sweep`.
mod answer;
mod kernels;
mod ring;
mod ring_sweep;
mod search;
mod solver;
mod values;

// Every answer, from the same recurrence over a line of rows.
#[doc(hidden)]
pub mod baking;
mod every_strongest;
mod line_sweep;
mod opponent;
mod pattern;
mod solution;
mod table;

#[doc(hidden)]
pub mod for_c;
#[doc(hidden)]
pub mod for_command;

#[doc(inline)]
pub use crate::__bake_balls as bake;
pub use answer::{Answer, Move};
pub use error::Error;
pub use game::Game;
pub use pattern::Pattern;
pub use position::Position;
pub use rule::Rule;
pub use search::Search;
pub use solution::Solution;
pub use solver::Solver;
pub use table::{Fill, Table};

/// A solver for the contest's takes, which are at most 99.
pub type JudgeSolver = Solver<99>;
/// A table for the contest's piles, which are at most 999. [`Table`] gives the size that reaches any
/// pile.
pub type JudgeTable = Table<999>;

/// A generous budget for the period search: 2^24 piles.
pub const DEFAULT_BUDGET: u32 = 1 << 24;

/// Solves the opening of a game whose takes come in any order.
///
/// It keeps a [`JudgeSolver`] on the stack, and uses the [`DEFAULT_BUDGET`]. For a take above 99 or
/// for another budget, use a [`Solver`] whose window is as large as the largest take:
///
/// ```
/// use plywise::balls::{DEFAULT_BUDGET, Game, Position, Rule, Solver};
///
/// let game = Game::new(&[1, 2, 100], Rule::Odd)?;
/// let answer = Solver::<100>::new().solve(game, Position::start(1), DEFAULT_BUDGET)?;
/// assert_eq!(answer.best, Some(1));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::InvalidTakes`] as for [`Game::new`], [`Error::WindowFull`] for a take above 99, and
/// [`Error::BudgetSpent`] for a pile past the budget if no period shows.
pub fn solve(takes: &[u16], rule: Rule, pile: u64) -> Result<Answer, Error> {
    let game = Game::new(takes, rule)?;
    const { JudgeSolver::new() }.solve(game, Position::start(pile), DEFAULT_BUDGET)
}
