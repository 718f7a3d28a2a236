//! Taking a sweep to a pile of any size, within a budget.

use super::{
    Answer, Error,
    answer::Parities,
    period::{Period, Watch},
    sweep::Sweep,
};

/// A sweep that skips whole periods once it has proved one.
#[derive(Debug)]
pub(super) struct Walk<'a> {
    pub(super) sweep: Sweep<'a>,
    /// `None` when the period is already proved, or is not worth looking for.
    pub(super) watch: Option<Watch<'a>>,
    pub(super) budget: u32,
}

impl Walk<'_> {
    /// Computes at most `work` rows towards a pile. On proving a period it stops, and goes back
    /// to that period's start: the caller must fold its piles.
    pub(super) fn advance(&mut self, pile: u64, work: u32) -> Option<Period> {
        let stop = self.goal(pile).min(self.sweep.pile.saturating_add(work));
        if let Some(watch) = &mut self.watch {
            while self.sweep.pile < stop {
                if let (_, Some(period)) = watch.step(&mut self.sweep) {
                    self.sweep.pile = period.start;
                    self.watch = None;
                    return Some(period);
                }
            }
        }
        while self.sweep.pile < stop {
            self.sweep.step();
        }
        None
    }

    /// Whether the walk is at the pile, or at the end of its budget.
    pub(super) fn has_arrived(&self, pile: u64) -> bool {
        self.sweep.pile == self.goal(pile)
    }

    /// The answer for the pile, after arriving.
    pub(super) fn answer(&self, pile: u64, parities: Parities) -> Result<Answer, Error> {
        let sweep = &self.sweep;
        if pile != sweep.pile.into() {
            return Err(Error::BudgetSpent);
        }
        Ok(parities.answer(sweep.game, pile, |take| sweep.row_back(take.into())))
    }

    fn goal(&self, pile: u64) -> u32 {
        pile.min(self.budget.into()) as u32
    }
}
