//! The pool game's limits and refusals.

use plywise::{
    Player,
    pool::{
        self, Bitmap, Error, Game, JudgeBitmap, JudgeSolver, Position, Solver, Steps, Table,
        bitmap_words,
    },
};
use plywise_fuzz::compare;
use plywise_reference::pool::Case;

fn steps(min: i32, max: i32) -> Steps {
    Steps::new(min, max).unwrap()
}

#[test]
fn bad_steps_positions_and_orders_are_refused() {
    for (min, max) in [(0, 5), (-1, 5), (3, 2), (i32::MIN, i32::MAX)] {
        assert_eq!(Steps::new(min, max), Err(Error::InvalidSteps));
    }
    assert_eq!(
        Position::new(-1, [0, 0], Player::First),
        Err(Error::InvalidPosition)
    );
    for numbers in [[2, 1, 3], [1, 3, 2], [-1, -2, 3]] {
        assert_eq!(
            Game::sorted(steps(1, 2), &numbers).err(),
            Some(Error::NotSorted)
        );
    }
}

#[test]
fn a_pick_must_be_in_the_pool_and_within_the_steps() {
    let game = Game::sorted(steps(2, 4), &[-1, 0, 5, 6, 7, 9, 10]).unwrap();
    let position = Position::new(5, [10, 20], Player::Second).unwrap();
    for pick in [i32::MIN, -1, 0, 5, 6, 8, 10, i32::MAX] {
        assert_eq!(
            game.play(position, pick),
            Err(Error::IllegalMove),
            "pick {pick}"
        );
    }
    assert_eq!(
        game.play(position, 9),
        Position::new(9, [10, 29], Player::First)
    );
}

#[test]
fn a_score_never_wraps() {
    let game = Game::sorted(steps(1, 2), &[1, 2]).unwrap();
    let position = Position::new(0, [i64::MAX - 1, 0], Player::First).unwrap();
    assert_eq!(game.play(position, 1).unwrap().scores(), [i64::MAX, 0]);
    assert_eq!(game.play(position, 2), Err(Error::ScoreOverflow));
}

#[test]
fn the_extremes_of_i32_are_solved() {
    const TOP: i32 = i32::MAX;
    for (min_step, max_step) in [(1, TOP), (TOP, TOP), (TOP - 1, TOP), (1, 1), (TOP / 2, TOP)] {
        for last in [0, 1, TOP - 1, TOP] {
            let numbers = vec![i32::MIN, 1, 2, TOP / 2, TOP - 1, TOP];
            let case = Case {
                min_step,
                max_step,
                numbers,
                last,
            };
            compare::pool::check::<12>(&case, &case.analysis(), 2);
        }
    }
    let case = Case {
        min_step: 1,
        max_step: TOP,
        numbers: vec![1, 9, 32_767],
        last: 0,
    };
    compare::pool::check::<6>(&case, &case.analysis(), 1);
}

#[test]
fn a_bitmap_keeps_its_numbers_after_a_refusal_and_none_after_clear() {
    assert_eq!([0, 31, 32, 9999].map(bitmap_words), [1, 1, 2, 313]);
    let mut bitmap = Bitmap::<3>::new();
    for number in [95, 0, 31, -8, 64, 31] {
        bitmap.insert(number).unwrap();
    }
    assert_eq!(
        bitmap.insert(96),
        Err(Error::NumberTooLarge {
            number: 96,
            limit: 95
        })
    );
    assert!(Game::new(steps(1, 1), &bitmap).numbers().eq([31, 64, 95]));
    bitmap.clear();
    bitmap.insert(70).unwrap();
    assert!(Game::new(steps(1, 1), &bitmap).numbers().eq([70]));
}

#[test]
fn a_bitmap_loses_and_contains_any_i32() {
    const NUMBERS: [i32; 9] = [i32::MIN, -1, 0, 1, 31, 32, 95, 96, i32::MAX];
    let mut full = Bitmap::<3>::new();
    NUMBERS.iter().for_each(|&number| _ = full.insert(number));
    for gone in NUMBERS {
        let mut bitmap = full.clone();
        bitmap.remove(gone);
        let left = [1, 31, 32, 95].into_iter().filter(|&kept| kept != gone);
        let contained = NUMBERS.into_iter().filter(|&each| bitmap.contains(each));
        assert!(contained.eq(left.clone()), "without {gone}");
        assert!(Game::new(steps(1, 1), &bitmap).numbers().eq(left));
    }
}

#[test]
fn a_table_keeps_its_work_after_a_number_has_come_and_gone() {
    let start = Position::start();
    for (numbers, value) in [(&[][..], 0), (&[-1], 0), (&[1, 3, 5, 6, 40], -3)] {
        let (mut bitmap, mut table) = (JudgeBitmap::new(), Table::<6, 2>::new());
        numbers.iter().for_each(|&n| bitmap.insert(n).unwrap());
        table.solve(Game::new(steps(1, 2), &bitmap), start).unwrap();
        for visitor in [2, 41, 64, 9999] {
            bitmap.insert(visitor).unwrap();
            let changed = table.solution(Game::new(steps(1, 2), &bitmap));
            assert_eq!(changed.err(), Some(Error::GameChanged));
            bitmap.remove(visitor);
            let game = Game::new(steps(1, 2), &bitmap);
            assert!(table.fill(game, start).run(0).is_ready(), "{visitor}");
            let answer = table.solution(game).unwrap().answer(start);
            assert_eq!(answer.unwrap().value, value);
        }
    }
}

/// The climb to `below` has the largest steps. Only a gap of that step again lets play go on.
#[test]
fn one_call_crosses_a_gap_of_the_largest_step_and_no_wider_one() {
    for max_step in [1, 2, 31, 32, 33, 63, 64, 65, 96, 97, 100, 127, 128, 129] {
        for (below, gap) in (0..96).flat_map(|below| [(below, max_step), (below, max_step + 1)]) {
            let mut numbers = Vec::from_iter((1..=below).rev().step_by(max_step as usize));
            numbers.extend([below + gap, 9999]);
            let case = Case {
                min_step: 1,
                max_step,
                numbers,
                last: 0,
            };
            let answer = pool::solve(steps(1, max_step), &case.numbers).map(compare::pool::plain);
            let expected = plywise_reference::textbook::pool(&case).answer();
            assert_eq!(answer, Ok(expected), "{case}");
        }
    }
}

/// The numbers below the gap are too few for the dense kernel, and too many for the window.
#[test]
fn numbers_beyond_a_gap_still_let_one_call_solve_a_step_past_its_window() {
    let reached = || (120..=250).chain((240..=2400).step_by(120));
    let all = Vec::from_iter(reached().chain(4000..=9999));
    let answer = pool::solve(steps(120, 120), &all).unwrap();
    assert_eq!((answer.value, answer.best), (-1200, Some(120)));
}

#[test]
fn a_sorted_pool_can_be_a_constant() {
    const GAME: Game<'static> = match Steps::new(1, 2) {
        Ok(steps) => match Game::sorted(steps, &[-3, 0, 1, 1, 3, 5, 6]) {
            Ok(game) => game,
            Err(_) => panic!(),
        },
        Err(_) => panic!(),
    };
    assert!(GAME.numbers().eq([1, 3, 5, 6]));
    assert_eq!(
        JudgeSolver::default()
            .solve(GAME, Position::start())
            .unwrap()
            .value,
        -3
    );
}

#[test]
fn the_judges_fullest_pool_fits_2_kib_for_the_widest_steps() {
    assert!(size_of::<JudgeBitmap>() + size_of::<JudgeSolver>() <= 2048);
    let numbers: Vec<i32> = (-9999..=9999).collect();
    for (min, max, value) in [(1, 2, -3333), (1, 100, -99), (50, 100, 3399)] {
        let case = Case {
            min_step: min,
            max_step: max,
            numbers: numbers.clone(),
            last: 0,
        };
        assert_eq!(
            plywise_reference::textbook::pool(&case).value,
            i64::from(value)
        );
        assert_eq!(pool::solve(steps(min, max), &numbers).unwrap().value, value);
    }
    let too_large = Error::NumberTooLarge {
        number: 10_016,
        limit: 10_015,
    };
    assert_eq!(pool::solve(steps(1, 2), &[10_016]), Err(too_large));
}

#[test]
fn a_table_answers_only_from_where_it_was_solved() {
    let game = Game::sorted(steps(1, 2), &[1, 3, 5, 6]).unwrap();
    let at = |last| Position::new(last, [0, 0], Player::First).unwrap();
    let mut table = Table::<2, 2>::default();
    let solution = table.solve(game, at(3)).unwrap();
    assert_eq!(solution.answer(at(3)).unwrap().value, -1);
    assert_eq!(solution.answer(at(5)).unwrap().value, 6);
    assert_eq!(solution.answer(at(2)), Err(Error::NotInTable));
    assert!(solution.moves(at(2)).is_err() && solution.line(at(2)).is_err());
}

#[test]
fn a_dense_pool_that_outgrows_its_cells_is_refused() {
    let mut bitmap = Bitmap::<{ bitmap_words(32_768) }>::new();
    (1..=32_768).for_each(|number| bitmap.insert(number).unwrap());
    let game = Game::new(steps(1, 100), &bitmap);
    let too_large = Error::NumberTooLarge {
        number: 32_768,
        limit: 32_767,
    };
    let answer = JudgeSolver::new().solve(game, Position::start());
    assert_eq!(answer, Err(too_large));
}

#[test]
fn a_full_window_or_table_names_a_larger_capacity() {
    let (game, start) = (
        Game::sorted(steps(3, 3), &[3, 4, 5, 6, 7]).unwrap(),
        Position::start(),
    );
    assert_eq!(
        Solver::<2>::new().solve(game, start),
        Err(Error::WindowFull { needed: 3 })
    );
    let filled = Table::<4, 3>::new().solve(game, start).map(drop);
    assert_eq!(filled, Err(Error::TableFull { needed: 5 }));
}

#[test]
fn a_dense_pool_is_solved_from_below_an_empty_word() {
    let case = Case {
        min_step: 1,
        max_step: 100,
        numbers: (32..=130).collect(),
        last: 30,
    };
    compare::pool::check::<200>(&case, &plywise_reference::textbook::pool(&case), 7);
}
