//! What `plywise export` asks of a solution. Not part of the API.

pub use super::every_strongest::{Ease, every_strongest};
use super::{Solution, state::State};
use crate::Outcome;

/// The value of a covered pile, with the mover and the opponent holding odd counts or not.
#[must_use]
pub fn value(solution: &Solution<'_>, pile: u32, are_odd: [bool; 2]) -> Outcome {
    solution.value_at(pile.into(), State::holding(are_odd, pile))
}

/// A pile from which all four states repeat, and the length of their cycle.
#[must_use]
pub fn period(solution: &Solution<'_>) -> Option<(u32, u32)> {
    solution.period.map(|period| (period.start, period.length))
}
