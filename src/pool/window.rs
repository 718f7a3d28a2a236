//! The best offer so far to each previous pick that is still to come, as spans of equal value.
//!
//! For steps `a..=b`, a number `u` offers its gain to every previous pick in `u-b ..= u-a`.
//!
//! Invariant: after `u`, the spans cover `u-1` down to `u-b` from front to back, so there are at
//! most `b`. From `u-a` on their values never rise, because offers only expire there. A new offer
//! therefore beats a run of spans at the back, and each span is pushed and popped once.

use heapless::{Deque, deque::DequeView};

use super::{Cell, Steps, dense::RING};

/// `[until, value]`: the value of each pick from below the previous span down to `until`.
type Span<C> = [C; 2];
pub(super) type Spans<C, const WINDOW: usize> = Deque<Span<C>, WINDOW>;
pub(super) type SpansView<C> = DequeView<Span<C>>;

#[derive(Debug)]
pub(super) struct Window<S: ?Sized> {
    spans: S,
}

impl<C: Cell, const WINDOW: usize> Window<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            spans: Deque::new(),
        }
    }
}

impl<C: Cell> Window<SpansView<C>> {
    pub(super) fn clear(&mut self) {
        self.spans.clear();
    }

    pub(super) fn capacity(&self) -> usize {
        self.spans.storage_capacity()
    }

    /// Reads `value(number)`, and drops the spans that no smaller number needs.
    #[inline(always)]
    pub(super) fn value(&mut self, number: i32) -> i32 {
        while let Some(&[until, value]) = self.spans.front() {
            if until.into() >= number {
                self.spans.pop_front();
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
            match self.spans.back() {
                Some(&[until, value]) if until.into() <= highest && value.into() <= gain => {
                    above = value.into();
                    self.spans.pop_back();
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

    /// Turns the empty window into the dense kernel's ring, if there is room.
    pub(super) fn make_ring(&mut self) -> bool {
        self.capacity() >= RING / 2
            && (0..RING / 2).all(|_| self.push(C::NO_GAIN, C::NO_GAIN).is_some())
    }

    pub(super) fn ring(&mut self) -> Option<&mut [C; RING]> {
        self.spans
            .as_mut_slices()
            .0
            .as_flattened_mut()
            .first_chunk_mut()
    }

    #[inline(never)]
    fn push(&mut self, until: i32, value: i32) -> Option<()> {
        self.spans
            .push_back([C::narrow(until), C::narrow(value)])
            .ok()
    }
}
