//! Driving the sweep towards a pile, with or without a search for its period.
//!
//! All of that state is in the caller's solver, and is set up in place. The inlining is what keeps
//! the deepest stack of a Cortex-M0 smallest.

use super::period::{Period, PeriodSearch};
use super::ring::{Cells, CellsView};
use super::{Answer, Game, Rule, row::State, sweep::Sweep};

/// Looking for a period slows every row. Up to this pile a search does not risk that.
const SHORT_PILE: u32 = 1024;

/// All that a search or a fill needs in order to go on, but for its game.
#[derive(Debug)]
pub(super) struct Progress<C: ?Sized = CellsView> {
    /// The pile to stop at: the goal, or the end of the budget.
    pub(super) end: u32,
    /// The pile to answer, less any whole periods that have been proved.
    pub(super) goal: u64,
    pub(super) states: [State; 2],
    pub(super) task: Task,
    pub(super) fingerprint: u32,
    pub(super) period_search: PeriodSearch,
    pub(super) sweep: Sweep<C>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    None,
    Sweep,
    FindPeriod,
    FillTable,
}

impl<const WINDOW: usize> Progress<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            end: 0,
            goal: 0,
            states: [State::UNSET; 2],
            task: Task::None,
            fingerprint: 0,
            period_search: PeriodSearch::IDLE,
            sweep: Sweep::new(),
        }
    }
}

impl Progress {
    /// Goes to pile 0, for a `goal` that is set, and a budget in `end`.
    #[inline(never)]
    pub(super) fn start(&mut self, takes: &[u16], rule: Rule, task: Task) {
        let game = Game::assume_valid(takes, rule);
        self.task = task;
        self.fingerprint = game.fingerprint();
        self.sweep.start(&game);
        // Ended games need no search, so they are outside the budget. With no room, it stops.
        self.end = self.end.max(self.sweep.smallest_take());
        if self.sweep.ring.len() == 0 {
            self.end = 0;
        }
        let is_far = self.goal > self.end.into();
        if !is_far {
            self.end = self.goal as u32;
        }
        if task == Task::Sweep && (is_far || self.end > SHORT_PILE) {
            self.task = Task::FindPeriod;
        }
        if self.task != Task::Sweep {
            self.period_search.start(self.sweep.ring.len());
        }
    }

    /// The answer for the pile that the sweep has reached.
    #[inline(never)]
    pub(super) fn answer(&self, takes: &[u16]) -> Answer {
        let (pile, ring) = (self.sweep.pile(), &self.sweep.ring);
        let row_after = |take| ring.back(take);
        Answer::of(takes, pile, self.states, row_after, || ring.back(0))
    }

    /// Sweeps to `stop`. On proving a period, it goes back to that period's start instead.
    #[inline(always)]
    pub(super) fn advance(&mut self, takes: &[u16], stop: u32) -> Option<Period> {
        let lookups = self.sweep.lookups(takes);
        if self.task == Task::Sweep && lookups.len() <= 2 {
            self.sweep.leap(lookups, stop);
            return None;
        }
        if !self.step_to(lookups, stop) {
            return None;
        }
        let period = self.period_search.period_to(self.sweep.pile());
        self.sweep.rewind(period.start);
        self.task = Task::Sweep;
        Some(period)
    }

    /// Says whether it stopped because it has proved a period.
    #[inline(never)]
    fn step_to(&mut self, lookups: &[u16], stop: u32) -> bool {
        let (sweep, search) = (&mut self.sweep, &mut self.period_search);
        let kept = self.states[0].total();
        while sweep.pile() < stop {
            let [entering, leaving] = sweep.step(lookups, kept);
            if self.task != Task::FindPeriod {
                continue;
            }
            if search.may_repeat(sweep.pile(), [entering.only(kept), leaving.only(kept)])
                && sweep.ring.is_as_saved(kept)
            {
                return true;
            }
            if search.mark(sweep.pile(), sweep.smallest_take()) {
                sweep.ring.save(kept);
            }
        }
        false
    }
}
