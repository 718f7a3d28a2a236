//! Replays every target's corpus, the quickest first. It is the only test of `fuzz/mutants`.
#![allow(dead_code, reason = "each target has a `main` of its own")]

use std::fs;

macro_rules! replay {
    ($($target:ident: $path:literal,)*) => {
        $(
            #[path = $path]
            mod $target;
        )*

        fn main() {$(
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/", stringify!($target));
            for file in fs::read_dir(folder).unwrap() {
                $target::replay(&fs::read(file.unwrap().path()).unwrap());
            }
        )*}
    };
}

replay! {
    stored: "../fuzz_targets/stored.rs",
    judge: "../fuzz_targets/judge.rs",
    pool: "../fuzz_targets/pool.rs",
    balls: "../fuzz_targets/balls.rs",
    play: "../fuzz_targets/play.rs",
    capi: "../fuzz_targets/capi.rs",
    full_size: "../fuzz_targets/full_size.rs",
}
