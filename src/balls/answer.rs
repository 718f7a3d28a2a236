//! What solving a position yields.

use super::{Game, Position, row::Row};
use crate::Outcome;

/// A position's value and best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// How the game ends for the mover under perfect play.
    pub value: Outcome,
    /// The smallest take that gets that value; `None` once the game has ended.
    pub best: Option<u16>,
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The balls to take.
    pub take: u16,
    /// The value that the mover gets by taking them.
    pub value: Outcome,
}

/// All that a value depends on besides the rows: the parities of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parities {
    mine: bool,
    theirs: bool,
    /// Of all the balls, held or not. No move changes it.
    total: bool,
}

impl Parities {
    pub(super) fn of(position: Position) -> Self {
        let [mine, theirs] = position.odd_holdings();
        let total = mine ^ theirs ^ (position.pile() % 2 == 1);
        Self {
            mine,
            theirs,
            total,
        }
    }

    /// The mover's value of a take, from the row of the pile that it leaves.
    pub(super) fn value_of_take(self, left: Row) -> Outcome {
        -left.value(self.total, self.theirs)
    }

    /// The answer for a pile, where `row_after(take)` is the row that a take leaves.
    pub(super) fn answer(
        self,
        game: Game<'_>,
        pile: u64,
        row_after: impl Fn(u16) -> Row,
    ) -> Answer {
        let mut answer = Answer {
            value: game.rule().outcome([self.mine, self.theirs]),
            best: None,
        };
        for &take in game.takes.iter().filter(|&&take| u64::from(take) <= pile) {
            let value = self.value_of_take(row_after(take));
            let better = |best| value > answer.value || (value == answer.value && take < best);
            if answer.best.is_none_or(better) {
                answer.value = value;
                answer.best = Some(take);
            }
        }
        answer
    }
}
