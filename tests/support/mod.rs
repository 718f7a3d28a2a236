//! What the tests and the fuzzers share: a game put through every way of solving it, and textbook
//! tables for games that the naive reference cannot finish.

pub mod balls;
pub mod pool;
pub mod textbook;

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

fn commas(items: &[impl ToString]) -> String {
    items
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(",")
}
