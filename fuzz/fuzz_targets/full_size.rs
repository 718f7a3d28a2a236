//! Games of the judge's size and beyond, against textbook tables. A run tries one way of solving.
#![cfg_attr(fuzzing, no_main)]

use arbitrary::Arbitrary;
use plywise::{Player, balls, pool};
use plywise_fuzz::generate::{self, Slice};
use plywise_reference::{
    self as reference,
    compare::{self, count_slices},
    textbook::{BallsTable, PoolTable},
};

plywise_fuzz::target!(check);

#[derive(Arbitrary)]
enum Input {
    Pool(PoolWay, Slice, generate::pool::FullSize),
    Balls(BallsWay, Slice, generate::balls::FullSize),
}

#[derive(Arbitrary, Clone, Copy, PartialEq)]
enum PoolWay {
    Bitmap,
    NarrowBitmap,
    Sorted,
    Unsorted,
    Table,
}

#[derive(Arbitrary, Clone, Copy)]
enum BallsWay {
    Search,
    Values { others: [u16; 3] },
    Table,
    Pattern,
    Bake,
}

fn check(input: Input) {
    match input {
        Input::Pool(way, Slice(slice), game) => check_pool(way, slice, &game.0),
        Input::Balls(way, Slice(slice), game) => check_balls(way, slice, &game.case, &game.table),
    }
}

fn check_pool(way: PoolWay, slice: u32, case: &reference::pool::Case) {
    let expected = PoolTable::new(case);
    let (steps, last) = (compare::pool::steps(case), i64::from(case.last));
    let position = pool::Position::new(case.last, [0, 0], Player::First).unwrap();
    let mut solver = pool::Solver::<24_000>::new();

    let mut bitmap = pool::Bitmap::<2100>::new();
    let wants_bitmap = matches!(way, PoolWay::Bitmap | PoolWay::NarrowBitmap);
    let mut sorted = case.numbers.clone();
    let game = if wants_bitmap && sorted.iter().all(|&number| bitmap.insert(number).is_ok()) {
        pool::Game::new(steps, &bitmap)
    } else {
        sorted.sort();
        pool::Game::sorted(steps, &sorted).unwrap()
    };
    let largest = case.numbers.iter().copied().fold(0, i32::max);
    let answer = match way {
        PoolWay::NarrowBitmap if largest <= i16::MAX.into() => {
            pool::Solver::<24_000, i16>::new().solve(game, position)
        }
        // Each band reads every number.
        PoolWay::Unsorted if largest < 1 << 16 => {
            solver.solve_unsorted(steps, &case.numbers, position)
        }
        PoolWay::Table => {
            let mut table = pool::Table::<12_000>::new();
            let solution = table.solve(&mut solver, game, position).unwrap();
            for &pick in case
                .numbers
                .iter()
                .step_by(1 + case.numbers.len() / 8)
                .filter(|&&pick| pick >= case.last)
            {
                let later = pool::Position::new(pick, [0, 0], Player::First).unwrap();
                assert_eq!(
                    i64::from(solution.answer(later).unwrap().value),
                    expected.value(pick.into()),
                    "after {pick}: {case}"
                );
            }
            solution.answer(position)
        }
        _ => {
            _ = solver.start(game, position).run(slice);
            let mut search = solver.resume(game).unwrap();
            assert!(
                count_slices(|| search.run(slice))
                    <= 1 + case.numbers.len() as u64 / u64::from(slice),
                "{case}"
            );
            search.finish()
        }
    };
    let value = expected.value(last);
    let best = expected
        .moves(last)
        .find(|&(_, gain)| gain == value)
        .map(|(pick, _)| pick);
    assert_eq!(
        answer.map(compare::pool::plain),
        Ok((value, best)),
        "{case}"
    );
}

fn check_balls(way: BallsWay, slice: u32, case: &reference::balls::Case, expected: &BallsTable) {
    const ROWS: usize = 1 << 19;
    let (game, position) = (
        compare::balls::game(case),
        compare::balls::position(case.state, Player::Second),
    );
    let mut solver = balls::Solver::<65_535>::new();
    let opening = |pile| expected.opening(pile);
    let has_period = expected.repeats();

    let answer = match way {
        BallsWay::Values { others } => {
            let pile = case.state.pile;
            let [a, b, c] = others.map(|other| pile.saturating_sub(other.into()));
            let piles = [a, pile, b / 2, c.min(3), pile];
            let values = solver.values(game, piles, ROWS as u32);
            return assert_eq!(
                values.map(|values| values.map(|value| value as i64)),
                Ok(piles.map(opening)),
                "{piles:?}: {case}"
            );
        }
        BallsWay::Pattern if has_period => {
            let mut table = balls::Table::<ROWS>::new();
            let solution = table.solve(&mut solver, game, balls::Position::start(u64::MAX));
            let pattern = solution.unwrap().pattern().unwrap();
            let (start, period) = (u64::from(pattern.preperiod()), u64::from(pattern.period()));
            let results = pattern.prefix().chain(pattern.cycle());
            let results = results.chain(pattern.cycle()).map(|result| result as i64);
            let is_right = results.eq((0..start + 2 * period).map(opening));
            let recurs = |pile, distance| opening(pile) == opening(pile + distance);
            let is_period = |distance| (start..start + period).all(|pile| recurs(pile, distance));
            let mut divisors = (1..period).filter(|divisor| period % divisor == 0);
            let is_shortest =
                !divisors.any(is_period) && (start == 0 || !recurs(start - 1, period));
            return assert!(is_right && is_shortest, "{case}");
        }
        BallsWay::Bake
            if has_period && case.takes.len() <= 3 && case.takes.iter().all(|&take| take < 100) =>
        {
            let plan = balls::baking::Plan::new(&case.takes, game.rule(), u64::MAX);
            plan.solution(plan.rows()).answer(position)
        }
        BallsWay::Table => {
            let mut table = balls::Table::<ROWS>::new();
            table
                .solve(&mut solver, game, position)
                .and_then(|solution| solution.answer(position))
        }
        _ => {
            _ = solver.start(game, position, ROWS as u32).run(slice);
            let mut search = solver.resume(game).unwrap();
            let most_work = case.state.pile.min(ROWS as u64) * 3 / 2;
            assert!(
                count_slices(|| search.run(slice)) <= 2 + most_work / u64::from(slice),
                "{case}"
            );
            search.finish()
        }
    };
    let value = expected.value(case.state);
    let takes = case.fitting(case.state.pile);
    let best = takes
        .filter(|&take| -expected.value(case.state.after(take)) == value)
        .min();
    assert_eq!(
        answer.map(compare::balls::plain),
        Ok((value, best)),
        "{case}"
    );
}
