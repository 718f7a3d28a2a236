//! A faster kernel for a bitmap in which many bits are set: block maxima (van Herk). On a Cortex-M0
//! it solves a full pool over three times as fast as the sweep.
//!
//! It visits every position downwards, with or without a number, and keeps the latest gains in a
//! ring. Once a block, each cell of the window `v+a ..= v+b` becomes the largest gain from `v+a` up
//! to it. Until the next block, `value(v)` is then the larger of the cell at `v+b` and the largest
//! gain that has entered the window since. A block may start at any time, so a slice starts one.

use core::task::Poll;

use super::{Answer, Cell, Game, Move};
use super::{numbers::Numbers, sweep::Sweep, window::SpansView};

/// The cells of the ring. The kernel takes only steps below this.
pub(super) const RING: usize = 128;
const WORD: u32 = u32::BITS;

/// Takes over a sweep that has just started, if the game fits this kernel and is quicker in it.
pub(super) fn start<C: Cell>(sweep: &mut Sweep<SpansView<C>>, game: &Game<'_>) -> bool {
    /// A number costs the sweep about what five positions cost here.
    const NUMBERS_A_WORD: u32 = WORD / 5;
    let Numbers::Bitmap(words) = game.numbers else {
        return false;
    };
    let numbers: u32 = words.iter().map(|word| word.count_ones()).sum();
    let fits_cells = sweep.cursor.below <= C::LIMIT.cast_unsigned() + 1;
    fits_cells
        && game.steps().max() < RING as i32
        && numbers > words.len() as u32 * NUMBERS_A_WORD
        && sweep.window.make_cells::<RING>(C::NO_GAIN)
}

/// Sweeps at most `work` numbers.
#[inline(never)] // Its frame would otherwise lie under the sweep's too.
pub(super) fn run<C: Cell>(
    sweep: &mut Sweep<SpansView<C>>,
    game: &Game<'_>,
    mut work: u32,
) -> Poll<Answer> {
    let (Numbers::Bitmap(words), Some(cells)) = (game.numbers, sweep.window.cells()) else {
        // Only another game whose fingerprint collides with the search's gets here.
        return Poll::Ready(Answer::ENDED);
    };
    let mut ring = Ring {
        cells,
        min_step: sweep.steps.min().cast_unsigned(),
        max_step: sweep.steps.max().cast_unsigned(),
    };
    let last = sweep.last.cast_unsigned();
    let lowest = last + ring.min_step;
    let mut position = sweep.cursor.below;
    let word_of = |position| words.get((position / WORD) as usize).copied().unwrap_or(0);
    let mut word = word_of(position);
    let mut left_in_block = 0;
    let mut entered = C::NO_GAIN;
    while position > lowest && work > 0 {
        position -= 1;
        if left_in_block == 0 {
            ring.start_block(position);
            left_in_block = ring.max_step - ring.min_step + 1;
            entered = C::NO_GAIN;
        } else {
            left_in_block -= 1;
            entered = entered.max(ring.gain(position + ring.min_step));
        }
        if position % WORD == WORD - 1 {
            word = word_of(position);
        }
        let mut gain = C::NO_GAIN;
        if (word >> (position % WORD)) & 1 == 1 {
            let best = entered.max(ring.gain(position + ring.max_step));
            gain = position.cast_signed() - if best == C::NO_GAIN { 0 } else { best };
            work -= 1;
        }
        ring.set(position, gain);
    }
    sweep.cursor.below = position;
    if work == 0 {
        return Poll::Pending;
    }
    Poll::Ready(ring.answer(last))
}

struct Ring<'a, C> {
    cells: &'a mut [C; RING],
    min_step: u32,
    max_step: u32,
}

#[expect(clippy::indexing_slicing, reason = "a remainder is within the array")]
impl<C: Cell> Ring<'_, C> {
    fn gain(&self, position: u32) -> i32 {
        self.cells[position as usize % RING].into()
    }

    fn set(&mut self, position: u32, gain: i32) {
        self.cells[position as usize % RING] = C::narrow(gain);
    }

    /// Makes each cell of a position's window the largest gain up to it.
    fn start_block(&mut self, position: u32) {
        let mut largest = C::NO_GAIN;
        let mut pick = position + self.min_step;
        while pick <= position + self.max_step {
            largest = largest.max(self.gain(pick));
            self.set(pick, largest);
            pick += 1;
        }
    }

    /// A cell that has taken the gain of a smaller pick loses the tie to it.
    fn answer(&self, last: u32) -> Answer {
        let mut answer = Answer::ENDED;
        for pick in (last + self.min_step..last + self.max_step + 1).rev() {
            let value = self.gain(pick);
            if value != C::NO_GAIN {
                let pick = pick.cast_signed();
                answer.consider(Move { pick, value });
            }
        }
        answer
    }
}
