//! Proving that the rows repeat, by Brent's method.
//!
//! Once a take fits, the next row depends only on the window and the parity of the pile. So when
//! a whole window recurs an even number of piles later, all that follows recurs too. The watch
//! copies the window at each power of two, and compares later windows with the copy. A rolling
//! hash only spares it the comparisons that must fail; it never accepts a period.

use heapless::VecView;

use super::{
    row::Row,
    sweep::{Sweep, blank_window},
};

/// The window at pile `start` recurs every `length` piles. The length is even.
#[derive(Clone, Copy, Debug)]
pub(super) struct Period {
    pub(super) start: u32,
    pub(super) length: u32,
}

impl Period {
    /// The pile in `start..start + length` that plays like `pile`, which is at least `start`.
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

/// Steps a sweep from pile 0, and watches for its window to recur.
#[derive(Debug)]
pub(super) struct Watch<'a> {
    /// The window at pile `mark`, newest row first.
    copy: &'a mut [Row],
    /// 0 until the first copy.
    mark: u32,
    mark_hash: u32,
    hash: u32,
    /// The factor that a row has in the hash when it leaves the window.
    leaving: u32,
}

const HASH_FACTOR: u32 = 0x9E37_79B1;

impl<'a> Watch<'a> {
    pub(super) fn new(memory: &'a mut VecView<Row>, sweep: &Sweep<'_>) -> Option<Self> {
        Some(Self {
            copy: blank_window(memory, sweep.len())?,
            mark: 0,
            mark_hash: 0,
            hash: 0,
            leaving: (0..sweep.len()).fold(1, |power, _| HASH_FACTOR.wrapping_mul(power)),
        })
    }

    /// Computes the sweep's next row, and gives the period if the window after it is a repeat.
    #[inline(always)]
    pub(super) fn step(&mut self, sweep: &mut Sweep<'_>) -> (Row, Option<Period>) {
        // Negated, so that the blank window's hash is 0.
        let term = |row: Row| u32::from(!row.0);
        let left = term(sweep.row_back(sweep.len())).wrapping_mul(self.leaving);
        let row = sweep.step();
        let kept = self.hash.wrapping_mul(HASH_FACTOR).wrapping_sub(left);
        self.hash = kept.wrapping_add(term(row));

        if self.hash == self.mark_hash
            && let Some(period) = self.repeat(sweep)
        {
            return (row, Some(period));
        }
        if sweep.pile.is_power_of_two() && sweep.has_moves() {
            self.copy_window(sweep);
        }
        (row, None)
    }

    fn repeat(&self, sweep: &Sweep<'_>) -> Option<Period> {
        let (start, length) = (self.mark, sweep.pile - self.mark);
        let mut rows = self.copy.iter().enumerate();
        let repeats =
            start != 0 && length % 2 == 0 && rows.all(|(age, &row)| row == sweep.row_back(age + 1));
        repeats.then_some(Period { start, length })
    }

    fn copy_window(&mut self, sweep: &Sweep<'_>) {
        for (age, row) in self.copy.iter_mut().enumerate() {
            *row = sweep.row_back(age + 1);
        }
        self.mark = sweep.pile;
        self.mark_hash = self.hash;
    }
}
