//! Telling one pool game from another in four bytes.

use super::{Game, Steps, numbers::Numbers};
use crate::fingerprint::mix;

impl Game<'_> {
    /// A hash of the steps and every number. A bitmap and a sorted slice of the same numbers get
    /// different hashes, because a sweep cannot carry its place over from one to the other.
    pub(super) fn fingerprint(&self) -> u32 {
        match self.numbers {
            Numbers::Bitmap(words) => {
                // The bit of 0 is no number, and an empty bitmap may have one word or none.
                let (first, rest) = words.split_first().unwrap_or((&0, &[]));
                let so_far = mix(of_steps(self.steps), first & !1);
                rest.iter().copied().fold(so_far, mix)
            }
            Numbers::Sorted { fingerprint, .. } => fingerprint,
        }
    }
}

/// The fingerprint of a game on these numbers, or `None` unless they are in ascending order.
pub(super) const fn of_sorted(steps: Steps, mut numbers: &[i32]) -> Option<u32> {
    // No bitmap's first word counts as 1.
    let mut fingerprint = mix(of_steps(steps), 1);
    let mut previous = i32::MIN;
    while let [number, ref later @ ..] = *numbers {
        if number < previous {
            return None;
        }
        fingerprint = mix(fingerprint, if number > 0 { number as u32 } else { 0 });
        (previous, numbers) = (number, later);
    }
    Some(fingerprint)
}

const fn of_steps(steps: Steps) -> u32 {
    let so_far = mix(0, steps.min().cast_unsigned());
    mix(so_far, steps.max().cast_unsigned())
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::collections::HashMap;

    use crate::pool::{Bitmap, Game, Position, Solver, Steps, Table};

    /// Sorted or in a bitmap, which may be dense, and with steps on both sides of the dense kernel's.
    fn with_game<T>(seed: u64, action: impl FnOnce(Game<'_>) -> T) -> T {
        let mut random = fastrand::Rng::with_seed(seed);
        let max_step = random.i32(1..200);
        let steps = Steps::new(random.i32(1..=max_step), max_step).unwrap();
        let (mut number, mut bitmap, gap) = (0, Bitmap::<16>::new(), random.i32(2..=8));
        let numbers = [(); 60].map(|()| {
            number += random.i32(1..=gap);
            bitmap.insert(number).unwrap();
            number
        });
        action(match random.bool() {
            true => Game::new(steps, &bitmap),
            false => Game::sorted(steps, &numbers).unwrap(),
        })
    }

    #[test]
    fn games_that_collide_trip_no_assertion() {
        let (mut solver, mut table) = (Solver::<200, i16>::new(), Table::<120, 200, i16>::new());
        let (start, mut seen, mut pairs) = (Position::start(), HashMap::new(), 0);
        for seed in 0..1 << 19 {
            let Some(other) = seen.insert(with_game(seed, |game| game.fingerprint()), seed) else {
                continue;
            };
            pairs += 1;
            with_game(seed, |game| _ = solver.start(game, start).run(20));
            with_game(other, |game| solver.resume(game).unwrap().finish().unwrap());
            with_game(seed, |game| _ = table.start(game, start).run(20));
            let solution = with_game(other, |game| table.fill(game, start).finish());
            assert!(solution.unwrap().choose(start, 100, 0).is_ok());
        }
        assert!((16..128).contains(&pairs), "{pairs} pairs");
    }
}
