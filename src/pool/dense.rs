//! A faster kernel for a bitmap in which many bits are set: block maxima (van Herk).
//!
//! It visits every position downwards, with or without a number, and keeps the latest gains in a
//! ring. Once a block, each cell of the window `v+a ..= v+b` becomes the largest gain from `v+a` up
//! to it. Until the next block, `value(v)` is then the larger of the cell at `v+b` and the largest
//! gain that has entered the window since. A block may start at any time, so a slice starts one.

use super::{Cell, Game, Move, Steps};
use super::{answer::Best, numbers::Numbers, progress::Progress, window::SpansView};

/// Above the largest step that the kernel takes.
const RING: usize = 128;
const WORD: u32 = u32::BITS;

impl<C: Cell> Progress<SpansView<C>> {
    /// Makes a ring of the empty window, if the game fits this kernel and is quicker in it. A
    /// number costs the general sweep about what five positions cost here.
    #[inline(always)]
    pub(super) fn start_dense(&mut self, game: &Game<'_>) -> bool {
        let Numbers::Bitmap(words) = game.numbers else {
            return false;
        };
        let numbers: u32 = words.iter().map(|word| word.count_ones()).sum();
        self.sweep.cursor.bits <= C::LIMIT.cast_unsigned() + 1
            && game.steps().max() < RING as i32
            && numbers > words.len() as u32 * (WORD / 5)
            && self.sweep.window.fill_cells(RING, C::NO_GAIN)
    }

    /// Sweeps at most `work` numbers, and says whether more are left.
    #[inline(never)]
    pub(super) fn run_dense(&mut self, game: &Game<'_>, work: u32) -> bool {
        let (last, sweep, steps) = (self.sweep.last(), &mut self.sweep, game.steps());
        let lowest = last.cast_unsigned() + steps.min().cast_unsigned();
        if let (Numbers::Bitmap(words), Some(ring)) = (game.numbers, sweep.window.cells()) {
            if visit(ring, words, steps, &mut sweep.cursor.bits, lowest, work) == 0 {
                return true;
            }
            // A cell that took the gain of a smaller pick loses the tie to it.
            let (mut best, mut step) = (Best::NONE, steps.max());
            while step >= steps.min() {
                let pick = last.wrapping_add(step);
                let value = (*cell(ring, pick.cast_unsigned())).into();
                if value != C::NO_GAIN {
                    best.consider(Move { pick, value });
                }
                step -= 1;
            }
            self.best = best;
        }
        false
    }
}

/// Visits the positions from `unvisited - 1` down to `lowest`, or until `work` held a number.
/// Gives the work that it did not use.
#[inline(always)]
fn visit<C: Cell>(
    ring: &mut [C; RING],
    words: &[u32],
    steps: Steps,
    unvisited: &mut u32,
    lowest: u32,
    mut work: u32,
) -> u32 {
    let (min_step, max_step) = (steps.min().cast_unsigned(), steps.max().cast_unsigned());
    let (mut position, mut next_block, mut entered) = (*unvisited, i32::MAX, C::NO_GAIN);
    let mut empty_words = 0;
    while position > lowest && work > 0 {
        let word_start = (position - 1) / WORD * WORD;
        let mut bits = 0;
        if let Some(word) = words.get((word_start / WORD) as usize) {
            bits = word << (position.wrapping_neg() % WORD);
        }
        // Below a whole ring of empty positions, more of them change nothing.
        empty_words = if bits == 0 { empty_words + 1 } else { 0 };
        if empty_words > 1 + RING as u32 / WORD {
            position = word_start;
            continue;
        }
        let mut stop = word_start.max(lowest);
        if bits != 0 {
            stop = position - work.min(position - stop);
        }
        while position > stop {
            position -= 1;
            if position.cast_signed() <= next_block {
                let (mut pick, mut largest) = (position + min_step, C::NO_GAIN);
                while pick <= position + max_step {
                    let cell = cell(ring, pick);
                    largest = largest.max((*cell).into());
                    *cell = C::narrow(largest);
                    pick += 1;
                }
                next_block = position.cast_signed() - (max_step - min_step + 2).cast_signed();
                entered = C::NO_GAIN;
            } else {
                entered = entered.max((*cell(ring, position + min_step)).into());
            }
            let mut gain = C::NO_GAIN;
            if bits.cast_signed() < 0 {
                let best = entered.max((*cell(ring, position + max_step)).into());
                gain = position.cast_signed() - if best == C::NO_GAIN { 0 } else { best };
                work -= 1;
            }
            *cell(ring, position) = C::narrow(gain);
            bits <<= 1;
        }
    }
    *unvisited = position;
    work
}

#[inline(always)]
#[expect(clippy::indexing_slicing, reason = "the remainder is within the array")]
fn cell<C>(ring: &mut [C; RING], position: u32) -> &mut C {
    &mut ring[position as usize % RING]
}
