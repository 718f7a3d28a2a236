//! What solving a position yields.

use super::{Game, row::Row, state::State};
use crate::Outcome;

/// A position's value and best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Answer {
    /// How the game ends for the mover under perfect play.
    pub value: Outcome,
    /// The smallest take that achieves `value`, or `None` once the game has ended.
    pub best: Option<u16>,
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Move {
    /// The balls to take.
    pub take: u16,
    /// The value that the mover gets by taking them.
    pub value: Outcome,
}

impl Answer {
    /// The answer for a pile, where `row_after(take)` is the row that a take leaves.
    pub(super) fn of(
        game: &Game<'_>,
        pile: u32,
        state: State,
        row_after: impl Fn(u16) -> Row,
    ) -> Self {
        let next = state.opponent(pile);
        let mut answer = Self {
            value: Row::ended(game.rule(), pile).value(state),
            best: None,
        };
        for &take in game.takes {
            if u32::from(take) > pile {
                continue;
            }
            let value = -row_after(take).value(next);
            let is_better = |best| value > answer.value || (value == answer.value && take < best);
            if answer.best.is_none_or(is_better) {
                answer = Self {
                    value,
                    best: Some(take),
                };
            }
        }
        answer
    }
}
