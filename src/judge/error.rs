//! Why judge text is refused.

use core::fmt;

/// Why judge text was refused. The [`Reader`](super::Reader) has the place and the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Error {
    /// A token is not a whole number in ASCII.
    NotANumber,
    /// A token has over 32 characters.
    TooLong,
    /// A number is outside the range of its place in the format.
    OutOfRange,
    /// The input ends within a case, or before the first case.
    Missing,
    /// A number follows the last case.
    Surplus,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "not a whole number",
            Self::TooLong => "a token of over 32 characters",
            Self::OutOfRange => "a value out of range",
            Self::Missing => "a number is missing",
            Self::Surplus => "a number after the last case",
        })
    }
}

impl core::error::Error for Error {}
