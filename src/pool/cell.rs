//! The integer types that solvers and tables store.

/// The integer type that a [`Solver`](super::Solver) or a [`Table`](super::Table) stores. `i32`
/// serves any pool. `i16` takes half the RAM, and serves numbers up to 32,767.
///
/// No value is larger in size than the pool's largest number, so only that number has to fit.
pub trait Cell: Narrow {}

impl Cell for i16 {}
impl Cell for i32 {}

/// Seals [`Cell`], and keeps its conversions out of the public API.
pub trait Narrow: Copy + Into<i32> + core::fmt::Debug + 'static {
    const LIMIT: i32;
    /// A value below every gain.
    const NO_GAIN: i32 = -Self::LIMIT - 1;

    /// Stores a value that is no larger in size than `LIMIT`.
    fn narrow(value: i32) -> Self;
}

impl Narrow for i16 {
    const LIMIT: i32 = Self::MAX as i32;

    fn narrow(value: i32) -> Self {
        debug_assert!(Self::try_from(value).is_ok());
        value as Self
    }
}

impl Narrow for i32 {
    const LIMIT: i32 = Self::MAX;

    fn narrow(value: i32) -> Self {
        value
    }
}
