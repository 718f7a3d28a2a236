//! The integer types that solvers and tables store.

/// How wide a [`Solver`](super::Solver) or [`Table`](super::Table) stores its integers: `i32`
/// for any pool, or `i16`, in half the RAM, for numbers up to 32,767.
///
/// No gain exceeds the largest number in size, so a pool fits when its largest number does.
pub trait Cell: Narrow {}

impl Cell for i16 {}
impl Cell for i32 {}

/// Seals [`Cell`], and keeps its conversions out of the public API.
pub trait Narrow: Copy + Into<i32> + core::fmt::Debug + 'static {
    const LIMIT: i32;
    /// Below every gain.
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
