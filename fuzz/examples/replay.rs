//! Replays every target's corpus, the quickest first. It is the only test of `fuzz/mutants`.

use plywise_fuzz::{replay, targets::*};

fn main() {
    replay::corpus("stored", stored::check);
    replay::corpus("judge", judge::check);
    replay::corpus("pool", pool::check);
    replay::corpus("balls", balls::check);
    replay::corpus("play", play::check);
    replay::corpus("capi", capi::check);
    replay::corpus("full_size", full_size::check);
}
