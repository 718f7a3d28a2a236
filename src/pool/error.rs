//! Why a call on the pool game fails.

crate::error::errors! {
    /// Why a call on the pool game failed. Its arguments stay usable.
    InvalidSteps => "the steps must satisfy 1 <= min <= max",
    NotSorted => "the numbers are not in ascending order",
    InvalidPosition => "the previous pick is negative",
    IllegalMove => "that pick is not legal here",
    ScoreOverflow => "the score would pass 2^63 - 1",
    NumberTooLarge {
        /// The number that must fit the bitmap, and the [`Cell`](super::Cell) type.
        number: i32,
        /// The largest that does.
        limit: i32,
    } => "the number {number} is past the capacity of {limit}: \
        use `Game::sorted` or a larger `Bitmap`, and a `pool::Solver` of `i32`",
    WindowFull {
        /// A lower bound on the capacity needed. The largest step is always enough.
        needed: usize,
    } => "these steps need a window of at least {needed}: \
        use a `pool::Solver` as large as the largest step",
    TableFull {
        /// A lower bound on the capacity needed. The count of numbers is always enough.
        needed: usize,
    } => "the table needs at least {needed} entries",
    /// It is not solved, or it was solved from a later position.
    NotInTable => "the table does not reach that position",
    /// Work that was finished, or gave way to other work, is gone.
    NotStarted => "there is no work to resume; call `start` first",
    GameChanged => "the work was started with another game",
}
