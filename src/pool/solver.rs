//! The least-RAM way: one sweep for the value and the best move.

use core::task::Poll;

use super::progress::{Progress, Task};
use super::window::{Spans, SpansView};
use super::{Answer, Cell, Error, Game, Position};

/// Working memory for solving: `WINDOW` pairs of `C`.
///
/// A `WINDOW` of the largest step is always enough, and so is twice the count of numbers. A solve
/// takes time in proportion to the numbers above the previous pick, whatever the steps. From 64 on,
/// there is room for a faster way with dense bitmaps.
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
    /// A solver, for any number of games in turn.
    pub const fn new() -> Self {
        let progress = Progress::new();
        Self { progress }
    }

    /// The value and the best move of a position. A game that does not fit this solver is
    /// [`Error::WindowFull`] or [`Error::NumberTooLarge`].
    pub fn solve(&mut self, game: Game<'_>, position: Position) -> Result<Answer, Error> {
        // It cannot be resumed, so it needs no fingerprint.
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        progress.start_search(&game, position.last());
        Search { progress, game }.finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices, in place of any other.
    #[inline(always)]
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position) -> Search<'a, C> {
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        progress.fingerprint = game.fingerprint();
        progress.start_search(&game, position.last());
        Search { progress, game }
    }

    /// Takes up an unfinished search, so that a struct can own a solver and run a slice a call.
    ///
    /// Give it the same steps and numbers, in the same form. Others are [`Error::GameChanged`], but
    /// for odds of 1 in 2^32, and the search can still resume. Of a sorted slice only the length
    /// and the last number are checked: another change gives a wrong answer.
    #[inline(always)]
    pub fn resume<'a>(&'a mut self, game: Game<'a>) -> Result<Search<'a, C>, Error> {
        let progress = &mut self.progress;
        if matches!(progress.task, Task::None | Task::FillTable) {
            return Err(Error::NotStarted);
        }
        game.check_fingerprint(progress.fingerprint)?;
        Ok(Search { progress, game })
    }
}

impl<const WINDOW: usize, C: Cell> Default for Solver<WINDOW, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// A solve in progress. After it is dropped, [`Solver::resume`] can take it up again.
#[derive(Debug)]
#[must_use = "a search does nothing until it is run or finished"]
pub struct Search<'a, C: Cell = i32> {
    progress: &'a mut Progress<SpansView<C>>,
    game: Game<'a>,
}

impl<C: Cell> Search<'_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    ///
    /// Besides those numbers, a slice passes at most once over the window and the bitmap.
    #[inline(always)]
    pub fn run(&mut self, work: u32) -> Poll<()> {
        let (progress, game) = (&mut *self.progress, &{ self.game });
        let is_pending = match progress.task {
            Task::SweepDense => progress.run_dense(game, work),
            Task::Sweep => (0..work).all(|_| progress.step(game).is_some()),
            _ => false,
        };
        if is_pending {
            return Poll::Pending;
        }
        progress.task = Task::Answer;
        Poll::Ready(())
    }

    /// Does whatever work is left, and gives the result of [`Solver::solve`].
    #[inline(always)]
    pub fn finish(mut self) -> Result<Answer, Error> {
        while self.progress.task != Task::Answer {
            _ = self.run(u32::MAX);
        }
        self.progress.task = Task::None;
        self.progress.sweep.check_room()?;
        Ok(self.progress.best.answer())
    }
}
