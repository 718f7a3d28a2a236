//! Taking a sweep to a pile of any size, within a budget.
//!
//! All of a solve's state is here, in the caller's [`Solver`](super::Solver), and is set up in
//! place. On a microcontroller, every copy of it on the stack would show. The inlining is what
//! keeps the deepest stack of a Cortex-M0 smallest.

use super::{
    Answer, Error, Position, Rule,
    answer::Parities,
    period::{Period, Watch},
    sweep::{Memory, MemoryView, Sweep},
};

/// Watching for a period slows every row. Up to this pile a solve does not risk that.
const SHORT_PILE: u32 = 1024;

/// A sweep that skips whole periods once it has proved one.
#[derive(Debug)]
pub(super) struct Walk<M: ?Sized = MemoryView> {
    /// The pile to reach. Proving a period folds it.
    pub(super) goal: u64,
    /// The pile to stop at: the goal, or the end of the budget.
    end: u32,
    parities: Parities,
    rule: Rule,
    /// False when the period is already proved, or is not worth looking for.
    pub(super) is_watching: bool,
    watch: Watch,
    pub(super) sweep: Sweep<M>,
}

impl<const WINDOW: usize> Walk<Memory<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            goal: 0,
            end: 0,
            parities: Parities::EVEN,
            rule: Rule::Odd,
            is_watching: false,
            watch: Watch::new(),
            sweep: Sweep::new(),
        }
    }
}

impl Walk {
    /// Sets the position to answer. Its pile is no smaller than any since the start.
    #[inline(always)]
    pub(super) fn aim(&mut self, position: Position, budget: u32) {
        (self.goal, self.parities) = (position.pile(), Parities::of(position));
        self.end = u32::try_from(self.goal).map_or(budget, |goal| goal.min(budget));
    }

    /// Starts towards the position that was aimed at.
    #[inline(never)]
    pub(super) fn start(&mut self, takes: &[u16], rule: Rule) {
        self.sweep.start(takes, rule);
        self.rule = rule;
        self.is_watching = false;
        if self.sweep.check_room().is_err() {
            // The walk arrives at once, and its answer is the error.
            self.end = 0;
        } else if self.goal > self.end.min(SHORT_PILE).into() {
            self.watch_for_period();
        }
    }

    pub(super) fn watch_for_period(&mut self) {
        self.is_watching = true;
        self.watch.start(&self.sweep);
    }

    /// Computes at most `work` rows. On proving a period it stops, goes back to that period's
    /// start, and folds the goal.
    #[inline(always)]
    pub(super) fn advance(&mut self, takes: &[u16], work: u32) {
        let stop = self.end.min(self.sweep.pile.saturating_add(work));
        if self.is_watching {
            self.advance_watching(takes, stop);
        } else {
            self.sweep.advance(takes, stop);
        }
    }

    #[inline(never)]
    fn advance_watching(&mut self, takes: &[u16], stop: u32) {
        while self.sweep.pile < stop {
            if let Some(period) = self.watch.step(&mut self.sweep, takes) {
                (self.sweep.pile, self.is_watching) = (period.start, false);
                self.end = period.fold(self.goal);
                self.goal = self.end.into();
                return;
            }
        }
    }

    /// The period, if a watch has just proved one.
    pub(super) fn period(&self) -> Option<Period> {
        self.watch.period()
    }

    /// Whether the walk is at its goal, or at the end of its budget.
    pub(super) fn has_arrived(&self) -> bool {
        self.sweep.pile >= self.end
    }

    /// The answer for the goal, after arriving.
    #[inline(never)]
    pub(super) fn answer(&self, takes: &[u16]) -> Result<Answer, Error> {
        self.sweep.check_room()?;
        if self.goal > self.sweep.pile.into() {
            return Err(Error::BudgetSpent);
        }
        let row_after = |take: u16| self.sweep.row_back(take.into());
        Ok(self
            .parities
            .answer(takes, self.rule, self.goal as u32, row_after))
    }
}
