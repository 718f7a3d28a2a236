//! Solutions that the compiler made.

use plywise::{
    Player,
    balls::{self, Rule},
    pool,
};
use plywise_fuzz::compare;
use plywise_reference::{self as reference, textbook};

#[test]
fn the_judges_longest_periods_bake_and_match_the_textbook() {
    static BAKED: [balls::Solution<'static>; 3] = [
        balls::bake!(&[1, 7, 88], Rule::Odd),
        balls::bake!(&[99, 1, 98], Rule::Even),
        balls::bake!(&[29, 69, 98], Rule::Last),
    ];
    let games = [[1, 7, 88], [99, 1, 98], [29, 69, 98]]
        .into_iter()
        .zip(reference::balls::RULES);
    for (solution, (takes, rule)) in BAKED.iter().zip(games) {
        let mut case = reference::balls::Case::opening(&takes, rule, 0);
        let table = textbook::BallsTable::new(&case, 60_000);
        for pile in (0..200).chain((200..60_000).step_by(499)) {
            case.state = reference::balls::State {
                pile,
                mine: pile / 2,
                theirs: pile / 4,
            };
            let found = compare::balls::analysis(
                solution,
                compare::balls::position(case.state, Player::First),
            );
            assert_eq!(
                found,
                Ok(case.analysis_by(|state| table.value(state))),
                "{case}"
            );
        }
    }
}

#[test]
fn a_largest_pile_bakes_no_further() {
    static SHORT: balls::Solution<'static> = balls::bake!(&[1, 7, 88], Rule::Odd, 15);
    let at = balls::Position::start;
    assert_eq!(
        SHORT.answer(at(15)),
        balls::solve(&[1, 7, 88], Rule::Odd, 15)
    );
    assert_eq!(SHORT.choose(at(16), 0, 0), Err(balls::Error::NotInTable));
}

#[test]
fn a_pool_of_a_thousand_numbers_bakes_with_the_widest_steps() {
    const NUMBERS: [i32; 1000] = {
        let (mut numbers, mut index) = ([0; 1000], 0);
        while index < 1000 {
            numbers[index] = (index * index / 40) as i32 - 3;
            index += 1;
        }
        numbers
    };
    static BAKED: [pool::Solution<'static>; 2] = [
        pool::bake!(1, i32::MAX, &NUMBERS),
        pool::bake!(7, 60, &NUMBERS),
    ];
    for (solution, (min_step, max_step)) in BAKED.iter().zip([(1, i32::MAX), (7, 60)]) {
        let case = reference::pool::Case {
            min_step,
            max_step,
            numbers: NUMBERS.to_vec(),
            last: 0,
        };
        assert_eq!(
            compare::pool::analysis(solution, pool::Position::start()),
            Ok(textbook::pool(&case))
        );
    }
}

/// The compiler shows the message of a panic in a constant.
#[test]
fn what_stops_the_build_says_what_to_do() {
    let message = |plan: fn()| {
        *std::panic::catch_unwind(plan)
            .unwrap_err()
            .downcast::<&str>()
            .unwrap()
    };
    assert!(
        message(|| _ = compare::balls::baked(&[], Rule::Odd, 9)).contains("give at least one take")
    );
    assert!(
        message(|| _ = compare::balls::baked(&[26, 208, 781, 963, 989], Rule::Last, u64::MAX))
            .contains("give a largest pile")
    );
    assert!(message(|| _ = pool::baking::Plan::<2>::start(2, 1, &[])).contains("give steps with"));
    assert!(
        message(|| _ = pool::baking::Plan::<2>::start(1, 2, &[2, 1])).contains("ascending order")
    );
}

/// CI fails on any warning from this file, and one long constant would cause one.
#[test]
fn the_longest_games_bake_in_stages() {
    const TAKES: &[u16] = &[26, 208, 781, 963, 989];
    static LONG: balls::Solution<'static> = balls::bake!(TAKES, Rule::Last, 65_536);
    let (game, top) = (
        balls::Game::new(TAKES, Rule::Last).unwrap(),
        balls::Position::start(65_536),
    );
    assert_eq!(
        LONG.answer(top),
        balls::Solver::<989>::new().solve(game, top, 65_536)
    );
}
