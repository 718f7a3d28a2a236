//! Reading a run of the judge's own numbers, of up to four digits with a space after each, without
//! a loop over bytes or a branch that is hard to predict. On a PC that is several times as fast
//! as the reader, which can be read without it.

use core::{array, hint::select_unpredictable};

/// The bytes that are searched at once. A block has room to load a word from any of them.
const SEARCHED: usize = 64;
type Block = [u8; SEARCHED + 4];

/// Takes numbers from the front of `input` and gives them to `each`, until that says to stop, a
/// token is of another kind, or less than a block is left.
#[inline]
pub(super) fn numbers(input: &mut &[u8], mut each: impl FnMut(i32) -> bool) {
    while let Some(block) = input.first_chunk() {
        let unsigned = |start, end| Some(value(digits(block, start, end)?));
        let any = |start, end| checked_value(block, start, end);
        let (taken, go_on) = if has_only_digits_and_spaces(block) {
            tokens(block, unsigned, &mut each)
        } else {
            tokens(block, any, &mut each)
        };
        *input = input.get(taken..).unwrap_or_default();
        if !go_on {
            break;
        }
    }
}

/// Gives `each` a block's numbers. Returns the bytes that they took, and whether all went well.
#[inline]
fn tokens(
    block: &Block,
    parse: impl Fn(usize, usize) -> Option<i32>,
    each: &mut impl FnMut(i32) -> bool,
) -> (usize, bool) {
    // Finding every end first means that no token waits for the one before it.
    let (mut start, mut ends) = (0, spaces(block));
    while ends != 0 {
        let end = ends.trailing_zeros() as usize;
        let Some(number) = parse(start % SEARCHED, end) else {
            return (start, false);
        };
        start = end + 1;
        ends &= ends - 1;
        if !each(number) {
            return (start, false);
        }
    }
    (start, start > 0)
}

#[inline]
fn has_only_digits_and_spaces(block: &Block) -> bool {
    // No early exit, so that the compiler checks many bytes at a time.
    let (searched, _) = block.split_at(SEARCHED);
    searched.iter().fold(true, |only, &byte| {
        only & (byte.is_ascii_digit() | (byte == b' '))
    })
}

/// A bit for each space.
#[inline]
fn spaces(block: &Block) -> u64 {
    let flags: [u8; SEARCHED] = array::from_fn(|at| u8::from(block.get(at) == Some(&b' ')));
    let (words, _) = flags.as_chunks();
    words.iter().enumerate().fold(0, |spaces, (index, &word)| {
        // The product gathers the eight flags in its highest byte.
        let gathered = u64::from_le_bytes(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        spaces + (gathered << (8 * index))
    })
}

/// The value of a token that may have a minus sign, or be no number at all.
#[inline]
fn checked_value(block: &Block, start: usize, end: usize) -> Option<i32> {
    let negative = *block.get(start)? == b'-';
    let digits = digits(block, start + usize::from(negative), end)?;
    let above_nine = (digits.wrapping_add(0x7676_7676) | digits) & 0x8080_8080;
    let size = value(digits);
    (above_nine == 0).then_some(select_unpredictable(negative, -size, size))
}

/// One to four characters as a digit in each byte, with the units in the highest.
#[inline]
fn digits(block: &Block, start: usize, end: usize) -> Option<u32> {
    let padding = (start + 4).wrapping_sub(end);
    let word = u32::from_le_bytes(*block.get(start..)?.first_chunk()?);
    (padding < 4).then(|| (word ^ 0x3030_3030) << (8 * padding))
}

#[inline]
fn value(digits: u32) -> i32 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF;
    (pairs.wrapping_mul((100 << 16) + 1) >> 16).cast_signed()
}
