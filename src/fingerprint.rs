//! Telling one game from another in four bytes, so that work is not resumed with the wrong one.

/// Adds a word to a fingerprint. For a given fingerprint, no two words have the same result.
#[inline(never)] // One copy serves every caller.
pub(crate) const fn mix(fingerprint: u32, word: u32) -> u32 {
    /// Odd, and 2^32 over the golden ratio.
    const FACTOR: u32 = 0x9E37_79B1;
    // A product carries each bit upwards, and a shift brings the high bits down again.
    let mut mixed = fingerprint ^ word;
    mixed = (mixed ^ (mixed >> 16)).wrapping_mul(FACTOR);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(FACTOR);
    mixed ^ (mixed >> 16)
}
