//! Proving that the rows repeat, by Brent's method.
//!
//! The next row depends only on the window and the parity of the pile. So when
//! a whole window recurs an even number of piles later, all that follows recurs too. The watch
//! copies the window at each power of two, and compares later windows with the copy. A rolling
//! hash only spares it the comparisons that must fail; it never accepts a period.

use super::{row::Row, sweep::Sweep};

/// The window at pile `start` recurs every `length` piles. The length is even.
#[derive(Clone, Copy, Debug)]
pub(super) struct Period {
    pub(super) start: u32,
    pub(super) length: u32,
}

impl Period {
    /// The pile in `start..start + length` that plays like `pile`, which is at least `start`.
    #[inline(never)]
    pub(super) fn fold(self, pile: u64) -> u32 {
        // Long division, because `%` on a `u64` costs a Cortex-M0 1.4 KB of flash. The length is
        // below 2^31, so the doubled remainder fits.
        let mut dividend = pile - u64::from(self.start);
        let mut remainder = 0;
        for _ in 0..u64::BITS {
            remainder = 2 * remainder + (dividend >> (u64::BITS - 1)) as u32;
            dividend <<= 1;
            if remainder >= self.length {
                remainder -= self.length;
            }
        }
        self.start + remainder
    }
}

/// Steps a sweep, and watches for its window to recur.
#[derive(Debug)]
pub(super) struct Watch {
    /// The pile whose window is saved; 0 until there is one.
    mark: u32,
    /// The period's length; 0 until it is proved.
    length: u32,
    hash: u32,
    mark_hash: u32,
    /// The factor that a row has in the hash when it leaves the window.
    leaving: u32,
}

/// Unit tests and fuzzers get a hash that often collides, so that they try the comparison too.
const HASH_FACTOR: u32 = if cfg!(any(test, fuzzing)) {
    1
} else {
    0x9E37_79B1
};

impl Watch {
    pub(super) const fn new() -> Self {
        Self {
            mark: 0,
            length: 0,
            hash: 0,
            mark_hash: 0,
            leaving: 0,
        }
    }

    pub(super) fn period(&self) -> Option<Period> {
        let (start, length) = (self.mark, self.length);
        (length != 0).then_some(Period { start, length })
    }

    pub(super) fn start(&mut self, sweep: &Sweep) {
        *self = Self {
            leaving: 1,
            ..Self::new()
        };
        for distance in (1..sweep.len() + 1).rev() {
            self.hash = appended(self.hash, sweep.row_back(distance));
            self.leaving = self.leaving.wrapping_mul(HASH_FACTOR);
        }
    }

    /// Computes the sweep's next row, and gives the period if the window after it is a repeat.
    #[inline(always)]
    pub(super) fn step(&mut self, sweep: &mut Sweep, takes: &[u16]) -> Option<Period> {
        let oldest = u32::from(sweep.row_back(sweep.len()).0);
        sweep.advance(takes, sweep.pile + 1);
        let longer = appended(self.hash, sweep.row_back(1));
        self.hash = longer.wrapping_sub(oldest.wrapping_mul(self.leaving));

        let (start, length) = (self.mark, sweep.pile - self.mark);
        if self.hash == self.mark_hash
            && start != 0
            && length % 2 == 0
            && sweep.window_is_as_saved()
        {
            self.length = length;
            return self.period();
        }
        if sweep.pile.is_power_of_two() {
            sweep.save_window();
            (self.mark, self.mark_hash) = (sweep.pile, self.hash);
        }
        None
    }
}

fn appended(hash: u32, row: Row) -> u32 {
    hash.wrapping_mul(HASH_FACTOR).wrapping_add(row.0.into())
}

#[cfg(test)]
mod tests {
    use crate::balls::{Game, JudgeSolver, Position, Rule, walk::Walk};

    #[test]
    fn a_colliding_hash_never_passes_for_a_period() {
        let (game, mut solver) = (
            Game::new(&[1, 7, 88], Rule::Odd).unwrap(),
            JudgeSolver::new(),
        );
        solver.solve(game, Position::start(u64::MAX), 9000).unwrap();
        let walk: &Walk = &solver.walk;
        assert_eq!(walk.period().map(|period| period.length), Some(4048));
    }
}
