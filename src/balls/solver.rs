//! The least-RAM way: one sweep for the value and the best move.

use core::task::Poll;

use super::progress::{Progress, Task};
use super::{Answer, Error, Game, Position, ring::Cells, row::State, short_piles};
use crate::Outcome;

/// Working memory for solving games whose takes are at most `WINDOW`: a byte for each.
#[derive(Debug)]
pub struct Solver<const WINDOW: usize> {
    pub(super) progress: Progress<Cells<WINDOW>>,
}

impl<const WINDOW: usize> Solver<WINDOW> {
    /// A solver, for any number of games in turn.
    pub const fn new() -> Self {
        const { assert!(matches!(WINDOW, 1..=65_535), "a window is 1 to 65,535") };
        let progress = Progress::new();
        Self { progress }
    }

    /// The value and the best move of a position. A take above `WINDOW` is [`Error::WindowFull`].
    ///
    /// A pile up to `budget` is always answered. A larger one is answered if the game's period
    /// shows within the first `budget` piles, and then costs at most half as many again. If not, it
    /// is [`Error::BudgetSpent`].
    pub fn solve(
        &mut self,
        game: Game<'_>,
        position: Position,
        budget: u32,
    ) -> Result<Answer, Error> {
        self.start(game, position, budget).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices, in place of any other.
    #[inline]
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position, budget: u32) -> Search<'a> {
        let progress: &mut Progress = &mut self.progress;
        (progress.goal, progress.states) = (position.pile(), State::before_and_after(position));
        progress.end = budget;
        progress.start(game.takes, game.rule(), Task::Sweep);
        Search { progress, game }
    }

    /// Takes up an unfinished search, so that a struct can own a solver and run a slice a call.
    ///
    /// Give it the same rule and takes, in the same order. Others are [`Error::GameChanged`], but
    /// for odds of 1 in 2^32, and the search can still resume.
    #[inline]
    pub fn resume<'a>(&'a mut self, game: Game<'a>) -> Result<Search<'a>, Error> {
        let progress: &mut Progress = &mut self.progress;
        if !matches!(progress.task, Task::Sweep | Task::FindPeriod) {
            return Err(Error::NotStarted);
        }
        game.check_fingerprint(progress.fingerprint)?;
        Ok(Search { progress, game })
    }

    /// The values that [`solve`](Self::solve) gives the openings of several piles, in two passes.
    ///
    /// ```
    /// use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Rule};
    ///
    /// let game = Game::new(&[1, 2, 3], Rule::Odd)?;
    /// let values = JudgeSolver::new().values(game, [1, 2, 3, 4, 5], DEFAULT_BUDGET)?;
    /// assert_eq!(values.map(|value| value.symbol()), ['+', '0', '+', '0', '-']);
    /// # Ok::<(), plywise::balls::Error>(())
    /// ```
    pub fn values<const PILES: usize>(
        &mut self,
        game: Game<'_>,
        piles: [u64; PILES],
        budget: u32,
    ) -> Result<[Outcome; PILES], Error> {
        self.progress.task = Task::None;
        let needed = game.extreme_takes().1.into();
        if needed > WINDOW {
            return Err(Error::WindowFull { needed });
        }
        // The kernel's kilobyte of stack is too much for a chip. A PC runs both ways.
        if usize::BITS >= 64
            && piles.iter().all(|&pile| pile <= budget.into())
            && let Some(values) = short_piles::values(game, piles)
        {
            return Ok(values);
        }
        let mut values = [Outcome::Draw; PILES];
        for parity in [0, 1] {
            let open = piles.map(|pile| (pile % 2 == parity).then_some(pile));
            let largest = open.iter().flatten().max().unwrap_or(&0);
            let search = self.start(game, Position::start(*largest), budget);
            search.finish_each(open, &mut values)?;
        }
        Ok(values)
    }
}

impl<const WINDOW: usize> Default for Solver<WINDOW> {
    fn default() -> Self {
        Self::new()
    }
}

/// A solve in progress. After it is dropped, [`Solver::resume`] can take it up again.
#[derive(Debug)]
#[must_use = "a search does nothing until it is run or finished"]
pub struct Search<'a> {
    progress: &'a mut Progress,
    game: Game<'a>,
}

impl Search<'_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    #[inline(always)]
    pub fn run(&mut self, work: u32) -> Poll<()> {
        let Self { progress, game } = self;
        let stop = progress.end.min(progress.sweep.pile().saturating_add(work));
        if let Some(period) = progress.advance(game.takes, stop) {
            progress.end = period.reduce(progress.goal);
            progress.goal = progress.end.into();
        }
        if progress.sweep.pile() < progress.end {
            return Poll::Pending;
        }
        Poll::Ready(())
    }

    /// Does whatever work is left, and gives the result of [`Solver::solve`].
    #[inline(always)]
    pub fn finish(mut self) -> Result<Answer, Error> {
        while self.progress.sweep.pile() < self.progress.end {
            _ = self.run(u32::MAX);
        }
        self.progress.task = Task::None;
        self.progress.sweep.check_room(&self.game)?;
        if self.progress.goal > self.progress.sweep.pile().into() {
            return Err(Error::BudgetSpent);
        }
        Ok(self.progress.answer(self.game.takes))
    }

    /// Finishes a search for the largest of the `open` piles, and values each as it passes.
    fn finish_each<const PILES: usize>(
        self,
        mut open: [Option<u64>; PILES],
        values: &mut [Outcome; PILES],
    ) -> Result<(), Error> {
        let Self { progress, game } = self;
        while let Some(&nearest) = open.iter().flatten().min() {
            let stop = nearest.min(progress.end.into()) as u32;
            if let Some(period) = progress.advance(game.takes, stop) {
                open = open.map(|pile| Some(period.reduce(pile?).into()));
                progress.end = u32::MAX;
                continue;
            }
            if nearest > stop.into() {
                progress.task = Task::None;
                return Err(Error::BudgetSpent);
            }
            let answer = progress.answer(game.takes);
            for (pile, value) in open.iter_mut().zip(&mut *values) {
                if pile.take_if(|pile| *pile == nearest).is_some() {
                    *value = answer.value;
                }
            }
        }
        progress.task = Task::None;
        Ok(())
    }
}
