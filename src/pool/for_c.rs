//! What the project's own C library needs. Not part of the API.
//!
//! The C library cannot keep a borrowed game, so it keeps a game's parts beside the work. It must
//! know that work is in progress before it reads the numbers, which may otherwise be gone.

use core::task::Poll;

use super::{Answer, Cell, Error, Fill, Game, Solution, Solver, Steps, Table};
use super::{numbers::Numbers, search::Progress, window::SpansView};

pub use super::gap::cut_at_first_gap;

#[must_use]
pub fn fingerprint(game: Game<'_>) -> u32 {
    game.fingerprint()
}

/// The game that [`Game::sorted`] has made before, from its parts. Other parts give wrong answers.
#[must_use]
pub const fn game(steps: Steps, numbers: &[i32], fingerprint: u32) -> Game<'_> {
    let numbers = Numbers::Sorted {
        numbers,
        fingerprint,
    };
    Game { steps, numbers }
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
    progress.check_search(game.fingerprint())?;
    Ok(progress.run(game, work).map(|()| progress.conclude()))
}

/// The latest fill. It never begins afresh.
pub fn resume<'a, 'g, const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &'a mut Table<ENTRIES, WINDOW, C>,
    game: Game<'g>,
) -> Result<Fill<'a, 'g, C>, Error> {
    if table.fingerprint != game.fingerprint() {
        return Err(Error::GameChanged);
    }
    Ok(table.latest_fill(game))
}

pub fn solution<const ENTRIES: usize, const WINDOW: usize, C: Cell>(
    table: &Table<ENTRIES, WINDOW, C>,
) -> Option<Solution<'_, C>> {
    table.solution_unchecked()
}
