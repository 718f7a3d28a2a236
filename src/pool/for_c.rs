//! What the project's own C library needs. Not part of the API.
//!
//! The C library keeps its own copy of a game beside the work, and its header forbids changing a
//! sorted array. So only a bitmap can differ from one slice to the next, and only that is checked.

use core::task::Poll;

use super::{Answer, Cell, Error, Fill, Game, Position, Solution, Solver, Steps, Table};
use super::{numbers::Numbers, search::Progress, table::Stage, window::SpansView};

/// A game on numbers that are known to be in ascending order. Others give wrong answers.
#[must_use]
pub const fn game(steps: Steps, sorted: &[i32]) -> Game<'_> {
    let numbers = Numbers::Sorted(sorted);
    Game { steps, numbers }
}

fn fingerprint(game: &Game<'_>) -> u32 {
    match game.numbers {
        Numbers::Bitmap(_) => game.fingerprint(),
        Numbers::Sorted(_) => 0,
    }
}

pub fn start<const WINDOW: usize, C: Cell>(
    solver: &mut Solver<WINDOW, C>,
    game: &Game<'_>,
    position: Position,
) {
    let progress: &mut Progress<SpansView<C>> = &mut solver.progress;
    progress.fingerprint = Some(fingerprint(game));
    progress.start(game, position.last());
}

pub fn is_searching<const WINDOW: usize, C: Cell>(solver: &Solver<WINDOW, C>) -> bool {
    solver.progress.fingerprint.is_some()
}

/// Runs a slice of the search in progress. The inner result is that of the whole search.
pub fn run<const WINDOW: usize, C: Cell>(
    solver: &mut Solver<WINDOW, C>,
    game: &Game<'_>,
    work: u32,
) -> Result<Poll<Result<Answer, Error>>, Error> {
    let progress: &mut Progress<SpansView<C>> = &mut solver.progress;
    progress.check_search(fingerprint(game))?;
    Ok(progress.run(game, work).map(|()| progress.conclude()))
}

pub fn start_fill<const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &mut Table<ENTRIES, WINDOW, C>,
    game: &Game<'_>,
    position: Position,
) {
    table.begin(fingerprint(game), game, position.last());
}

pub fn is_filling<const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &Table<ENTRIES, WINDOW, C>,
) -> bool {
    matches!(table.stage, Stage::Filling)
}

pub fn fill<'a, 'g, const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &'a mut Table<ENTRIES, WINDOW, C>,
    game: Game<'g>,
) -> Result<Fill<'a, 'g, C>, Error> {
    if table.fingerprint != fingerprint(&game) {
        return Err(Error::GameChanged);
    }
    Ok(table.as_fill(game, table.sweep.last))
}

pub fn solution<const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &Table<ENTRIES, WINDOW, C>,
) -> Option<Solution<'_, C>> {
    table.solution_unchecked()
}
