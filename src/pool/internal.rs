//! For the project's own C library and command. Not part of the API.

use super::{Game, Steps, numbers::Numbers};

/// [`Game::sorted`] for numbers that it has checked before. Others give wrong answers.
#[must_use]
pub const fn game(steps: Steps, sorted: &[i32]) -> Game<'_> {
    let numbers = Numbers::Sorted(sorted);
    Game { steps, numbers }
}
