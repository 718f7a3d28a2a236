//! Solving numbers in any order with no whole bitmap: one band of them is sorted at a time.

use super::{Answer, Cell, Error, Position, Solver, Steps};
use super::{numbers::next_bit_down, sweep::Sweep, window::SpansView};

const BAND_WORDS: usize = 8;
const BAND: i32 = BAND_WORDS as i32 * u32::BITS as i32;

impl<const WINDOW: usize, C: Cell> Solver<WINDOW, C> {
    /// Does what [`solve`](Self::solve) does, for numbers in any order. It is meant for a chip that
    /// has no room for a [`Bitmap`](super::Bitmap).
    ///
    /// It sorts a range of 256 values at a time. So it reads all the numbers once for each such range
    /// that holds any of them.
    ///
    /// ```
    /// use plywise::pool::{Position, Solver, Steps};
    ///
    /// let mut solver = Solver::<2, i16>::new();
    /// let answer = solver.solve_unsorted(Steps::new(1, 2)?, &[5, 1, 3, 2], Position::start())?;
    /// assert_eq!((answer.value, answer.best), (4, Some(2)));
    /// # Ok::<(), plywise::pool::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve).
    pub fn solve_unsorted(
        &mut self,
        steps: Steps,
        numbers: &[i32],
        position: Position,
    ) -> Result<Answer, Error> {
        self.progress.fingerprint = None;
        let sweep: &mut Sweep<SpansView<C>> = &mut self.progress.sweep;
        sweep.last = position.last();
        sweep.steps = steps;
        sweep.window.clear();

        let mut answer = Answer::ENDED;
        let mut top = numbers.iter().copied().fold(0, i32::max);
        while sweep.can_follow(top) {
            let band = Band::up_to(top, numbers);
            let mut below = BAND.cast_unsigned();
            while let Some(bit) = next_bit_down(&band.words, &mut below)
                && sweep.can_follow(band.bottom + bit)
            {
                let step = sweep.visit(band.bottom + bit)?;
                answer.consider_if_legal(step, sweep.last, steps);
            }
            top = band.next_top;
        }
        Ok(answer)
    }
}

struct Band {
    bottom: i32,
    /// A bit for each number from `bottom` on.
    words: [u32; BAND_WORDS],
    /// The largest number below the band, or 0.
    next_top: i32,
}

impl Band {
    fn up_to(top: i32, numbers: &[i32]) -> Self {
        let mut band = Self {
            bottom: (top - (BAND - 1)).max(1),
            words: [0; BAND_WORDS],
            next_top: 0,
        };
        for &number in numbers {
            if number < band.bottom {
                band.next_top = band.next_top.max(number);
            } else if number <= top {
                let bit = (number - band.bottom).cast_unsigned();
                if let Some(word) = band.words.get_mut((bit / u32::BITS) as usize) {
                    *word |= 1 << (bit % u32::BITS);
                }
            }
        }
        band
    }
}
