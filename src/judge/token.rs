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

/// Takes a number of up to eight characters and the space after it, without a loop. Anything
/// else is left for [`parse`].
#[inline(always)]
pub(super) fn take_short(input: &mut &[u8]) -> Option<i32> {
    const fn each(byte: u8) -> u64 {
        u64::from_le_bytes([byte; 8])
    }

    let word = u64::from_le_bytes(*input.first_chunk()?);
    // Digits have bit 4 set and a space does not. This guess is all that the next token waits for.
    let len = (!word & (each(0x10) << 8)).trailing_zeros() / 8;
    let rest = input.get(len as usize..)?.strip_prefix(b" ")?;

    let minus = u32::from(word as u8 == b'-');
    let unsigned = word ^ u64::from(minus * u32::from(b'-' ^ b'0'));
    // One digit a byte, with the units in the highest.
    let digits = (unsigned ^ each(b'0')) << (64 - 8 * len);
    let above_nine = (digits.wrapping_add(each(0x76)) | digits) & each(0x80);
    if above_nine != 0 || len == minus {
        return None;
    }
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let size = (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i32;
    *input = rest;
    Some(if minus == 1 { -size } else { size })
}
