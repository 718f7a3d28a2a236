//! Replays the fuzzers' kept inputs, and some seeded bytes, on stable Rust without cargo-fuzz.

use std::thread;

use plywise_fuzz::{replay, targets};

fn replay(target: &'static str) {
    let mut all = replay::TARGETS.into_iter();
    let (_, replay) = all.find(|&(name, _)| name == target).unwrap();
    // As much stack as a fuzzer's main thread has.
    let thread = thread::Builder::new().stack_size(8 << 20);
    let thread = thread.spawn(move || replay(target)).unwrap();
    assert!(thread.join().is_ok(), "see the failure above");
}

#[test]
fn pool() {
    replay("pool");
}

#[test]
fn balls() {
    replay("balls");
}

#[test]
fn full_size() {
    replay("full_size");
}

#[test]
fn play() {
    replay("play");
}

#[test]
fn judge() {
    replay("judge");
}

#[test]
fn capi() {
    replay("capi");
}

#[test]
fn stored() {
    replay("stored");
}

#[test]
#[should_panic(expected = "fails:\nInput {\n    game: plywise analyze pool --min-step ")]
fn a_failure_shows_its_game() {
    replay::replay("pool", 1, |_: targets::pool::Input| {
        panic!("as the engine might")
    });
}
