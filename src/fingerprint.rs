//! Telling one game from another in four bytes, so that work is not resumed with the wrong one.

/// Adds a word to a fingerprint. For a given fingerprint, no two words have the same result.
#[inline(never)]
pub(crate) const fn mix(fingerprint: u32, word: u32) -> u32 {
    /// Odd, and 2^32 over the golden ratio.
    const FACTOR: u32 = 0x9E37_79B1;
    let once = (fingerprint ^ word).wrapping_mul(FACTOR);
    let twice = (once ^ (once >> 15)).wrapping_mul(FACTOR);
    twice ^ (twice >> 15)
}
