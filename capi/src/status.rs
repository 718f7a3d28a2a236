//! The statuses. Their numbers and texts come from the header.

use core::{ffi::c_char, task::Poll};

use plywise::{balls, pool};

macro_rules! statuses {
    ({ $($variants:tt)* }, { $($texts:tt)* }) => {
        /// Every status but `PLYWISE_OK`.
        #[repr(u8)]
        #[derive(Clone, Copy)]
        pub enum Status {
            $($variants)*
            /// The status of an error that the library gains before this file does.
            Unknown = 127,
        }

        #[unsafe(no_mangle)]
        pub extern "C" fn plywise_status_text(status: i32) -> *const c_char {
            match status {
                $($texts)*
                _ => c"unknown status".as_ptr(),
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/statuses.rs"));

/// Runs a function's body, and gives its `plywise_status`.
pub fn code(body: impl FnOnce() -> Result<(), Status>) -> i32 {
    body().map_or_else(|status| status as i32, |()| 0)
}

pub fn ready<T>(slice: Poll<T>) -> Result<T, Status> {
    match slice {
        Poll::Ready(result) => Ok(result),
        Poll::Pending => Err(Status::Pending),
    }
}

impl From<pool::Error> for Status {
    fn from(error: pool::Error) -> Self {
        match error {
            pool::Error::InvalidSteps => Self::InvalidSteps,
            pool::Error::NotSorted => Self::NotSorted,
            pool::Error::GameChanged => Self::PoolChanged,
            pool::Error::InvalidPosition => Self::InvalidPosition,
            pool::Error::IllegalMove => Self::IllegalMove,
            pool::Error::ScoreOverflow => Self::ScoreOverflow,
            pool::Error::NumberTooLarge { .. } => Self::NumberTooLarge,
            pool::Error::WindowFull { .. } => Self::WindowFull,
            pool::Error::TableFull { .. } => Self::TableFull,
            pool::Error::NotInTable => Self::NotInTable,
            pool::Error::NotStarted => Self::NotStarted,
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
