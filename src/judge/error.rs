//! Why judge text is refused.

crate::error::errors! {
    /// Why judge text was refused. The [`Reader`](super::Reader) has the place and the token.
    NotANumber => "not a whole number",
    TooLong => "a token of over 32 characters",
    OutOfRange => "a value out of range",
    Missing => "a number is missing",
    Surplus => "a number after the last case",
}
