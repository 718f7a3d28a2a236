//! What solving a position yields.

/// A position's value and best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// The mover's future points less the opponent's; 0 once the game has ended.
    pub value: i32,
    /// The smallest pick that gets that value; `None` once the game has ended.
    pub best: Option<i32>,
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The number to pick.
    pub pick: i32,
    /// The value that the mover gets by picking it, the pick included.
    pub value: i32,
}

impl Answer {
    pub(super) const ENDED: Self = Self {
        value: 0,
        best: None,
    };

    /// Takes a legal move into account. Moves must come largest first, so that ties go to the
    /// smallest.
    pub(super) fn consider(&mut self, Move { pick, value }: Move) {
        if self.best.is_none() || value >= self.value {
            self.value = value;
            self.best = Some(pick);
        }
    }
}
