//! Replays the fuzzers' corpus, and some seeded bytes, on stable Rust without cargo-fuzz.

mod gaps;

use std::{fs, thread};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn corpus(target: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(format!("{ROOT}/fuzz/corpus/{target}")).unwrap();
    let inputs: Vec<_> = files
        .map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect();
    assert!(!inputs.is_empty(), "no corpus for {target}");
    inputs
}

/// As much stack as a fuzzer's main thread has.
fn on_a_large_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let thread = thread::Builder::new().stack_size(8 << 20).spawn(work);
    thread.unwrap().join().unwrap()
}

fn replay(target: &str, check: Replay, random_inputs: usize) {
    let mut inputs = corpus(target);
    let mut random = fastrand::Rng::with_seed(1);
    inputs.extend(
        (0..random_inputs).map(|_| (0..random.usize(..400)).map(|_| random.u8(..)).collect()),
    );
    on_a_large_stack(move || inputs.iter().for_each(|input| check(input)));
}

type Replay = fn(&[u8]);

macro_rules! targets {
    ($($target:ident, $path:literal: $random_inputs:expr;)*) => {
        const TARGETS: &[(&str, Replay)] = &[$((stringify!($target), $target::replay)),*];
        $(
            #[path = $path]
            mod $target;

            #[test]
            fn $target() {
                replay(stringify!($target), $target::replay, $random_inputs);
            }
        )*
    };
}

targets! {
    pool, "../../fuzz/fuzz_targets/pool.rs": 2000;
    balls, "../../fuzz/fuzz_targets/balls.rs": 2000;
    full_size, "../../fuzz/fuzz_targets/full_size.rs": 1000;
    play, "../../fuzz/fuzz_targets/play.rs": 2000;
    judge, "../../fuzz/fuzz_targets/judge.rs": 10_000;
    capi, "../../fuzz/fuzz_targets/capi.rs": 2000;
    stored, "../../fuzz/fuzz_targets/stored.rs": 2000;
}
