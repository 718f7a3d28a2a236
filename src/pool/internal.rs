//! For the project's own C library, command and tests. Not part of the API.

use core::{ops::RangeInclusive, task::Poll};

pub use super::opponent::Strength;
use super::{Answer, Cell, Error, Fill, Game, Move, Position, Solution, Solver, Steps, Table};
use super::{numbers::Numbers, search::Progress, solution::Entry, window::SpansView};
use crate::ticket::Task;

/// [`Game::sorted`] for numbers that it has checked before. Others give wrong answers.
#[must_use]
pub const fn game(steps: Steps, sorted: &[i32]) -> Game<'_> {
    let numbers = Numbers::Sorted(sorted);
    Game { steps, numbers }
}

#[must_use]
pub fn fingerprint(game: Game<'_>) -> u32 {
    game.fingerprint()
}

/// The C library keeps its own copy of a game beside the work, and its header forbids changing a
/// sorted array. So only a bitmap can differ from one slice to the next.
fn fingerprint_in_c(game: &Game<'_>) -> u32 {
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
    progress.ticket.issue(Task::Search, fingerprint_in_c(game));
    progress.start(game, position.last());
}

/// A slice of the search. The inner result is that of the whole search.
pub fn run<const WINDOW: usize, C: Cell>(
    solver: &mut Solver<WINDOW, C>,
    game: &Game<'_>,
    work: u32,
) -> Result<Poll<Result<Answer, Error>>, Error> {
    let progress: &mut Progress<SpansView<C>> = &mut solver.progress;
    progress.check_search(fingerprint_in_c(game))?;
    Ok(progress.run(game, work).map(|()| progress.conclude()))
}

pub fn start_fill<const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &mut Table<ENTRIES, C>,
    solver: &mut Solver<WINDOW, C>,
    game: Game<'_>,
    position: Position,
) {
    _ = table.start_as(fingerprint_in_c(&game), solver, game, position);
}

pub fn fill<'a, 's, const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &'a mut Table<ENTRIES, C>,
    solver: &'s mut Solver<WINDOW, C>,
    game: Game<'s>,
) -> Result<Fill<'a, 's, C>, Error> {
    table.resume_as(fingerprint_in_c(&game), solver, game)
}

/// Every number that can be picked, with its value, ascending.
pub fn every_move<'a>(solution: &Solution<'a>) -> impl Iterator<Item = Move> + use<'a> {
    solution.entries.iter().rev().map(Entry::as_move)
}

/// How strong the opponent finds a move. `count(picks, value)` says how many of [`every_move`] are
/// within those picks and have that value, so that the caller can keep an index of them.
pub fn strength(
    solution: &Solution<'_>,
    legal: Move,
    count: impl FnOnce(RangeInclusive<i32>, i32) -> usize,
) -> Strength {
    solution.strength(legal, |replies, value| {
        match (replies.last(), replies.first()) {
            (Some(smallest), Some(largest)) => count(smallest.pick()..=largest.pick(), value),
            _ => 0,
        }
    })
}
