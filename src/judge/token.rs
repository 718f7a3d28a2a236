//! Turning text into numbers.

use super::Error;

/// The longest token.
pub(super) const MAX_LEN: usize = 32;

/// A token's value. Beyond a `u64` in size, it is one that no field takes.
pub(super) fn parse(token: &[u8]) -> Result<i128, Error> {
    let (negative, digits) = match token {
        [b'-', digits @ ..] => (true, digits),
        [b'+', digits @ ..] | digits => (false, digits),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(Error::NotANumber);
    }
    let size = digits.iter().try_fold(0u64, |size, digit| {
        size.checked_mul(10)?.checked_add((digit - b'0').into())
    });
    let size = size.map_or(i128::MAX, i128::from);
    Ok(if negative { -size } else { size })
}
