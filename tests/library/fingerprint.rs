//! Telling one game from another: exactly for a small ball game, and otherwise by a hash.

use std::collections::{HashMap, HashSet};

use plywise::{
    balls::{self, Rule},
    pool,
};

#[path = "../../src/fingerprint.rs"]
mod private;
use private::mix;

const RULES: [Rule; 4] = [Rule::Odd, Rule::Even, Rule::Last, Rule::Misere];

fn balls_fingerprint(takes: &[u16], rule: Rule) -> u32 {
    balls::internal::fingerprint(balls::Game::new(takes, rule).unwrap())
}

/// The pairs of seeds whose games share a fingerprint.
fn collisions(fingerprint: impl Fn(u64) -> u32) -> Vec<[u64; 2]> {
    let mut seen = HashMap::new();
    let pair = |seed| Some([seen.insert(fingerprint(seed), seed)?, seed]);
    let pairs: Vec<_> = (0..1 << 19).filter_map(pair).collect();
    assert!((16..128).contains(&pairs.len()), "{} pairs", pairs.len());
    pairs
}

#[test]
fn no_other_game_has_the_fingerprint_of_one_within_the_judges_limits() {
    let mut fingerprints = HashSet::new();
    for rule in RULES {
        for low in 1..=99 {
            for middle in low..=99 {
                fingerprints
                    .extend((middle..=99).map(|top| balls_fingerprint(&[low, middle, top], rule)));
            }
        }
    }
    assert_eq!(fingerprints.len(), 647_196);
    // Among so many, a plain hash would have about 40 of those.
    for take in 256..=u16::MAX {
        for rule in RULES {
            assert!(!fingerprints.contains(&balls_fingerprint(&[1, take], rule)));
        }
    }
}

#[test]
fn a_ball_table_and_a_solver_refuse_a_game_that_a_hash_took_for_theirs() {
    use balls::{Error::GameChanged, Game, JudgeSolver, JudgeTable, Position};
    let game = Game::new(&[15, 24, 26], Rule::Odd).unwrap();
    let other = Game::new(&[2, 43, 80], Rule::Even).unwrap();
    let (mut solver, mut table) = (JudgeSolver::new(), JudgeTable::new());
    table
        .solve(&mut solver, game, Position::start(999))
        .unwrap();
    assert_eq!(table.solution(other).err(), Some(GameChanged));
    _ = solver.start(game, Position::start(999), 999);
    assert_eq!(solver.resume(other).err(), Some(GameChanged));
}

#[test]
fn ball_games_that_collide_trip_no_assertion() {
    use balls::{Game, JudgeSolver, JudgeTable, Position};
    // Half of the pairs have the same largest take.
    let rules = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut takes: Vec<u16> = (0..8).map(|_| random.u16(1..98)).collect();
        takes.push(random.u16(98..=99));
        (takes, RULES[random.usize(..4)])
    };
    let mut resumed = 0;
    for pair in collisions(|seed| balls_fingerprint(&rules(seed).0, rules(seed).1)) {
        let pair = pair.map(rules);
        let [game, other] = pair
            .each_ref()
            .map(|(takes, rule)| Game::new(takes, *rule).unwrap());
        let (mut solver, mut table) = (JudgeSolver::new(), JudgeTable::new());
        _ = solver.start(game, Position::start(2000), 2000).run(150);
        if let Ok(search) = solver.resume(other) {
            resumed += u32::from(search.finish().is_ok());
        }
        _ = table
            .start(&mut solver, game, Position::start(999))
            .run(150);
        table.resume(&mut solver, other).unwrap().finish().unwrap();
        for pile in 0..=999 {
            assert!(
                table
                    .solution(other)
                    .unwrap()
                    .choose(Position::start(pile), 100, 0)
                    .is_ok()
            );
        }
    }
    assert!(resumed > 0);
}

#[test]
fn pools_that_collide_trip_no_assertion() {
    use pool::{Bitmap, Game, Position, Solver, Steps, Table};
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

    let (mut solver, mut table) = (Solver::<200, i16>::new(), Table::<120, i16>::new());
    let start = Position::start();
    for [seed, other] in collisions(|seed| with_game(seed, pool::internal::fingerprint)) {
        with_game(seed, |game| _ = solver.start(game, start).run(20));
        with_game(other, |game| solver.resume(game).unwrap().finish().unwrap());
        with_game(seed, |game| {
            _ = table.start(&mut solver, game, start).run(20)
        });
        with_game(other, |game| {
            let solution = table.resume(&mut solver, game).unwrap().finish().unwrap();
            assert!(solution.choose(start, 100, 0).is_ok());
        });
    }
}

#[test]
fn no_two_words_have_the_same_result() {
    let results: HashSet<u32> = (0..1 << 17).map(|word| mix(7, word)).collect();
    assert_eq!(results.len(), 1 << 17);
}

/// So a number that is added to a bitmap is not cancelled by a few changes in the next word.
#[test]
fn any_bit_of_a_word_changes_about_half_of_the_result() {
    let mut random = fastrand::Rng::with_seed(1);
    for bit in 0..32 {
        let changed = (0..200).map(|_| {
            let (so_far, word) = (random.u32(..), random.u32(..));
            (mix(so_far, word) ^ mix(so_far, word ^ (1 << bit))).count_ones()
        });
        let mean = changed.sum::<u32>() / 200;
        assert!((12..20).contains(&mean), "bit {bit} changes {mean}");
    }
}
