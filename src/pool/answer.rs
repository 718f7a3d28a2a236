//! What solving a position yields.

use super::Steps;

/// A position's value and best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Answer {
    /// The points that the mover will still score, less those that the opponent will still score. It
    /// is 0 once the game has ended.
    pub value: i32,
    /// The smallest pick that achieves `value`, or `None` once the game has ended.
    pub best: Option<i32>,
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Move {
    /// The number to pick.
    pub pick: i32,
    /// The value that the mover gets by picking it, the pick included.
    pub value: i32,
}

impl Answer {
    /// The answer for a position with no move.
    pub(super) const ENDED: Self = Self {
        value: 0,
        best: None,
    };

    /// Takes a legal move into account. Moves must come largest first, so ties go to the smallest.
    pub(super) fn consider(&mut self, legal: Move) {
        debug_assert!(self.best.is_none_or(|best| legal.pick < best));
        if self.best.is_none() || legal.value >= self.value {
            self.value = legal.value;
            self.best = Some(legal.pick);
        }
    }

    /// Takes a number of the sweep into account, unless it is too far above the previous pick.
    pub(super) fn consider_if_legal(&mut self, visited: Move, last: i32, steps: Steps) {
        if visited.pick - last <= steps.max() {
            self.consider(visited);
        }
    }
}
