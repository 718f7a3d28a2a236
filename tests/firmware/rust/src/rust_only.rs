//! The parts of the library that no C function reaches, for the proof that they cannot panic. Their
//! inputs are hidden from the optimiser.

use core::hint::black_box;

use plywise::{
    balls,
    judge::{BallsReader, Format, PoolReader, Reader},
    pool,
};

use crate::baked::{BALLS, POOL};

fn read<F: Format>(mut reader: Reader<F>) {
    let reader = black_box(&mut reader);
    let mut input: &[u8] = black_box(b"");
    _ = black_box(reader.read(&mut input));
    _ = black_box(reader.skim(&mut input, |event| black_box(Err(event))));
    _ = black_box(reader.finish());
    black_box((reader.place(), reader.found()));
}

#[unsafe(no_mangle)]
extern "C" fn rust_only_judge() {
    read(PoolReader::new(black_box(0)));
    read(BallsReader::new(black_box(0)));
}

#[unsafe(no_mangle)]
extern "C" fn rust_only_pattern() {
    if let Some(pattern) = black_box(BALLS).pattern() {
        black_box((pattern.prefix().last(), pattern.cycle().nth(black_box(0))));
    }
}

#[unsafe(no_mangle)]
extern "C" fn rust_only_values() {
    let mut solver = balls::JudgeSolver::new();
    if let Ok(game) = balls::Game::new(black_box(&[]), black_box(balls::Rule::Odd)) {
        _ = black_box(black_box(&mut solver).values(game, black_box([0; 5]), black_box(0)));
    }
}

#[unsafe(no_mangle)]
extern "C" fn rust_only_lines_and_unsorted() {
    let (start, mut solver) = (black_box(pool::Position::start()), pool::JudgeSolver::new());
    _ = black_box(black_box(POOL).line(start).map(Iterator::last));
    _ = black_box(
        black_box(BALLS)
            .line(black_box(balls::Position::start(0)))
            .map(Iterator::last),
    );
    if let Ok(steps) = pool::Steps::new(black_box(1), black_box(1)) {
        _ = black_box(black_box(&mut solver).solve_unsorted(steps, black_box(&[]), start));
    }
}

#[unsafe(no_mangle)]
extern "C" fn rust_only_resuming() {
    let (mut solver, mut table) = (pool::JudgeSolver::new(), pool::Table::<9, 9, i16>::new());
    if let Ok(steps) = pool::Steps::new(black_box(1), black_box(1))
        && let Ok(game) = pool::Game::sorted(steps, black_box(&[]))
    {
        _ = black_box(solver.start(game, black_box(pool::Position::start())));
        _ = black_box(
            black_box(&mut solver)
                .resume(game)
                .map(pool::Search::finish),
        );
        let position = black_box(pool::Position::start());
        _ = black_box(black_box(&mut table).fill(game, position).finish());
        _ = black_box(black_box(&mut table).solution(game));
    }
    if let Ok(game) = balls::Game::new(black_box(&[]), black_box(balls::Rule::Odd)) {
        _ = black_box(black_box(&mut balls::JudgeSolver::new()).resume(game));
        let (mut table, position) = (
            balls::Table::<9>::new(),
            balls::Position::start(black_box(0)),
        );
        _ = black_box(black_box(&mut table).fill(game, position).finish());
        _ = black_box(black_box(&mut table).solution(game));
    }
}

/// The negative control.
#[unsafe(no_mangle)]
extern "C" fn planted_panic(divisor: u32) -> u32 {
    100 / divisor
}
