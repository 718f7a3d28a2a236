//! Whose work a solver holds.
//!
//! An object works only where it was initialised, so its address names it. A solver records the
//! object that it is working for, and a table the solver that is filling it. Every start and every
//! `_init` overwrites its own side, so the two agree only until either is used for anything else.
//!
//! This is checked first, because the caller may have freed the numbers of abandoned work.

use crate::status::Status;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    address: usize,
}

impl Link {
    pub const NONE: Self = Self { address: 0 };

    pub fn to<T>(object: *const T) -> Self {
        let address = object.addr();
        Self { address }
    }

    pub fn check<T>(self, object: *const T) -> Result<(), Status> {
        if self != Self::to(object) {
            return Err(Status::NotStarted);
        }
        Ok(())
    }
}

/// What a solver object holds.
pub struct Solver<M> {
    /// The table that it is filling, or the solver itself during a search.
    pub(crate) owner: Link,
    pub(crate) memory: M,
}
