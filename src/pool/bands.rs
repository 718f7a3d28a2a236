//! Solving numbers in any order with no whole bitmap: one band of them is sorted at a time.

use super::progress::{Progress, Task};
use super::{Answer, Cell, Error, Game, Position, Solver, Steps};
use super::{numbers::Numbers, window::SpansView};

const BAND_WORDS: usize = 8;
const BAND: i32 = BAND_WORDS as i32 * u32::BITS as i32;

impl<const WINDOW: usize, C: Cell> Solver<WINDOW, C> {
    /// [`solve`](Self::solve) for numbers in any order, on a chip with no room for a
    /// [`Bitmap`](super::Bitmap). It reads them all once for each band of 256 that holds one.
    pub fn solve_unsorted(
        &mut self,
        steps: Steps,
        numbers: &[i32],
        position: Position,
    ) -> Result<Answer, Error> {
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        let last = position.last();
        progress.start(&Game::assume_sorted(steps, &[]), last, Task::None);
        let mut top = numbers.iter().copied().fold(0, i32::max);
        while top > last {
            let (bottom, mut words) = ((top - (BAND - 1)).max(1), [0u32; BAND_WORDS]);
            let mut next_top = 0;
            for &number in numbers {
                let bit = number.wrapping_sub(bottom).cast_unsigned();
                if number < bottom {
                    next_top = next_top.max(number);
                } else if number <= top
                    && let Some(word) = words.get_mut((bit / u32::BITS) as usize)
                {
                    *word |= 1 << (bit % u32::BITS);
                }
            }
            let band = Numbers::Bitmap(&words);
            let mut cursor = band.top();
            while let Some(bit) = band.next_down(&mut cursor)
                && let Some(step) = progress.sweep.visit(bottom + bit, steps)
            {
                progress.consider(step, steps);
            }
            progress.sweep.check_room()?;
            top = next_top;
        }
        Ok(progress.best.answer())
    }
}
