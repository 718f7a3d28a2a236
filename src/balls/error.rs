//! Why a call on the ball game fails.

use core::fmt;

/// Why a call on the ball game failed. The call's arguments stay usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Error {
    /// The game has no take, or has a take of 0.
    InvalidTakes,
    /// The pile and the balls held add up to more than `u64::MAX`.
    InvalidPosition,
    /// The take is not one of the game's, or is larger than the pile.
    IllegalMove,
    /// A take is larger than the [`Solver`](super::Solver)'s window.
    WindowFull {
        /// The capacity needed, which is the largest take.
        needed: usize,
    },
    /// The [`Table`](super::Table) filled up before it reached the pile or proved a period.
    ///
    /// A row for each ball of the pile is always enough. With up to three takes of up to 99, 12,600
    /// rows are enough for any pile, and 8,392 under `Odd` and `Even`.
    TableFull {
        /// A lower bound on the rows needed. It is one more than the table has, and is seldom enough.
        needed: usize,
    },
    /// The pile is larger than the budget, and the budget ran out before a period was proved.
    BudgetSpent,
    /// The table has no solution yet, or it has neither swept up to that pile nor proved a period.
    NotInTable,
    /// The solver has no search to resume. A search is gone once it is finished, or once the solver
    /// is given other work.
    NotStarted,
    /// The search or the table is for a game with another rule or other takes.
    GameChanged,
    /// The text is not the name of a [`Rule`](super::Rule).
    InvalidRule,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidTakes => f.write_str("a game needs at least one take, and none of 0"),
            Self::InvalidPosition => f.write_str("the pile and the balls held sum past 2^64 - 1"),
            Self::IllegalMove => f.write_str("that take is not legal here"),
            Self::WindowFull { needed } => write!(
                f,
                "a take of {needed} needs a window of {needed}: use a `balls::Solver<{needed}>`"
            ),
            Self::TableFull { needed } => write!(
                f,
                "the table needs at least {needed} rows: \
                 a row for each ball of the pile is always enough"
            ),
            Self::BudgetSpent => f.write_str(
                "the search budget was spent before a period showed: \
                 give a `balls::Solver` a larger one",
            ),
            Self::NotInTable => f.write_str("the table does not reach that position"),
            Self::NotStarted => f.write_str("there is no work to resume; call `start` first"),
            Self::GameChanged => f.write_str("the work was started with another game"),
            Self::InvalidRule => f.write_str("a rule is odd, even, last or misere"),
        }
    }
}

impl core::error::Error for Error {}
