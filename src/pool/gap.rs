//! Leaving out the numbers that play from the opening cannot reach. Only the one-call solves do so,
//! because they own their bitmap.

use super::{Bitmap, Steps, dense};

/// Drops the numbers above the first run of empty words that no step can cross. `window` is the
/// capacity of the solver that gets the rest.
#[inline(never)] // In its caller, it would cost the filling of the bitmap its registers.
pub fn cut_at_first_gap<const WORDS: usize>(
    bitmap: &mut Bitmap<WORDS>,
    steps: Steps,
    window: usize,
) {
    let max_step = steps.max().cast_unsigned();
    // A step past the window may fit only the dense kernel, and a cut could leave too few numbers for that.
    if (window as u32 + 1..dense::RING as u32).contains(&max_step) {
        return;
    }
    // Play starts in the first word, so that is no part of a gap.
    let (words, mut len, mut gap) = (bitmap.words.as_slice(), 1, 0);
    while gap < max_step
        && let Some(&word) = words.get(len)
    {
        gap = if word == 0 { gap + u32::BITS } else { 0 };
        len += 1;
    }
    bitmap.words.truncate(len - (gap / u32::BITS) as usize);
}
