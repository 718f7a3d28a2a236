//! What the project's own C library needs. Not part of the API.
//!
//! The C library checks a game once, and keeps its own copy beside the work. It compares that copy
//! itself, so these calls neither check a game nor take its fingerprint. Another game than the work's
//! gives wrong answers.

use core::task::Poll;

use super::{Answer, Error, Fill, Game, Position, Rule, Solution, Solver, Table};
use super::{search::Progress, table::Contents};

/// A game on valid takes that are ascending, each once.
#[must_use]
pub const fn game(takes: &[u16], rule: Rule) -> Game<'_> {
    Game::ascending(takes, rule)
}

pub fn start<const WINDOW: usize>(
    solver: &mut Solver<WINDOW>,
    game: Game<'_>,
    position: Position,
    budget: u32,
) {
    _ = solver.start_unchecked(game, position, budget);
}

/// Runs a slice of the search, and gives its result if that slice was the last.
pub fn run<const WINDOW: usize>(
    solver: &mut Solver<WINDOW>,
    game: &Game<'_>,
    work: u32,
) -> Poll<Result<Answer, Error>> {
    let progress: &mut Progress = &mut solver.progress;
    progress.run(game, work).map(|()| progress.conclude(game))
}

/// Empties a table, for this game.
pub fn clear<const ROWS: usize>(table: &mut Table<ROWS>, game: Game<'_>) {
    Contents::clear(&mut table.contents, game);
}

/// Says how far the table's sweep is to go.
pub fn aim_at<const ROWS: usize>(table: &mut Table<ROWS>, position: Position) {
    Contents::aim_at(&mut table.contents, position);
}

pub fn latest_fill<'a, const ROWS: usize>(table: &'a mut Table<ROWS>, game: Game<'a>) -> Fill<'a> {
    let table = &mut table.contents;
    Fill { table, game }
}

#[must_use]
pub fn solution<'a, const ROWS: usize>(
    table: &'a Table<ROWS>,
    game: Game<'a>,
) -> Option<Solution<'a>> {
    let table: &Contents = &table.contents;
    table.solution(game)
}
