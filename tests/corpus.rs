//! Replays the fuzzers' corpus, and some seeded bytes, on stable Rust without cargo-fuzz.

#[path = "../fuzz/src/lib.rs"]
pub mod fuzz;

use std::fs;

fn replay(target: &str, check: fn(&[u8]), random_inputs: usize) {
    let folder = format!("{}/fuzz/corpus/{target}", env!("CARGO_MANIFEST_DIR"));
    let files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty(), "no corpus for {target}");
    for file in files {
        check(&fs::read(file).unwrap());
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..random_inputs {
        check(
            &(0..random.usize(..200))
                .map(|_| random.u8(..))
                .collect::<Vec<_>>(),
        );
    }
}

macro_rules! targets {
    ($($target:ident: $random_inputs:expr),*) => {$(
        #[test]
        fn $target() {
            replay(stringify!($target), fuzz::checks::$target::check, $random_inputs);
        }
    )*};
}

targets!(pool: 2000, balls: 2000, full_size: 100, play: 2000, judge: 10_000, capi: 2000);
