//! The least-RAM way: one sweep for the value and the best move.

use super::window::{Spans, SpansView};
use super::{Answer, Cell, Error, Game, Position, Search, search::Progress};

/// Working memory for solving: `WINDOW` pairs of `C`.
///
/// A `WINDOW` of the largest step is always enough. A `WINDOW` of twice the count of numbers is
/// enough too. With a `WINDOW` of 64 or more, a dense bitmap is solved by a faster method.
///
/// A solve takes time in proportion to the numbers above the previous pick, whatever the steps.
///
/// ```
/// use plywise::pool::{Game, Position, Solver, Steps};
///
/// let game = Game::sorted(Steps::new(1, i32::MAX)?, &[7, 2_000_000_000])?;
/// let answer = Solver::<4>::new().solve(game, Position::start())?;
/// assert_eq!(answer.best, Some(2_000_000_000));
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver<const WINDOW: usize, C: Cell = i32> {
    pub(super) progress: Progress<Spans<C, WINDOW>>,
}

impl<const WINDOW: usize, C: Cell> Solver<WINDOW, C> {
    /// Makes a solver, which can serve any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        let progress = Progress::new();
        Self { progress }
    }

    /// The value and the best move of a position.
    ///
    /// # Errors
    ///
    /// [`Error::WindowFull`] if the window fills up, and [`Error::NumberTooLarge`] if a number from
    /// the previous pick plus the smallest step upwards does not fit `C`.
    #[inline] // In a default release, a call would add a twentieth to the stack.
    pub fn solve(&mut self, game: Game<'_>, position: Position) -> Result<Answer, Error> {
        // It cannot be resumed, so it needs no fingerprint.
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        progress.start(&game, position.last());
        Search { progress, game }.finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices. It abandons any search
    /// that is in progress.
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position) -> Search<'a, C> {
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        progress.fingerprint = Some(game.fingerprint());
        progress.start(&game, position.last());
        Search { progress, game }
    }

    /// Gives back the unfinished search. A struct that owns a solver can call this each time that it
    /// runs a slice.
    ///
    /// To recognise the game, each call hashes a bitmap. A sorted game carries its hash already.
    ///
    /// ```
    /// use plywise::pool::{Game, JudgeSolver, Position, Steps};
    ///
    /// let game = Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?;
    /// let mut solver = JudgeSolver::new();
    /// assert!(solver.start(game, Position::start()).run(2).is_pending());
    /// assert_eq!(solver.resume(game)?.finish()?.value, -3);
    /// # Ok::<(), plywise::pool::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotStarted`] if no search is in progress. [`Error::GameChanged`] if the steps or the
    /// numbers differ, or if one pool is a bitmap and the other is sorted. The search can then still
    /// be resumed with its own game.
    ///
    /// The games are compared by their [fingerprints](crate#recognising-a-game).
    pub fn resume<'a>(&'a mut self, game: Game<'a>) -> Result<Search<'a, C>, Error> {
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        progress.check_search(game.fingerprint())?;
        Ok(Search { progress, game })
    }
}

impl<const WINDOW: usize, C: Cell> Default for Solver<WINDOW, C> {
    fn default() -> Self {
        Self::new()
    }
}
