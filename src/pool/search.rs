//! Driving the sweep, or the dense kernel, down to a position, in slices.

use core::task::Poll;

use super::window::{Spans, SpansView};
use super::{Answer, Cell, Error, Game, dense, sweep::Sweep};

/// All that a search needs in order to go on, except for its game.
#[derive(Debug)]
pub(super) struct Progress<S: ?Sized> {
    /// The game's fingerprint, while there is a search to resume.
    pub(super) fingerprint: Option<u32>,
    stage: Stage,
    /// The best of the legal picks that the sweep has passed.
    answer: Answer,
    pub(super) sweep: Sweep<S>,
}

/// The `repr` keeps a new solver's bytes zero.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
enum Stage {
    Done,
    Sweeping,
    Dense,
    Failed(Error),
}

impl<C: Cell, const WINDOW: usize> Progress<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            fingerprint: None,
            stage: Stage::Done,
            answer: Answer::ENDED,
            sweep: Sweep::new(),
        }
    }
}

impl<C: Cell> Progress<SpansView<C>> {
    pub(super) fn start(&mut self, game: &Game<'_>, last: i32) {
        self.answer = Answer::ENDED;
        self.sweep.start(game, last);
        self.stage = match dense::start(&mut self.sweep, game) {
            true => Stage::Dense,
            false => Stage::Sweeping,
        };
    }

    /// Whether a search of the game with this fingerprint is in progress.
    pub(super) fn check_search(&self, fingerprint: u32) -> Result<(), Error> {
        if self.fingerprint.ok_or(Error::NotStarted)? != fingerprint {
            return Err(Error::GameChanged);
        }
        Ok(())
    }

    #[inline] // A default release then has the whole sweep in one function, in less flash.
    pub(super) fn run(&mut self, game: &Game<'_>, work: u32) -> Poll<()> {
        match self.stage {
            Stage::Sweeping => self.run_sweep(game, work),
            Stage::Dense => dense::run(&mut self.sweep, game, work).map(|answer| {
                self.answer = answer;
                self.stage = Stage::Done;
            }),
            Stage::Done | Stage::Failed(_) => Poll::Ready(()),
        }
    }

    #[inline(never)] // Beside `run`, it would make a jump table, which no call graph can follow.
    pub(super) fn conclude(&mut self) -> Result<Answer, Error> {
        self.fingerprint = None;
        match self.stage {
            Stage::Failed(error) => Err(error),
            _ => Ok(self.answer),
        }
    }

    #[inline] // As for `run`.
    fn run_sweep(&mut self, game: &Game<'_>, work: u32) -> Poll<()> {
        for _ in 0..work {
            self.stage = match self.sweep.step(game) {
                Ok(Some(step)) => {
                    self.answer
                        .consider_if_legal(step, self.sweep.last, self.sweep.steps);
                    continue;
                }
                Ok(None) => Stage::Done,
                Err(error) => Stage::Failed(error),
            };
            return Poll::Ready(());
        }
        Poll::Pending
    }
}

/// A solve in progress, from [`Solver::start`](super::Solver::start). The progress is kept in the
/// solver, so [`Solver::resume`](super::Solver::resume) can give back a search that was dropped.
#[derive(Debug)]
#[must_use = "a search does nothing until it is run or finished"]
pub struct Search<'a, C: Cell = i32> {
    pub(super) progress: &'a mut Progress<SpansView<C>>,
    pub(super) game: Game<'a>,
}

impl<C: Cell> Search<'_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    ///
    /// Besides those numbers, a slice passes at most once over the window and the bitmap.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        self.progress.run(&self.game, work)
    }

    /// Does whatever work is left, and gives the value and the best move.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`](super::Solver::solve).
    #[inline(always)] // A call would copy the search, in stack and flash.
    pub fn finish(mut self) -> Result<Answer, Error> {
        while self.run(u32::MAX).is_pending() {}
        self.progress.conclude()
    }
}
