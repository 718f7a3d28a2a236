//! Why a call on the pool game fails.

use core::fmt;

/// Why a call on the pool game failed. The call's arguments stay usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Error {
    /// The steps do not satisfy `1 <= min <= max`.
    InvalidSteps,
    /// The numbers are not in ascending order.
    NotSorted,
    /// The previous pick is negative.
    InvalidPosition,
    /// The pick is not in the pool, or not an allowed step above the previous one.
    IllegalMove,
    /// The mover's score would pass `i64::MAX`.
    ScoreOverflow,
    /// A number does not fit the [`Bitmap`](super::Bitmap), or the [`Cell`](super::Cell) type.
    NumberTooLarge {
        /// The number.
        number: i32,
        /// The largest number that fits.
        limit: i32,
    },
    /// The window of a [`Solver`](super::Solver) or a [`Table`](super::Table) filled up.
    WindowFull {
        /// A lower bound on the capacity needed. A window of the largest step is always enough.
        needed: usize,
    },
    /// The [`Table`](super::Table) filled up.
    TableFull {
        /// A lower bound on the capacity needed. An entry for each number is always enough.
        needed: usize,
    },
    /// The table has no solution yet, or its sweep has not come down to that position.
    NotInTable,
    /// The solver has no search to resume. A search is gone once it is finished, or once the solver
    /// is given other work.
    NotStarted,
    /// The search or the table is for a game with other steps or other numbers.
    GameChanged,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidSteps => f.write_str("the steps must satisfy 1 <= min <= max"),
            Self::NotSorted => f.write_str("the numbers are not in ascending order"),
            Self::InvalidPosition => f.write_str("the previous pick is negative"),
            Self::IllegalMove => f.write_str("that pick is not legal here"),
            Self::ScoreOverflow => f.write_str("the score would pass 2^63 - 1"),
            Self::NumberTooLarge { number, limit } => write!(
                f,
                "the number {number} is past the capacity of {limit}: \
                 use `Game::sorted` or a larger `Bitmap`, and a solver or table of `i32`"
            ),
            Self::WindowFull { needed } => write!(
                f,
                "these steps need a window of at least {needed}: \
                 give the `pool::Solver` or `pool::Table` one as large as the largest step"
            ),
            Self::TableFull { needed } => write!(f, "the table needs at least {needed} entries"),
            Self::NotInTable => f.write_str("the table does not reach that position"),
            Self::NotStarted => f.write_str("there is no work to resume; call `start` first"),
            Self::GameChanged => f.write_str("the work was started with another game"),
        }
    }
}

impl core::error::Error for Error {}
