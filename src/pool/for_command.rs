//! What `plywise export` and `plywise table` ask of a solution. Not part of the API.

use core::ops::RangeInclusive;

pub use super::opponent::Strength;
use super::{Move, Solution, solution::Entry};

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
