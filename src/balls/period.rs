//! Proving that the rows repeat, by Brent's method.
//!
//! The next row depends only on the window of rows before it and the parity of the pile. So when a
//! whole window recurs an even number of piles later, all that follows recurs too. Under a rule
//! that ignores the balls held, the parity has no effect, and any number of piles will do.
//!
//! The search marks each pile that is a power of two, and compares later windows with the mark's. A
//! rolling hash only spares it the comparisons that must fail; it never accepts a period.

use super::{Rule, row::Step};
use crate::division::divide;

/// The window at pile `start` recurs every `length` piles.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Period {
    pub(super) start: u32,
    pub(super) length: u32,
}

impl Period {
    /// The pile in `start..start + length` that plays like `pile`.
    pub(super) const fn reduce(self, pile: u64) -> u32 {
        debug_assert!(pile >= self.start as u64);
        self.start + divide(pile - self.start as u64, self.length).remainder
    }
}

/// Whether the mark's window, recurring at `pile`, proves a period. A mark is even.
pub(super) const fn parity_allows(pile: u32, rule: Rule) -> bool {
    pile.is_multiple_of(2) || matches!(rule, Rule::Last | Rule::Misere)
}

/// How many rows of a window a slice with this much `work` may save or compare, in a ring or in a line.
/// The rest wait for the next slice, so that no slice grows with the largest take. The contest's
/// windows never have to wait.
pub(super) const fn rows_at_once(work: u32) -> u32 {
    if work > 128 { work } else { 128 }
}

const HASH_FACTOR: u32 = 0x9E37_79B1;

/// Says when to compare windows. Its owner has the rows, and compares them.
#[derive(Debug)]
pub(super) struct PeriodSearch {
    /// The latest marked pile, or 0 until there is one.
    mark: u32,
    mark_hash: u32,
    hash: u32,
    /// The factor that a row has in the hash when it leaves the window.
    leaving_factor: u32,
}

impl PeriodSearch {
    /// A placeholder of all zeros, so that a `static` solver or table costs no flash.
    pub(super) const UNSET: Self = Self {
        mark: 0,
        mark_hash: 0,
        hash: 0,
        leaving_factor: 0,
    };

    /// Starts a search beside a sweep that is at pile 0.
    pub(super) const fn start(window: u16) -> Self {
        Self {
            leaving_factor: HASH_FACTOR.wrapping_pow(window as u32),
            ..Self::UNSET
        }
    }

    /// Follows a step to `pile`, and says whether the window may be the mark's again.
    pub(super) const fn may_repeat(&mut self, pile: u32, smallest_take: u16, step: Step) -> bool {
        // The bits are negated, so that the unreachable rows of the first window hash to 0.
        let entering = !step.entering.bits as u32;
        let leaving = !step.leaving.bits as u32;
        let longer = self.hash.wrapping_mul(HASH_FACTOR).wrapping_add(entering);
        self.hash = longer.wrapping_sub(self.leaving_factor.wrapping_mul(leaving));
        // Real collisions are too rare to try the comparison, so the fuzzers and the tests get some, in
        // half of the games. Benchmarks share the tests' features, but have no debug assertions.
        let is_under_test = cfg!(all(feature = "colliding-hashes", debug_assertions));
        let collides = is_under_test && smallest_take % 2 == 1 && pile < 4096;
        (self.hash == self.mark_hash || collides) && self.mark != 0
    }

    /// Gives the period from the mark to `pile`.
    pub(super) const fn period_to(&self, pile: u32) -> Period {
        Period {
            start: self.mark,
            length: pile - self.mark,
        }
    }

    /// Marks `pile` if it is due, and says whether it was. Ended games are outside any period.
    pub(super) const fn mark(&mut self, pile: u32, smallest_take: u16) -> bool {
        let is_due = pile.is_power_of_two() && pile > smallest_take as u32 && pile > self.mark;
        if is_due {
            self.mark = pile;
            self.mark_hash = self.hash;
        }
        is_due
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
        assert!(Table::<8143>::new().solve(game, huge).is_err());
        assert!(Table::<8144>::new().solve(game, huge).is_ok());
    }
}
