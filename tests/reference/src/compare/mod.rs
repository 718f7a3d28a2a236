//! A game, put through every way of solving it.

pub mod balls;
pub mod pool;

use std::task::Poll;

/// Runs a search or a fill to its end, and gives the slices that it took.
pub fn count_slices(mut run: impl FnMut() -> Poll<()>) -> u64 {
    let mut slices = 1;
    while run().is_pending() {
        slices += 1;
        assert!(slices < 1 << 26, "the slices never end");
    }
    assert!(run().is_ready(), "finished work stays finished");
    slices
}

/// Skills and rolls on both sides of each edge of the opponent's rule.
const ROLLS: [(u8, u32); 6] = [
    (0, 0),
    (50, 149),
    (50, 150),
    (99, 299),
    (255, 399),
    (1, u32::MAX),
];

/// A list as the command line takes it.
pub fn commas(items: &[impl ToString]) -> String {
    items
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(",")
}
