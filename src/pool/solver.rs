//! The least-RAM way: one sweep for the value and the best move.

use core::task::Poll;

use heapless::Deque;

use super::{
    Answer, Cell, Error, Game, Position,
    sweep::{Span, Sweep},
};

/// Working memory for solving: `WINDOW` pairs of `C`.
///
/// A `WINDOW` of the largest step is always enough, and so is twice the count of numbers. A solve
/// takes time in proportion to the numbers above the previous pick, whatever the steps.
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
    window: Deque<Span<C>, WINDOW>,
}

impl<const WINDOW: usize, C: Cell> Solver<WINDOW, C> {
    /// A solver, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            window: Deque::new(),
        }
    }

    /// The value and the best move of a position.
    ///
    /// # Errors
    ///
    /// [`Error::WindowFull`] or [`Error::NumberTooLarge`] if the game does not fit this solver.
    pub fn solve(&mut self, game: Game<'_>, position: Position) -> Result<Answer, Error> {
        self.start(game, position).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices.
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position) -> Search<'a, C> {
        Search {
            sweep: self.sweep(game, position),
            reach: position.last().saturating_add(game.steps().max()),
            answer: Answer::ENDED,
        }
    }

    pub(super) fn sweep<'a>(&'a mut self, game: Game<'a>, from: Position) -> Sweep<'a, C> {
        Sweep::new(self.window.as_mut_view(), game, from)
    }
}

impl<const WINDOW: usize, C: Cell> Default for Solver<WINDOW, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// A solve in progress. Dropping it abandons the solve.
///
/// ```
/// # use plywise::pool::{Game, JudgeSolver, Position, Steps};
/// # let game = Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?;
/// # let feed_watchdog = || ();
/// let mut solver = JudgeSolver::new();
/// let mut search = solver.start(game, Position::start());
/// while search.run(100).is_pending() {
///     feed_watchdog();
/// }
/// assert_eq!(search.finish()?.value, -3);
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "a search does nothing until it is run or finished"]
pub struct Search<'a, C: Cell = i32> {
    sweep: Sweep<'a, C>,
    /// The largest pick that the steps allow from the position.
    reach: i32,
    answer: Answer,
}

impl<C: Cell> Search<'_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    ///
    /// Besides those numbers, a slice passes at most once over the window and the bitmap.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        for _ in 0..work {
            match self.sweep.next() {
                Some(candidate) if candidate.pick <= self.reach => self.answer.consider(candidate),
                Some(_) => {}
                None => return Poll::Ready(()),
            }
        }
        Poll::Pending
    }

    /// Does whatever work is left, and gives the answer.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn finish(mut self) -> Result<Answer, Error> {
        while self.run(u32::MAX).is_pending() {}
        self.sweep.error.map_or(Ok(self.answer), Err)
    }
}
