//! Driving the ring sweep to a pile, in slices, and through the period if the pile is far.

use core::task::Poll;

use super::period::{Period, PeriodSearch, parity_allows, rows_at_once};
use super::ring::{Cells, CellsView, Pass, PassOutcome};
use super::{Answer, Error, Game, fingerprint::NO_GAME};
use super::{kernels::three_takes, ring_sweep::RingSweep, row::Half, state::State};

/// Looking for a period slows every row. Up to this pile a search does not risk that.
const SHORT_PILE: u32 = 1024;

/// All that a search needs in order to go on, except for its game.
#[derive(Debug)]
pub(super) struct Progress<C: ?Sized = CellsView> {
    /// The pile to answer, less any whole periods that have been proved.
    goal: u64,
    /// The game's fingerprint, or [`NO_GAME`] if there is no search to resume.
    pub(super) fingerprint: u32,
    /// The pile to stop at: the goal, or the end of the budget.
    pub(super) end: u32,
    period_search: PeriodSearch,
    state: State,
    stage: Stage,
    sweep: RingSweep<C>,
}

/// The `repr` keeps a new solver's bytes zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
enum Stage {
    NoRoom,
    Sweeping,
    SeekingPeriod,
    /// The search for a period has stopped the sweep, to save the ring or to compare it.
    InPass,
}

impl<const WINDOW: usize> Progress<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            goal: 0,
            fingerprint: NO_GAME,
            end: 0,
            period_search: PeriodSearch::UNSET,
            state: State::opening(0),
            stage: Stage::NoRoom,
            sweep: RingSweep::new(),
        }
    }
}

impl Progress {
    pub(super) fn start(&mut self, game: &Game<'_>, pile: u64, state: State, budget: u32) {
        self.goal = pile;
        self.state = state;
        if !self.sweep.start(game, Half::of(self.state)) {
            self.stage = Stage::NoRoom;
            return;
        }
        // Ended games need no search, so they are outside the budget.
        let budget = budget.max(self.sweep.smallest_take.into());
        self.end = self.goal.min(budget.into()) as u32;
        self.stage = Stage::Sweeping;
        if self.goal > budget.min(SHORT_PILE).into() {
            self.stage = Stage::SeekingPeriod;
            self.period_search = PeriodSearch::start(game.largest_take());
        }
    }

    /// Whether a search of this game is in progress.
    pub(super) fn check_search(&self, game: &Game<'_>) -> Result<(), Error> {
        if self.fingerprint == NO_GAME {
            return Err(Error::NotStarted);
        }
        if self.fingerprint != game.fingerprint() {
            return Err(Error::GameChanged);
        }
        Ok(())
    }

    #[inline(always)] // A frame of its own would add a tenth to the stack.
    pub(super) fn run(&mut self, game: &Game<'_>, work: u32) -> Poll<()> {
        if self.stage == Stage::NoRoom {
            return Poll::Ready(());
        }
        let stop = self.end.min(self.sweep.pile.saturating_add(work));
        let cells_before = self.sweep.ring.len();
        if let Some(period) = self.advance(game, stop, work) {
            self.end = period.reduce(self.goal);
            self.goal = self.end.into();
        }
        debug_assert!(self.sweep.ring.len() - cells_before <= work);
        match self.sweep.pile >= self.end && self.stage != Stage::InPass {
            true => Poll::Ready(()),
            false => Poll::Pending,
        }
    }

    pub(super) fn conclude(&mut self, game: &Game<'_>) -> Result<Answer, Error> {
        self.fingerprint = NO_GAME;
        if self.stage == Stage::NoRoom {
            let needed = game.largest_take().into();
            return Err(Error::WindowFull { needed });
        }
        if self.goal > self.sweep.pile.into() {
            return Err(Error::BudgetSpent);
        }
        Ok(self.answer(game))
    }

    /// Sweeps to `stop`. On proving a period, it goes back to that period's start instead. It also
    /// stops early if a pass over the ring is too long for a slice with this much `work`.
    #[inline(always)] // A frame of its own would add a fifth to the stack.
    pub(super) fn advance(&mut self, game: &Game<'_>, stop: u32, work: u32) -> Option<Period> {
        debug_assert!(stop >= self.sweep.pile && self.stage != Stage::NoRoom);
        if self.stage == Stage::Sweeping && three_takes::sweep(&mut self.sweep, game, stop) {
            return None;
        }
        loop {
            if self.stage == Stage::InPass {
                match self.run_pass(game, work) {
                    PassOutcome::Paused => return None,
                    PassOutcome::Same => break,
                    PassOutcome::Saved | PassOutcome::Different => {
                        self.stage = Stage::SeekingPeriod;
                    }
                }
            }
            let pass = self.step_to(game, stop)?;
            self.sweep.ring.begin_pass(pass);
            self.stage = Stage::InPass;
        }
        let period = self.period_search.period_to(self.sweep.pile);
        // That pile had the same ring, and the same parity where that matters.
        self.sweep.pile = period.start;
        self.stage = Stage::Sweeping;
        Some(period)
    }

    /// Does a slice of the pass. A ring that recurs at the wrong parity counts as different.
    #[inline(never)] // Its values would add to the frame that lies under every sweep.
    fn run_pass(&mut self, game: &Game<'_>, work: u32) -> PassOutcome {
        match self.sweep.ring.run_pass(rows_at_once(work)) {
            PassOutcome::Same if !parity_allows(self.sweep.pile, game.rule()) => {
                PassOutcome::Different
            }
            outcome => outcome,
        }
    }

    /// Takes steps up to `stop`, or until the search for a period needs a pass over the ring.
    #[inline(never)] // Its frame would add a third to the kernel's stack.
    fn step_to(&mut self, game: &Game<'_>, stop: u32) -> Option<Pass> {
        let sweep = &mut self.sweep;
        let search = &mut self.period_search;
        while sweep.pile < stop {
            if self.stage == Stage::SeekingPeriod && search.mark(sweep.pile, sweep.smallest_take) {
                return Some(Pass::Save);
            }
            let step = sweep.step(game);
            if self.stage == Stage::SeekingPeriod
                && search.may_repeat(sweep.pile, sweep.smallest_take, step)
            {
                return Some(Pass::Compare);
            }
        }
        None
    }

    /// The answer for the pile that the sweep has reached.
    pub(super) fn answer(&self, game: &Game<'_>) -> Answer {
        let row_after = |take| self.sweep.ring.back(take);
        Answer::of(game, self.sweep.pile, self.state, row_after)
    }
}

/// A solve in progress, from [`Solver::start`](super::Solver::start). The progress is kept in the
/// solver, so [`Solver::resume`](super::Solver::resume) can give back a search that was dropped.
#[derive(Debug)]
#[must_use = "a search does nothing until it is run or finished"]
pub struct Search<'a> {
    pub(super) progress: &'a mut Progress,
    pub(super) game: Game<'a>,
}

impl Search<'_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    ///
    /// To prove a period, a search copies and compares as many rows as the largest take. If those
    /// are more than 128 and more than `work`, it spreads them over further slices.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        self.progress.run(&self.game, work)
    }

    /// Does whatever work is left, and gives the value and the best move.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`](super::Solver::solve).
    pub fn finish(mut self) -> Result<Answer, Error> {
        while self.run(u32::MAX).is_pending() {}
        self.progress.conclude(&self.game)
    }
}
