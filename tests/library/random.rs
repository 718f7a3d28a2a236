//! Seeded random games, from the middle of play.

use fastrand::Rng;
use plywise::{Player, balls, pool};
use plywise_fuzz::compare;
use plywise_reference::{
    self as reference,
    balls::{RULES, State},
    textbook,
};

fn pool_case(random: &mut Rng, count: usize, scale: i32) -> reference::pool::Case {
    let min_step = random.i32(1..=scale);
    let max_step = min_step + random.i32(0..=2 * scale);
    let top = count as i32 * scale;
    let base = random
        .choice([0, 0, 32_767 - top, i32::MAX - top])
        .unwrap()
        .max(0);
    let numbers = (0..count).map(|_| base + random.i32(-2..=top)).collect();
    let last = base.saturating_add(random.i32(0..=3) * random.i32(0..=1));
    reference::pool::Case {
        min_step,
        max_step,
        numbers,
        last,
    }
}

fn balls_case(random: &mut Rng, most_take: u16, turns: u64) -> reference::balls::Case {
    let takes: Vec<u16> = (0..random.u8(1..=4))
        .map(|_| random.u16(1..=most_take))
        .collect();
    let pile = random.u64(..=turns * u64::from(*takes.iter().min().unwrap()));
    let state = State {
        pile,
        mine: random.u64(..4),
        theirs: random.u64(..4),
    };
    reference::balls::Case {
        takes,
        rule: random.choice(RULES).unwrap(),
        state,
    }
}

#[test]
fn every_picks_value_matches_the_reference_and_the_textbook() {
    let mut random = Rng::with_seed(1678);
    for round in 0..400 {
        let case = pool_case(&mut random, round % 11, [1, 2, 3, 9][round % 4]);
        let expected = case.analysis();
        assert_eq!(textbook::pool(&case), expected, "{case}");
        compare::pool::check::<24>(&case, &expected, random.u32(1..5));
    }
}

#[test]
fn every_takes_value_matches_the_reference_and_the_textbook() {
    let mut random = Rng::with_seed(2016);
    for round in 0..400 {
        let case = balls_case(&mut random, [3, 8, 30][round % 3], 6);
        let (expected, table) = (case.analysis(), textbook::BallsTable::new(&case, 200));
        assert_eq!(
            case.analysis_by(|state| table.value(state)),
            expected,
            "{case}"
        );
        compare::balls::check::<200>(&case, &expected, random.u32(1..9));
    }
}

#[test]
fn large_pools_match_the_textbook() {
    let mut random = Rng::with_seed(3);
    for scale in [1, 3, 30, 33, 400, 1_000_000] {
        let case = pool_case(&mut random, 600, scale);
        compare::pool::check::<1200>(&case, &textbook::pool(&case), 100);
    }
}

#[test]
fn dense_pools_with_gaps_of_any_length_match_the_textbook() {
    let mut random = Rng::with_seed(7);
    for round in 0..300 {
        let max_step = [random.i32(1..=100), random.i32(120..=130)][round % 2];
        let mut numbers = Vec::new();
        let mut number = 0;
        for _ in 0..random.u8(1..=3) {
            numbers.extend((0..random.i32(50..200)).map(|_| {
                number += random.i32(1..=2);
                number
            }));
            number += random.i32(0..260);
        }
        let case = reference::pool::Case {
            min_step: random.i32(1..=max_step),
            max_step,
            numbers,
            last: random.i32(0..=number) * random.i32(0..=1),
        };
        compare::pool::check::<1200>(&case, &textbook::pool(&case), random.u32(1..50));
    }
}

#[test]
fn one_pass_answers_piles_on_both_sides_of_the_short_piles_kernels_limits() {
    let mut random = Rng::with_seed(4);
    for round in 0..60 {
        let mut case = balls_case(&mut random, [12, 99, 1000][round % 3], 0);
        case.takes.push([3, 30, 128, 129, 2000][round % 5]);
        let table = textbook::BallsTable::new(&case, 1100);
        let piles = [
            random.u64(1020..1030),
            random.u64(..1000),
            random.u64(..20),
            0,
            1017,
        ];
        let values = balls::Solver::<2000>::new().values(compare::balls::game(&case), piles, 1100);
        let expected = piles.map(|pile| table.opening(pile));
        assert_eq!(
            values.unwrap().map(|value| value as i64),
            expected,
            "{piles:?}: {case}"
        );
    }
}

/// The worst end for the first player, who plays `best`, over every sequence of replies.
fn worst_end<P: Copy>(
    position: P,
    best: &impl Fn(P) -> Option<P>,
    replies: &impl Fn(P) -> Vec<P>,
    result: &impl Fn(P) -> i64,
) -> i64 {
    let Some(next) = best(position) else {
        return result(position);
    };
    let ends = replies(next)
        .into_iter()
        .map(|reply| worst_end(reply, best, replies, result));
    ends.min().unwrap_or_else(|| result(next))
}

#[test]
fn no_sequence_of_replies_holds_the_best_pick_below_the_value() {
    let mut random = Rng::with_seed(5);
    for _ in 0..100 {
        let mut case = pool_case(&mut random, 14, 2);
        case.numbers.sort_unstable();
        let game = pool::Game::sorted(compare::pool::steps(&case), &case.numbers).unwrap();
        let solve = |position| pool::Solver::<28>::new().solve(game, position).unwrap();
        let start = pool::Position::new(case.last, [0, 0], Player::First).unwrap();
        let worst = worst_end(
            start,
            &|position| game.play(position, solve(position).best?).ok(),
            &|position| {
                game.moves(position)
                    .map(|pick| game.play(position, pick).unwrap())
                    .collect()
            },
            &|position| position.scores()[0] - position.scores()[1],
        );
        assert_eq!(worst, i64::from(solve(start).value), "{case}");
    }
}

#[test]
fn no_sequence_of_replies_holds_the_best_take_below_the_value() {
    let mut random = Rng::with_seed(6);
    for _ in 0..100 {
        let case = balls_case(&mut random, 5, 9);
        let game = compare::balls::game(&case);
        let solve = |position| balls::JudgeSolver::new().solve(game, position, 99).unwrap();
        let start = compare::balls::position(case.state, Player::First);
        let worst = worst_end(
            start,
            &|position| game.play(position, solve(position).best?).ok(),
            &|position| {
                game.moves(position)
                    .map(|take| game.play(position, take).unwrap())
                    .collect()
            },
            &|position| {
                let outcome = game.outcome(position).unwrap();
                (if position.turn() == Player::First {
                    outcome
                } else {
                    -outcome
                }) as i64
            },
        );
        assert_eq!(worst, solve(start).value as i64, "{case}");
    }
}
