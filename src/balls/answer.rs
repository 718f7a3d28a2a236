//! What solving a position yields.

use super::row::{Row, State};
use crate::Outcome;

/// A position's value and best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Answer {
    /// How the game ends for the mover under perfect play.
    pub value: Outcome,
    /// The smallest take that gets that value; `None` once the game has ended.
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
    /// The answer for a pile, where `row_after(take)` is the row that a take leaves, and
    /// `ended()` is the pile's own row if no take fits.
    #[inline(always)]
    pub(super) fn of(
        takes: &[u16],
        pile: u32,
        [before, after]: [State; 2],
        row_after: impl Fn(u16) -> Row,
        ended: impl FnOnce() -> Row,
    ) -> Self {
        // The best take leaves the opponent the least: the fewest of their two bits.
        let (mut least, mut best) = (u32::MAX, 0);
        for &take in takes {
            if u32::from(take) <= pile {
                let left = u32::from(row_after(take).bits(after));
                if left < least || (left == least && take < best) {
                    (least, best) = (left, take);
                }
            }
        }
        if best == 0 {
            let value = ended().value(before);
            return Self { value, best: None };
        }
        let (value, best) = (-Row(least as u8).value(after), Some(best));
        Self { value, best }
    }
}
