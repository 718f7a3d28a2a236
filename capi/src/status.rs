//! The status codes, whose numbers never change, and their texts.

use core::ffi::c_char;

use plywise::{balls, pool};

/// Every status but `PLYWISE_OK`. A whole word, or each `Result` is taken apart byte by byte.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Pending = 1,
    BadPointer = 2,
    NotInitialised = 3,
    HeaderMismatch = 4,
    InvalidSteps = 5,
    InvalidTakes = 6,
    InvalidRule = 7,
    InvalidPosition = 8,
    NotSorted = 9,
    IllegalMove = 10,
    ScoreOverflow = 11,
    NumberTooLarge = 12,
    TooManyTakes = 13,
    WindowFull = 14,
    TableFull = 15,
    ArrayFull = 16,
    BudgetSpent = 17,
    NotInTable = 18,
    NotStarted = 19,
    PoolChanged = 20,
    /// For an error that the library gains before this file does.
    Unknown = 127,
}

/// Runs a function's body, and gives its `plywise_status`.
#[inline(always)]
pub fn code(body: impl FnOnce() -> Result<(), Status>) -> i32 {
    body().map_or_else(|status| status as i32, |()| 0)
}

impl From<pool::Error> for Status {
    fn from(error: pool::Error) -> Self {
        match error {
            pool::Error::InvalidSteps => Self::InvalidSteps,
            pool::Error::NotSorted => Self::NotSorted,
            pool::Error::InvalidPosition => Self::InvalidPosition,
            pool::Error::IllegalMove => Self::IllegalMove,
            pool::Error::ScoreOverflow => Self::ScoreOverflow,
            pool::Error::NumberTooLarge { .. } => Self::NumberTooLarge,
            pool::Error::WindowFull { .. } => Self::WindowFull,
            pool::Error::TableFull { .. } => Self::TableFull,
            pool::Error::NotInTable => Self::NotInTable,
            _ => Self::Unknown,
        }
    }
}

impl From<balls::Error> for Status {
    fn from(error: balls::Error) -> Self {
        match error {
            balls::Error::InvalidTakes => Self::InvalidTakes,
            balls::Error::InvalidPosition => Self::InvalidPosition,
            balls::Error::IllegalMove => Self::IllegalMove,
            balls::Error::WindowFull { .. } => Self::WindowFull,
            balls::Error::TableFull { .. } => Self::TableFull,
            balls::Error::BudgetSpent => Self::BudgetSpent,
            balls::Error::NotInTable => Self::NotInTable,
            _ => Self::Unknown,
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn plywise_status_text(status: i32) -> *const c_char {
    match status {
        0 => c"success".as_ptr(),
        1 => c"the search has more work to do".as_ptr(),
        2 => c"a pointer is null or misaligned".as_ptr(),
        3 => c"an object is not initialised, or is a copy".as_ptr(),
        4 => c"plywise.h does not match libplywise.a".as_ptr(),
        5 => c"the steps must satisfy 1 <= min <= max".as_ptr(),
        6 => c"there is no take, or a take is 0".as_ptr(),
        7 => c"no such rule".as_ptr(),
        8 => c"the position is not valid".as_ptr(),
        9 => c"the numbers are not ascending".as_ptr(),
        10 => c"the move is not legal".as_ptr(),
        11 => c"the score would overflow".as_ptr(),
        12 => c"a number is past PLYWISE_POOL_MAX_NUMBER".as_ptr(),
        13 => c"more takes than PLYWISE_BALLS_MAX_TAKES".as_ptr(),
        14 => c"a step or take is past the solver's capacity".as_ptr(),
        15 => c"the table is too small".as_ptr(),
        16 => c"the output array is too small".as_ptr(),
        17 => c"no period was found within the budget".as_ptr(),
        18 => c"the table does not hold that position".as_ptr(),
        19 => c"no search is in progress".as_ptr(),
        20 => c"the bitmap changed during the search".as_ptr(),
        _ => c"unknown status".as_ptr(),
    }
}
