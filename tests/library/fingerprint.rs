//! The odds that a changed game goes unnoticed rest on how well its fingerprint mixes.

use std::collections::HashSet;

#[path = "../../src/fingerprint.rs"]
mod private;
use private::mix;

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
