//! The best offer so far to each previous pick that is still to come, as spans of equal value.
//!
//! For steps `a..=b`, a number `u` offers its gain to every previous pick in `u-b ..= u-a`.
//!
//! Invariant: after `u`, the spans cover `u-1` down to `u-b` from front to back, so there are at
//! most `b`. From `u-a` on their values never rise, because offers only expire there. A new offer
//! therefore beats a run of spans at the back, and each span is pushed and popped once.

use heapless::{Deque, deque::DequeView};

use super::{Cell, Steps};

/// `[until, value]`: the value of each pick from below the previous span down to `until`.
type Span<C> = [C; 2];
pub(super) type Spans<C, const WINDOW: usize> = Deque<Span<C>, WINDOW>;
pub(super) type SpansView<C> = DequeView<Span<C>>;

#[derive(Debug)]
pub(super) struct Window<S: ?Sized>(S);

impl<C: Cell, const WINDOW: usize> Window<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        Self(Deque::new())
    }
}

impl<C: Cell> Window<SpansView<C>> {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn capacity(&self) -> usize {
        self.0.storage_capacity()
    }

    /// Reads `value(number)`, and drops the spans that no smaller number needs.
    #[inline(always)]
    pub(super) fn value(&mut self, number: i32) -> i32 {
        while let Some(&[until, value]) = self.0.front() {
            if until.into() >= number {
                self.0.pop_front();
            }
            if until.into() <= number {
                return value.into();
            }
        }
        0
    }

    /// Offers a number's gain to the previous picks that can reach it, or gives `None` if full.
    #[inline(always)]
    pub(super) fn offer(&mut self, number: i32, gain: i32, steps: Steps) -> Option<()> {
        let highest = number - steps.min();
        // What holds above `highest`: the rest of a span that is partly beaten, or "no move".
        let mut above = 0;
        let covered = loop {
            match self.0.back() {
                Some(&[until, value]) if until.into() <= highest && value.into() <= gain => {
                    above = value.into();
                    self.0.pop_back();
                }
                Some(&[until, _]) => break until.into(),
                None => break number,
            }
        };
        if covered > highest + 1 {
            self.push(highest + 1, above)?;
        }
        // No pool that fits the cells has a longer step, and `until` must fit them too.
        self.push(number - steps.max().min(C::LIMIT), gain)
    }

    /// Fills the empty window with an even `count` of plain cells, if there is room.
    pub(super) fn fill_cells(&mut self, count: usize, value: i32) -> bool {
        self.capacity() >= count / 2 && (0..count / 2).all(|_| self.push(value, value).is_some())
    }

    /// Lends those cells to the dense kernel.
    pub(super) fn cells<const COUNT: usize>(&mut self) -> Option<&mut [C; COUNT]> {
        let (spans, _) = self.0.as_mut_slices();
        spans.as_flattened_mut().first_chunk_mut()
    }

    #[inline(never)]
    fn push(&mut self, until: i32, value: i32) -> Option<()> {
        let span = [C::narrow(until), C::narrow(value)];
        self.0.push_back(span).ok()
    }
}
