//! What solving a position yields.

/// A position's value and best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Answer {
    /// The mover's future points less the opponent's; 0 once the game has ended.
    pub value: i32,
    /// The smallest pick that gets that value; `None` once the game has ended.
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

/// The best of the legal moves so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Best(Move);

impl Best {
    /// No pick is 0, and no value is this low.
    pub(super) const NONE: Self = Self(Move {
        pick: 0,
        value: i32::MIN,
    });
    /// For memory that must start as zeros.
    pub(super) const UNSET: Self = Self(Move { pick: 0, value: 0 });

    /// Moves must come largest first, so that ties go to the smallest.
    #[inline(always)]
    pub(super) fn consider(&mut self, legal: Move) {
        if legal.value >= self.0.value {
            self.0 = legal;
        }
    }

    #[inline(always)]
    pub(super) fn answer(self) -> Answer {
        let (value, best) = match self.0 {
            Move { pick: 0, .. } => (0, None),
            Move { pick, value } => (value, Some(pick)),
        };
        Answer { value, best }
    }
}
