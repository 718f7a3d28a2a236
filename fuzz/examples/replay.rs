//! Replays the kept inputs, the quickest target first. It is the only test of `fuzz/mutants`.

use plywise_fuzz::{replay, targets::*};

fn main() {
    replay::kept("stored", stored::check);
    replay::kept("judge", judge::check);
    replay::kept("pool", pool::check);
    replay::kept("balls", balls::check);
    replay::kept("play", play::check);
    replay::kept("capi", capi::check);
    replay::kept("full_size", full_size::check);
}
