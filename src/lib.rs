//! Perfect play for two small games, on machines with almost no memory.
//!
//! - [`pool`]: players pick rising numbers, and the higher sum wins (POJ 1678).
//! - [`balls`]: players take balls from a pile, and parity decides (Lanqiao Cup 2016).
//! - [`judge`]: reads both games' contest input, in chunks of any size.
//!
//! The crate is `no_std`. It does not allocate, recurse or panic, and has no `unsafe` code. A
//! debug build also asserts its own invariants, which no input can break.
//!
//! ```
//! use plywise::{Outcome, balls, pool};
//!
//! let answer = pool::solve(pool::Steps::new(1, 2)?, &[1, 3, -2, 5, -3, 6])?;
//! assert_eq!((answer.value, answer.best), (-3, Some(1)));
//!
//! let answer = balls::solve(&[1, 2, 3], balls::Rule::Odd, 15)?;
//! assert_eq!((answer.value, answer.best), (Outcome::Win, Some(2)));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! # One shape for both games
//!
//! | To do this | Pool | Balls |
//! |---|---|---|
//! | Solve the opening in one call | [`pool::solve`] | [`balls::solve`] |
//! | List and play moves | [`pool::Game`] | [`balls::Game`] |
//! | Name a point of a game | [`pool::Position`] | [`balls::Position`] |
//! | Get the value and best move in the least RAM | [`pool::Solver`] | [`balls::Solver`] |
//! | Solve once, then ask about every move | [`pool::Table`] | [`balls::Table`] |
//! | Fill a table from a main loop | [`pool::Table::fill`] | [`balls::Table::fill`] |
//! | Solve at compile time, into flash | [`pool::bake!`] | [`balls::bake!`] |
//! | Play at a chosen skill | [`pool::Solution::choose`] | [`balls::Solution::choose`] |
//!
//! Every value is from the side of the player to move, who is called the mover. The best move is
//! the smallest of the moves with the highest value.
//!
//! A solver or a table is a piece of memory that you own, and its type sets its capacity. The
//! aliases that start with `Judge` have room for the contests' limits. Each `new` is `const` and
//! writes nothing but zeros, so a `static` solver or table costs no flash.
//!
//! Solvers and tables can also work a slice at a time, so that your program stays responsive:
//!
//! ```
//! # use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Position, Rule};
//! # let (game, feed_watchdog) = (Game::new(&[1, 2, 3], Rule::Odd)?, || ());
//! let mut solver = JudgeSolver::new();
//! let mut search = solver.start(game, Position::start(999), DEFAULT_BUDGET);
//! while search.run(100).is_pending() {
//!     feed_watchdog();
//! }
//! assert_eq!(search.finish()?.best, Some(2));
//! # Ok::<(), plywise::balls::Error>(())
//! ```
//!
//! # Recognising a game
//!
//! A solver or a table borrows its game only for a call. To notice a later call with another game, it
//! keeps a fingerprint of four bytes. For most games that is a hash, which can miss a change. The
//! manual gives the odds, under "Recognising a game" in the package's `docs/firmware.md`.
//!
//! # Features
//!
//! - `defmt` implements `defmt::Format` for every public value and error.
//! - `serde` stores positions, steps, rules, players and outcomes. Reading one back makes the same
//!   checks as its `new`, so storage that can be corrupted needs a checksum of your own.
//! - `cli`, which is on by default, builds the `plywise` command. The command's dependencies are
//!   built only for a system that can run it.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]
#![warn(clippy::missing_errors_doc, clippy::must_use_candidate)]
#![cfg_attr(
    not(test),
    warn(
        clippy::expect_used,
        clippy::indexing_slicing,
        clippy::panic,
        clippy::unwrap_used
    )
)]

mod baking;
pub mod balls;
mod division;
mod fingerprint;
pub mod judge;
mod opponent;
pub mod pool;
mod sides;
#[cfg(feature = "serde")]
mod stored;

pub use sides::{Outcome, Player};

/// Makes doctests of the Rust examples in these pages.
#[cfg(doctest)]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/firmware.md"))]
struct Pages;
