//! A faster kernel for the judge's three takes, whose whole state fits a small chip's registers.

use core::ops::Range;

use super::{Ring, Row, after};

impl Ring {
    /// Stands for pushing the first `count` rows since the reset, unchanged.
    #[inline(always)]
    pub(in crate::balls) fn turn_to(&mut self, count: u16) {
        self.head = if count < self.len() { count } else { 0 };
    }

    /// Pushes the rows of piles in which a take fits. The third take is the largest.
    #[inline(never)]
    pub(in crate::balls) fn push_rows(&mut self, first: u16, second: u16, piles: Range<u32>) {
        // Each index starts one cell early. Moving it just before its use spares a bounds check.
        let mut first = self.index_back(first).wrapping_sub(1);
        let mut second = self.index_back(second).wrapping_sub(1);
        let mut oldest = usize::from(self.head).wrapping_sub(1);
        let len = self.cells.len();
        if len == 0 {
            return;
        }
        for pile in piles {
            (first, second, oldest) = (after(first, len), after(second, len), after(oldest, len));
            if let (Some(&first), Some(&second)) = (self.cells.get(first), self.cells.get(second))
                && let Some(cell) = self.cells.get_mut(oldest)
            {
                *cell = Row::before(cell.and(first).and(second), pile % 2 == 1);
            }
        }
        self.head = after(oldest, len) as u16;
    }
}
