//! Replays the kept and the seeded inputs of every target. It is the only test of `fuzz/mutants`.

fn main() {
    for (name, replay) in plywise_fuzz::replay::TARGETS {
        replay(name);
    }
}
