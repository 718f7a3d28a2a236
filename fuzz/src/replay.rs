//! Running the targets' checks without libFuzzer, on the kept inputs and on seeded bytes.

use std::{fmt::Debug, fs, panic};

use arbitrary::{Arbitrary, Unstructured};

use crate::targets::*;

type Replay = fn(&str);

/// Each target's name and its replay, the quickest first.
pub const TARGETS: [(&str, Replay); 7] = [
    ("stored", |name| replay(name, 2000, stored::check)),
    ("judge", |name| replay(name, 10_000, judge::check)),
    ("pool", |name| replay(name, 2000, pool::check)),
    ("balls", |name| replay(name, 2000, balls::check)),
    ("play", |name| replay(name, 2000, play::check)),
    ("capi", |name| replay(name, 2000, capi::check)),
    ("full_size", |name| replay(name, 1000, full_size::check)),
];

/// Checks every file in `fuzz/kept/TARGET`, and then this many seeded inputs.
pub fn replay<I: for<'a> Arbitrary<'a> + Debug>(target: &str, seeds: u64, check: fn(I)) {
    let folder = format!("{}/kept/{target}", env!("CARGO_MANIFEST_DIR"));
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("fuzz/kept/{target}/{}", file.file_name().display());
        one(&name, &fs::read(file.path()).unwrap(), check);
    }
    for seed in 0..seeds {
        let mut random = fastrand::Rng::with_seed(seed);
        let bytes: Vec<u8> = (0..random.usize(..400)).map(|_| random.u8(..)).collect();
        one(&format!("{target}'s seed {seed}"), &bytes, check);
    }
}

/// A failure gives the name, and shows the input as `cargo fuzz fmt` does.
fn one<I: for<'a> Arbitrary<'a> + Debug>(name: &str, bytes: &[u8], check: fn(I)) {
    let input = || I::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
    let has_passed = panic::catch_unwind(|| check(input())).is_ok();
    assert!(has_passed, "{name} fails:\n{:#?}", input());
}
