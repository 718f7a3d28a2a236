//! Replays the fuzzers' corpus, and some seeded bytes, on stable Rust without cargo-fuzz.

use std::{fs, thread};

fn replay(target: &str, check: fn(&[u8]), random_inputs: usize) {
    let folder = format!("{}/fuzz/corpus/{target}", env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut inputs: Vec<_> = files.map(|file| fs::read(file).unwrap()).collect();
    assert!(!inputs.is_empty(), "no corpus for {target}");
    let mut random = fastrand::Rng::with_seed(1);
    inputs.extend(
        (0..random_inputs).map(|_| (0..random.usize(..400)).map(|_| random.u8(..)).collect()),
    );
    // As much stack as a fuzzer's main thread has.
    let replaying = thread::Builder::new()
        .stack_size(8 << 20)
        .spawn(move || inputs.iter().for_each(|input| check(input)));
    replaying.unwrap().join().unwrap();
}

macro_rules! targets {
    ($($target:ident, $path:literal: $random_inputs:expr;)*) => {$(
        #[path = $path]
        mod $target;

        #[test]
        fn $target() {
            replay(stringify!($target), $target::replay, $random_inputs);
        }
    )*};
}

targets! {
    pool, "../fuzz/fuzz_targets/pool.rs": 2000;
    balls, "../fuzz/fuzz_targets/balls.rs": 2000;
    full_size, "../fuzz/fuzz_targets/full_size.rs": 1000;
    play, "../fuzz/fuzz_targets/play.rs": 2000;
    judge, "../fuzz/fuzz_targets/judge.rs": 10_000;
    capi, "../fuzz/fuzz_targets/capi.rs": 4000;
    stored, "../fuzz/fuzz_targets/stored.rs": 2000;
}
