//! How deep the generated games are, as a line in the fuzzer's log.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use plywise_reference::Analysis;

pub fn count(analysis: &Analysis) {
    static GAMES: AtomicU64 = AtomicU64::new(0);
    static LASTING: AtomicU64 = AtomicU64::new(0);
    LASTING.fetch_add((analysis.line.len() >= 3).into(), Relaxed);
    let games = GAMES.fetch_add(1, Relaxed) + 1;
    if games >= 1024 && games.is_power_of_two() {
        let share = 100 * LASTING.load(Relaxed) / games;
        eprintln!("{share}% of {games} games last three moves or more under best play");
    }
}
