//! For the project's own C library and command. Not part of the API.

use core::ops::RangeInclusive;

pub use super::opponent::Strength;
use super::{Game, Move, Solution, Steps, numbers::Numbers, solution::Entry};

/// [`Game::sorted`] for numbers that it has checked before. Others give wrong answers.
#[must_use]
pub const fn game(steps: Steps, sorted: &[i32]) -> Game<'_> {
    let numbers = Numbers::Sorted(sorted);
    Game { steps, numbers }
}

/// Every number that can be picked, with its value, ascending.
pub fn every_move<'a>(solution: &Solution<'a>) -> impl Iterator<Item = Move> + use<'a> {
    solution.entries.iter().rev().map(Entry::as_move)
}

/// How strong the opponent finds a move. `count(picks, value)` says how many of [`every_move`] are
/// within those picks and have that value, so that the caller can keep an index of them.
pub fn strength(
    solution: &Solution<'_>,
    legal: Move,
    count: impl FnOnce(RangeInclusive<i32>, i32) -> usize,
) -> Strength {
    solution.strength(legal, |replies, value| {
        match (replies.last(), replies.first()) {
            (Some(smallest), Some(largest)) => count(smallest.pick()..=largest.pick(), value),
            _ => 0,
        }
    })
}
