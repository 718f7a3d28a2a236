//! Proving that the rows repeat, by Brent's method.
//!
//! The next row depends only on the window of rows before it and the parity of the pile. So when a
//! whole window recurs an even number of piles later, all that follows recurs too. The search marks
//! each pile that is a power of two, and compares later windows with the mark's. A rolling hash
//! only spares it the comparisons that must fail; it never accepts a period.

use super::row::Row;
use crate::division::divide;

/// The window at pile `start` recurs every `length` piles. The length is even.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Period {
    pub(super) start: u32,
    pub(super) length: u32,
}

impl Period {
    /// The pile in `start..start + length` that plays like `pile`, which is at least `start`.
    pub(super) const fn reduce(self, pile: u64) -> u32 {
        self.start + divide(pile - self.start as u64, self.length).1
    }

    /// The same period from as early as it holds, among rows that reach the end of its first cycle.
    pub(super) const fn earliest(mut self, rows: &[Row], extreme_takes: (u16, u16)) -> Self {
        let (smallest_take, before_window) = (extreme_takes.0 as u32, extreme_takes.1 as u32 + 1);
        while self.start > smallest_take
            && Row::back(rows, self.start, before_window).0
                == Row::back(rows, self.start + self.length, before_window).0
        {
            self.start -= 1;
        }
        self
    }
}

/// Unit tests and fuzzers get a hash that often collides, so that they try the comparison too.
const HASH_FACTOR: u32 = if cfg!(any(test, fuzzing)) {
    1
} else {
    0x9E37_79B1
};

/// Says when to compare windows. Its owner has the rows, and compares them.
#[derive(Debug)]
pub(super) struct PeriodSearch {
    /// 0 until there is one.
    mark: u32,
    mark_hash: u32,
    hash: u32,
    /// The factor that a row has in the hash when it leaves the window.
    leaving_factor: u32,
}

impl PeriodSearch {
    pub(super) const IDLE: Self = Self {
        mark: 0,
        mark_hash: 0,
        hash: 0,
        leaving_factor: 0,
    };

    /// For a sweep at pile 0.
    pub(super) const fn start(&mut self, window: u16) {
        (self.mark, self.hash, self.leaving_factor) = (0, 0, 1);
        let mut rows = window;
        while rows > 0 {
            self.leaving_factor = self.leaving_factor.wrapping_mul(HASH_FACTOR);
            rows -= 1;
        }
    }

    /// Follows the window to `pile`, and says whether it may be the mark's again.
    #[inline(always)]
    pub(super) const fn may_repeat(&mut self, pile: u32, [entering, leaving]: [Row; 2]) -> bool {
        // Negated, so that the unreachable rows of the first window hash to 0.
        let (entering, leaving) = (!entering.0 as u32, !leaving.0 as u32);
        let longer = self.hash.wrapping_mul(HASH_FACTOR).wrapping_add(entering);
        self.hash = longer.wrapping_sub(self.leaving_factor.wrapping_mul(leaving));
        // A mark is even.
        self.hash == self.mark_hash && pile.is_multiple_of(2) && self.mark != 0
    }

    /// The period from the mark to `pile`.
    pub(super) const fn period_to(&self, pile: u32) -> Period {
        let (start, length) = (self.mark, pile - self.mark);
        Period { start, length }
    }

    /// Marks `pile` if it is due, and says whether it was. Ended games are outside any period.
    #[inline(always)]
    pub(super) const fn mark(&mut self, pile: u32, smallest_take: u32) -> bool {
        let is_due = pile & (pile - 1) == 0 && pile > smallest_take;
        if is_due {
            (self.mark, self.mark_hash) = (pile, self.hash);
        }
        is_due
    }

    /// [`may_repeat`](Self::may_repeat) and [`mark`](Self::mark) for an owner that keeps every row.
    pub(super) const fn after_last(
        &mut self,
        rows: &[Row],
        (smallest_take, largest_take): (u16, u16),
    ) -> Option<Period> {
        let (pile, window) = (rows.len() as u32, largest_take as u32);
        let ends = [Row::back(rows, pile, 1), Row::back(rows, pile, window + 1)];
        if self.may_repeat(pile, ends) {
            let period = self.period_to(pile);
            let mut distance = window;
            while distance > 0
                && Row::back(rows, pile, distance).0 == Row::back(rows, period.start, distance).0
            {
                distance -= 1;
            }
            if distance == 0 {
                return Some(period);
            }
        }
        self.mark(pile, smallest_take as u32);
        None
    }
}

#[cfg(test)]
mod tests {
    use crate::balls::{Error, Game, JudgeSolver, Position, Rule, Table};

    /// The window of pile 4,096 is the first to recur, 4,048 piles later.
    #[test]
    fn a_colliding_hash_never_passes_for_a_period() {
        let game = Game::new(&[1, 7, 88], Rule::Odd).unwrap();
        let (huge, mut solver) = (Position::start(u64::MAX), JudgeSolver::new());
        assert_eq!(solver.solve(game, huge, 8143), Err(Error::BudgetSpent));
        assert!(solver.solve(game, huge, 8144).is_ok());
        assert!(Table::<8143>::new().solve(&mut solver, game, huge).is_err());
        assert!(Table::<8144>::new().solve(&mut solver, game, huge).is_ok());
    }
}
