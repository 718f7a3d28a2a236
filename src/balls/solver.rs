//! The least-RAM way: one sweep for the value and the best move.

use super::{Answer, Error, Game, Position, Search};
use super::{fingerprint::NO_GAME, ring::Cells, search::Progress, state::State};

/// Working memory for solving games whose takes are at most `WINDOW`. It takes `WINDOW` bytes, and a
/// few dozen more.
///
/// ```
/// use plywise::Outcome;
/// use plywise::balls::{DEFAULT_BUDGET, Game, Position, Rule, Solver};
///
/// let game = Game::new(&[1, 2], Rule::Last)?;
/// let answer = Solver::<2>::new().solve(game, Position::start(10u64.pow(18)), DEFAULT_BUDGET)?;
/// assert_eq!((answer.value, answer.best), (Outcome::Win, Some(1)));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver<const WINDOW: usize> {
    pub(super) progress: Progress<Cells<WINDOW>>,
}

impl<const WINDOW: usize> Solver<WINDOW> {
    /// Makes a solver, which can serve any number of games in turn. A `WINDOW` outside 1 to 65,535
    /// stops the build.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(matches!(WINDOW, 1..=65_535), "a window is 1 to 65,535") };
        let progress = Progress::new();
        Self { progress }
    }

    /// The value and the best move of a position.
    ///
    /// A pile up to `budget` is always answered. A larger pile is answered if the game's period is
    /// proved within the first `budget` piles. The work is then at most one and a half budgets.
    ///
    /// # Errors
    ///
    /// [`Error::WindowFull`] if a take is above `WINDOW`, and [`Error::BudgetSpent`] if the pile is
    /// past the budget and no period shows.
    pub fn solve(
        &mut self,
        game: Game<'_>,
        position: Position,
        budget: u32,
    ) -> Result<Answer, Error> {
        self.start_unchecked(game, position, budget).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices. It abandons any search
    /// that is in progress.
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position, budget: u32) -> Search<'a> {
        let search = self.start_unchecked(game, position, budget);
        search.progress.fingerprint = game.fingerprint();
        search
    }

    /// Gives back the unfinished search. A struct that owns a solver can call this each time that it
    /// runs a slice.
    ///
    /// ```
    /// use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Position, Rule};
    ///
    /// let game = Game::new(&[1, 2, 3], Rule::Odd)?;
    /// let mut solver = JudgeSolver::new();
    /// assert!(solver.start(game, Position::start(15), DEFAULT_BUDGET).run(10).is_pending());
    /// assert_eq!(solver.resume(game)?.finish()?.best, Some(2));
    /// # Ok::<(), plywise::balls::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotStarted`] if no search is in progress. [`Error::GameChanged`] for another rule or
    /// another set of takes. The search can then still be resumed with its own game.
    ///
    /// The games are compared by their [fingerprints](crate#recognising-a-game).
    pub fn resume<'a>(&'a mut self, game: Game<'a>) -> Result<Search<'a>, Error> {
        let progress: &mut Progress = &mut self.progress;
        progress.check_search(&game)?;
        Ok(Search { progress, game })
    }

    /// Starts a search that has no fingerprint, so that [`resume`](Self::resume) does not know it.
    #[inline(always)] // A copy of the position would add a third to the stack.
    pub(super) fn start_unchecked<'a>(
        &'a mut self,
        game: Game<'a>,
        position: Position,
        budget: u32,
    ) -> Search<'a> {
        let progress: &mut Progress = &mut self.progress;
        progress.fingerprint = NO_GAME;
        progress.start(&game, position.pile(), State::of(position), budget);
        Search { progress, game }
    }
}

impl<const WINDOW: usize> Default for Solver<WINDOW> {
    fn default() -> Self {
        Self::new()
    }
}
