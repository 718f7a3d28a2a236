//! For the project's own C library, command and tests. Not part of the API.
//!
//! The C library checks a game once, and keeps its own copy beside the work. So it needs neither
//! the checks of `Game::new` again, nor a fingerprint. Another game here gives wrong answers.

use core::task::Poll;

pub use super::every_strongest::{Ease, every_strongest};
use super::{Answer, Error, Fill, Game, Position, Rule, Solution, Solver, Table};
use super::{search::Progress, state::State};
use crate::Outcome;

/// For valid takes that are ascending, each once.
#[must_use]
pub const fn game(takes: &[u16], rule: Rule) -> Game<'_> {
    Game::ascending(takes, rule)
}

#[must_use]
pub fn fingerprint(game: Game<'_>) -> u32 {
    game.fingerprint()
}

pub fn start<const WINDOW: usize>(
    solver: &mut Solver<WINDOW>,
    game: Game<'_>,
    position: Position,
    budget: u32,
) {
    _ = solver.start_unchecked(game, position, budget);
}

/// A slice of the search, with its result if that was the last.
pub fn run<const WINDOW: usize>(
    solver: &mut Solver<WINDOW>,
    game: &Game<'_>,
    work: u32,
) -> Poll<Result<Answer, Error>> {
    let progress: &mut Progress = &mut solver.progress;
    progress.run(game, work).map(|()| progress.conclude(game))
}

pub fn fill<'a, 's, const ROWS: usize, const WINDOW: usize>(
    table: &'a mut Table<ROWS>,
    solver: &'s mut Solver<WINDOW>,
    game: Game<'a>,
) -> Fill<'a, 's> {
    table.resume_unchecked(solver, game)
}

pub fn solution<'a, const ROWS: usize>(
    table: &'a Table<ROWS>,
    game: Game<'a>,
) -> Result<Solution<'a>, Error> {
    table.solution_unchecked(game)
}

/// The value of a covered pile, with the mover and the opponent holding odd counts or not.
#[must_use]
pub fn value(solution: &Solution<'_>, pile: u32, are_odd: [bool; 2]) -> Outcome {
    solution.value_at(pile.into(), State::holding(are_odd, pile))
}
