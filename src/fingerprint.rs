//! Telling one game from another in four bytes, so that work is not resumed with the wrong one.

/// Adds a word to a fingerprint. For a given fingerprint, no two words have the same result.
#[inline(never)] // One copy serves every caller.
pub(crate) const fn mix(fingerprint: u32, word: u32) -> u32 {
    /// An odd multiplier, close to 2^32 over the golden ratio.
    const FACTOR: u32 = 0x9E37_79B1;
    // A product carries each bit upwards, and a shift brings the high bits down again.
    let mut mixed = fingerprint ^ word;
    mixed = (mixed ^ (mixed >> 16)).wrapping_mul(FACTOR);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(FACTOR);
    mixed ^ (mixed >> 16)
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::collections::HashSet;

    use super::mix;

    #[test]
    fn no_two_words_have_the_same_result() {
        let results: HashSet<u32> = (0..1 << 17).map(|word| mix(7, word)).collect();
        assert_eq!(results.len(), 1 << 17);
    }

    /// So a number that is added to a bitmap is not cancelled by a few changes in the next word.
    #[test]
    fn any_bit_of_a_word_changes_about_half_of_the_result() {
        let mut random = fastrand::Rng::with_seed(1);
        for bit in 0..32 {
            let changed = (0..200).map(|_| {
                let (so_far, word) = (random.u32(..), random.u32(..));
                (mix(so_far, word) ^ mix(so_far, word ^ (1 << bit))).count_ones()
            });
            let mean = changed.sum::<u32>() / 200;
            assert!((12..20).contains(&mean), "bit {bit} changes {mean}");
        }
    }
}
