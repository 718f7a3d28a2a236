//! The engine beside a textbook memoised solver. Compare the two rows of a group; the times alone
//! say little.

mod memoised;

use divan::{Bencher, black_box};
use fastrand::Rng;
use plywise::{balls, pool};

fn main() {
    divan::main();
}

/// Random pools of numbers from -9,999 to 9,999. Every row solves 10,000 numbers in all, so that the
/// processor cannot learn a small pool by heart.
#[divan::bench_group]
mod random_pools {
    use super::*;

    /// The count of numbers in a pool, and its steps.
    type Shape = (usize, i32, i32);

    const SHAPES: [Shape; 12] = [
        (10, 1, 12),
        (10, 1, 100),
        (100, 1, 12),
        (100, 1, 100),
        (100, 95, 100),
        (1000, 1, 12),
        (1000, 20, 40),
        (1000, 1, 100),
        (1000, 95, 100),
        (10_000, 1, 12),
        (10_000, 1, 100),
        (10_000, 50, 100),
    ];

    fn numbers() -> Vec<i32> {
        let mut random = Rng::with_seed(1678);
        (0..10_000).map(|_| random.i32(-9999..=9999)).collect()
    }

    fn value(min: i32, max: i32, numbers: &[i32]) -> i32 {
        pool::solve(pool::Steps::new(min, max).unwrap(), numbers)
            .unwrap()
            .value
    }

    fn solve_all(bencher: Bencher, shape: Shape, solve: fn(i32, i32, &[i32]) -> i32) {
        let (numbers, (count, min, max)) = (numbers(), shape);
        let pools = || black_box(&numbers).chunks(count);
        assert!(pools().all(|pool| value(min, max, pool) == memoised::pool(min, max, pool)));
        bencher.bench(|| pools().for_each(|pool| _ = black_box(solve(min, max, pool))));
    }

    #[divan::bench(args = SHAPES)]
    fn engine(bencher: Bencher, shape: Shape) {
        solve_all(bencher, shape, value);
    }

    #[divan::bench(args = SHAPES)]
    fn textbook(bencher: Bencher, shape: Shape) {
        solve_all(bencher, shape, memoised::pool);
    }
}

/// 30,000 sorted numbers: making their game, and filling a table in one call or from a main loop.
#[divan::bench_group]
mod sorted_pool {
    use super::*;

    type Table = pool::Table<30_000, 100, i16>;

    fn numbers() -> Vec<i32> {
        (1..=30_000).collect()
    }

    fn game(numbers: &[i32]) -> pool::Game<'_> {
        pool::Game::sorted(pool::Steps::new(1, 100).unwrap(), numbers).unwrap()
    }

    #[divan::bench]
    fn making_the_game(bencher: Bencher) {
        let numbers = numbers();
        bencher.bench(|| game(black_box(&numbers)));
    }

    #[divan::bench(args = [u32::MAX, 16])]
    fn filling_in_slices_of(bencher: Bencher, work: u32) {
        let (numbers, start) = (numbers(), pool::Position::start());
        let game = game(&numbers);
        let fill =
            |table: &mut Table| while table.fill(black_box(game), start).run(work).is_pending() {};
        bencher.with_inputs(Table::new).bench_refs(fill);
    }
}

/// 200 of the judge's cases, with takes up to this.
#[divan::bench_group]
mod ball_cases {
    use super::*;

    type Case = ([u16; 3], [u64; 5]);

    fn cases(most: u16) -> Vec<Case> {
        let mut random = Rng::with_seed(2016);
        let case = |_| {
            (
                [(); 3].map(|()| random.u16(1..=most)),
                [(); 5].map(|()| random.u64(1..=999)),
            )
        };
        (0..200).map(case).collect()
    }

    fn values((takes, piles): Case) -> [i8; 5] {
        let game = balls::Game::new(&takes, balls::Rule::Odd).unwrap();
        let values = balls::JudgeSolver::new().values(game, piles, balls::DEFAULT_BUDGET);
        values.unwrap().map(|value| value as i8)
    }

    #[divan::bench(args = [9, 99])]
    fn engine(bencher: Bencher, most: u16) {
        let cases = cases(most);
        bencher.bench(|| cases.iter().for_each(|&case| _ = black_box(values(case))));
    }

    #[divan::bench(args = [9, 99])]
    fn textbook(bencher: Bencher, most: u16) {
        let (cases, solve) = (cases(most), |(takes, piles): Case| {
            memoised::balls(takes, piles)
        });
        assert!(cases.iter().all(|&case| solve(case) == values(case)));
        bencher.bench(|| cases.iter().for_each(|&case| _ = black_box(solve(case))));
    }
}

/// A pile of 2^64 - 1, for the judge's longest period and preperiod of all four parity states.
#[divan::bench(args = [[1, 7, 88], [49, 96, 98]])]
fn huge_pile(takes: [u16; 3]) -> balls::Answer {
    balls::solve(black_box(&takes), balls::Rule::Odd, u64::MAX).unwrap()
}
