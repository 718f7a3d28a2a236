//! What solving a position yields.

use super::{Position, Rule, row::Row};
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
    pub(super) const EVEN: Self = Self {
        mine: false,
        theirs: false,
        total: false,
    };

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
        takes: &[u16],
        rule: Rule,
        pile: u32,
        row_after: impl Fn(u16) -> Row,
    ) -> Answer {
        // A move as one number, which is higher for a better value, and then for a smaller take.
        let mut best = 0;
        for &take in takes {
            if u32::from(take) <= pile {
                let value = self.value_of_take(row_after(take));
                best = best.max(((value as i32 + 2) << 16) + i32::from(!take));
            }
        }
        let value = match best >> 16 {
            0 => rule.outcome([self.mine, self.theirs]),
            1 => Outcome::Loss,
            2 => Outcome::Draw,
            _ => Outcome::Win,
        };
        let best = (best != 0).then_some(!(best as u16));
        Answer { value, best }
    }
}
