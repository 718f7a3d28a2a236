//! Why a call on the ball game fails.

crate::error::errors! {
    /// Why a call on the ball game failed. Its arguments stay usable.
    InvalidTakes => "a game needs at least one take, and none of 0",
    InvalidPosition => "the pile and the balls held sum past 2^64 - 1",
    IllegalMove => "that take is not legal here",
    WindowFull {
        /// The capacity needed, which is the largest take.
        needed: usize,
    } => "a take of {needed} needs a window of {needed}: use a `balls::Solver<{needed}>`",
    TableFull {
        /// A lower bound on the capacity that reaches the pile or a period. The pile is enough.
        needed: usize,
    } => "the table needs at least {needed} rows",
    BudgetSpent =>
        "the search budget was spent before a period showed: give a `balls::Solver` a larger one",
    /// It is not solved, or it was solved from a smaller pile and holds no period.
    NotInTable => "the table does not reach that position",
    /// Work that was finished, or gave way to other work, is gone.
    NotStarted => "there is no work to resume; call `start` first",
    GameChanged => "the work was started with another game",
    InvalidRule => "a rule is odd, even, last or misere",
}
