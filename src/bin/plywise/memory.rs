//! The command line's limits, and solving memory to match.
//!
//! The memory is static because it is too large for the stack, and a `Box` would pass through the
//! stack too. It is all zeros, so only the pages that a game touches cost anything.

use std::sync::{Mutex, MutexGuard, PoisonError};

use plywise::{balls, pool};

pub const MAX_NUMBERS: usize = 1_000_000;
pub const MAX_TAKES: usize = 1000;
pub const MAX_TAKE: u16 = u16::MAX;

/// Twice the count of numbers is enough for any steps.
const POOL_WINDOW: usize = 2 * MAX_NUMBERS;
pub static POOL_SOLVER: Mutex<pool::Solver<POOL_WINDOW>> = Mutex::new(pool::Solver::new());
pub static POOL_TABLE: Mutex<pool::Table<MAX_NUMBERS, POOL_WINDOW>> =
    Mutex::new(pool::Table::new());

pub type BallsSolver = balls::Solver<{ MAX_TAKE as usize }>;
pub static BALLS_TABLE: Mutex<balls::Table<{ balls::DEFAULT_BUDGET as usize }>> =
    Mutex::new(balls::Table::new());

/// Every solve starts afresh, so a poisoned lock holds nothing that matters.
pub fn claim<T>(memory: &'static Mutex<T>) -> MutexGuard<'static, T> {
    memory.lock().unwrap_or_else(PoisonError::into_inner)
}
