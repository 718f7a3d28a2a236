//! Solving at run time, for `measure/rust.c` to call. All the memory is on the stack, so painting
//! that finds the whole RAM. Without `const`, a solver may be built in one place and moved to another.

use core::hint::black_box;

use plywise::{balls, pool};

type Numbers = [i32; 10_000];
/// The tables hold the pool up to this number.
const ENTRIES: usize = 2000;
const WORK: u32 = 16;

unsafe extern "C" {
    /// Ends one timed call, and starts the next.
    safe fn lap();
}

/// A value and a best move. A failure has no move.
#[derive(Default)]
#[repr(C)]
struct Answer {
    value: i32,
    best: i32,
}

fn of_pool(solve: impl FnOnce() -> Result<pool::Answer, pool::Error>) -> Answer {
    solve().map_or(Answer::default(), |answer| Answer {
        value: answer.value,
        best: answer.best.unwrap_or(0),
    })
}

fn of_balls(solve: impl FnOnce() -> Result<balls::Answer, balls::Error>) -> Answer {
    solve().map_or(Answer::default(), |answer| Answer {
        value: answer.value as i32,
        best: answer.best.unwrap_or(0).into(),
    })
}

#[unsafe(no_mangle)]
extern "C" fn rust_pool_solve(min: i32, max: i32, numbers: &Numbers) -> Answer {
    of_pool(|| pool::solve(pool::Steps::new(min, max)?, black_box(numbers)))
}

#[unsafe(no_mangle)]
extern "C" fn rust_pool_sorted(min: i32, max: i32, numbers: &Numbers) -> Answer {
    of_pool(|| {
        let game = pool::Game::sorted(pool::Steps::new(min, max)?, black_box(numbers))?;
        const { pool::JudgeSolver::new() }.solve(game, pool::Position::start())
    })
}

#[unsafe(no_mangle)]
extern "C" fn rust_pool_unsorted(min: i32, max: i32, numbers: &Numbers) -> Answer {
    of_pool(|| {
        let (steps, start) = (pool::Steps::new(min, max)?, pool::Position::start());
        const { pool::JudgeSolver::new() }.solve_unsorted(steps, black_box(numbers), start)
    })
}

/// The manual's main loop, with a game that is made once.
#[unsafe(no_mangle)]
extern "C" fn rust_pool_table(min: i32, max: i32, numbers: &Numbers) -> Answer {
    of_pool(|| {
        let game = pool::Game::sorted(pool::Steps::new(min, max)?, &numbers[..=ENTRIES])?;
        let mut table = const { pool::Table::<ENTRIES, 100, i16>::new() };
        let start = pool::Position::start();
        loop {
            lap();
            let mut fill = table.fill(black_box(game), start);
            if fill.run(WORK).is_ready() {
                return fill.finish()?.answer(start);
            }
        }
    })
}

#[unsafe(no_mangle)]
extern "C" fn rust_balls_solve(takes: &[u16; 3], pile: u32) -> Answer {
    let (rule, pile) = black_box((balls::Rule::Odd, pile.into()));
    of_balls(|| balls::solve(black_box(takes), rule, pile))
}

#[unsafe(no_mangle)]
extern "C" fn rust_balls_table(takes: &[u16; 3], pile: u32) -> Answer {
    of_balls(|| {
        let game = balls::Game::new(black_box(takes), black_box(balls::Rule::Odd))?;
        let mut table = const { balls::JudgeTable::new() };
        let start = balls::Position::start(pile.into());
        loop {
            lap();
            let mut fill = table.fill(black_box(game), start);
            if fill.run(WORK).is_ready() {
                return fill.finish()?.answer(start);
            }
        }
    })
}
