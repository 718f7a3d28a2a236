//! Telling one ball game from another in four bytes.

use super::Game;
use crate::fingerprint::mix;

/// The fingerprint of no game.
pub(super) const NO_GAME: u32 = 0;

impl Game<'_> {
    /// Stands for the rule and the set of takes, whatever their order. Up to three takes of a byte
    /// each fit in it whole, so no other game shares their fingerprint.
    pub(super) fn fingerprint(self) -> u32 {
        const IS_HASH: u32 = 1 << 31;
        let takes = || self.takes().map(u32::from);
        let mut bytes = 0;
        for take in takes() {
            let has_three = bytes >> 16 != 0;
            if has_three || take > u8::MAX.into() {
                return IS_HASH | takes().fold(mix(u32::MAX, self.rule() as u32), mix);
            }
            bytes = (bytes << 8) | take;
        }
        ((self.rule() as u32) << 24) | bytes
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::collections::{HashMap, HashSet};

    use crate::balls::{Game, JudgeSolver, JudgeTable, Position, Rule};

    const RULES: [Rule; 4] = [Rule::Odd, Rule::Even, Rule::Last, Rule::Misere];

    fn of(takes: &[u16], rule: Rule) -> u32 {
        Game::new(takes, rule).unwrap().fingerprint()
    }

    #[test]
    fn no_other_game_has_the_fingerprint_of_one_within_the_judges_limits() {
        let mut fingerprints = HashSet::new();
        for rule in RULES {
            for low in 1..=99 {
                for middle in low..=99 {
                    fingerprints.extend((middle..=99).map(|top| of(&[low, middle, top], rule)));
                }
            }
        }
        assert_eq!(fingerprints.len(), 647_196);
        // Among so many larger games, a plain hash would repeat about 40 of those fingerprints.
        for take in 256..=u16::MAX {
            for rule in RULES {
                assert!(!fingerprints.contains(&of(&[1, take], rule)));
            }
        }
    }

    #[test]
    fn a_take_of_256_does_not_spill_into_its_neighbour() {
        assert_ne!(of(&[2, 256], Rule::Odd), of(&[3, 256], Rule::Odd));
    }

    #[test]
    fn games_that_collide_trip_no_assertion() {
        let (mut random, mut seen, mut resumed) = (fastrand::Rng::with_seed(1), HashMap::new(), 0);
        for _ in 0..1 << 19 {
            // Half of the pairs have the same largest take.
            let mut takes = [random.u16(98..=99); 9];
            takes[..8].fill_with(|| random.u16(1..98));
            let rule = RULES[random.usize(..4)];
            let Some(earlier) = seen.insert(of(&takes, rule), (takes, rule)) else {
                continue;
            };
            let game = Game::new(&earlier.0, earlier.1).unwrap();
            let other = Game::new(&takes, rule).unwrap();
            let (mut solver, mut table) = (JudgeSolver::new(), JudgeTable::new());
            _ = solver.start(game, Position::start(2000), 2000).run(150);
            if let Ok(search) = solver.resume(other) {
                resumed += u32::from(search.finish().is_ok());
            }
            _ = table.start(game, Position::start(999)).run(150);
            let solution = table.fill(other, Position::start(999)).finish().unwrap();
            assert!((0..=999).all(|pile| solution.choose(Position::start(pile), 100, 0).is_ok()));
        }
        assert!(resumed > 0);
    }
}
