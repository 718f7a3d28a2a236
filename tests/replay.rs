//! Replays the fuzzers' kept inputs, and some seeded bytes, on stable Rust without cargo-fuzz.

use std::{fmt::Debug, thread};

use arbitrary::Arbitrary;
use plywise_fuzz::{replay, targets};

fn replay<I: for<'a> Arbitrary<'a> + Debug + 'static>(
    target: &'static str,
    check: fn(I),
    seeds: u64,
) {
    let all = move || {
        replay::kept(target, check);
        for seed in 0..seeds {
            let mut random = fastrand::Rng::with_seed(seed);
            let bytes: Vec<u8> = (0..random.usize(..400)).map(|_| random.u8(..)).collect();
            replay::bytes(&format!("{target}'s seed {seed}"), &bytes, check);
        }
    };
    // As much stack as a fuzzer's main thread has.
    let thread = thread::Builder::new().stack_size(8 << 20).spawn(all);
    assert!(thread.unwrap().join().is_ok(), "see the failure above");
}

#[test]
fn pool() {
    replay("pool", targets::pool::check, 2000);
}

#[test]
fn balls() {
    replay("balls", targets::balls::check, 2000);
}

#[test]
fn full_size() {
    replay("full_size", targets::full_size::check, 1000);
}

#[test]
fn play() {
    replay("play", targets::play::check, 2000);
}

#[test]
fn judge() {
    replay("judge", targets::judge::check, 10_000);
}

#[test]
fn capi() {
    replay("capi", targets::capi::check, 2000);
}

#[test]
fn stored() {
    replay("stored", targets::stored::check, 2000);
}

#[test]
#[should_panic(expected = "fails:\nInput {\n    game: plywise analyze pool --min-step ")]
fn a_failure_shows_its_game() {
    replay::kept("pool", |_: targets::pool::Input| {
        panic!("as the engine might")
    });
}
