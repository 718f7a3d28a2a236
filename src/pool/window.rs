//! The best offer so far to each previous pick that is still to come, as spans of equal value.
//!
//! For steps `a..=b`, a number `u` offers its gain to every previous pick in `u-b ..= u-a`.
//!
//! Invariant: after `u`, the spans cover `u-1` down to `u-b` from front to back, so there are at
//! most `b`. From `u-a` on their values never rise, because offers only expire there. A new offer
//! therefore beats a run of spans at the back, and each span is pushed and popped once.

use heapless::{Deque, deque::DequeView};

use super::{Cell, Error, Steps};

/// A [`Span`] as it is stored. It is an array, so that the dense kernel can borrow the cells.
type Pair<C> = [C; 2];
pub(super) type Spans<C, const WINDOW: usize> = Deque<Pair<C>, WINDOW>;
pub(super) type SpansView<C> = DequeView<Pair<C>>;

/// The value of each previous pick from just below the span before it, down to `until`.
#[derive(Clone, Copy)]
struct Span {
    until: i32,
    value: i32,
}

impl Span {
    fn load<C: Cell>(&[until, value]: &Pair<C>) -> Self {
        Self {
            until: until.into(),
            value: value.into(),
        }
    }
}

#[derive(Debug)]
pub(super) struct Window<S: ?Sized> {
    spans: S,
}

impl<C: Cell, const WINDOW: usize> Window<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        let spans = Deque::new();
        Self { spans }
    }
}

impl<C: Cell> Window<SpansView<C>> {
    pub(super) fn clear(&mut self) {
        self.spans.clear();
    }

    /// Reads `value(number)`, and drops the spans that no smaller number needs.
    pub(super) fn value(&mut self, number: i32) -> i32 {
        while let Some(span) = self.spans.front().map(Span::load) {
            if span.until >= number {
                self.spans.pop_front();
            }
            if span.until <= number {
                return span.value;
            }
        }
        0
    }

    /// Offers a number's gain to the previous picks that can reach it.
    pub(super) fn offer(&mut self, number: i32, gain: i32, steps: Steps) -> Result<(), Error> {
        let highest = number - steps.min();
        // What holds above `highest`: the rest of a span that is partly beaten, or "no move".
        let mut above = 0;
        let covered = loop {
            match self.spans.back().map(Span::load) {
                Some(span) if span.until <= highest && span.value <= gain => {
                    above = span.value;
                    self.spans.pop_back();
                }
                Some(span) => break span.until,
                None => break number,
            }
        };
        debug_assert!(covered <= number, "the numbers come downwards");
        let fits = covered <= highest + 1 || self.push(highest + 1, above);
        // No pool that fits the cells has a longer step, and `until` must fit them too.
        if fits && self.push(number - steps.max().min(C::LIMIT), gain) {
            return Ok(());
        }
        let needed = self.spans.storage_capacity() + 1;
        Err(Error::WindowFull { needed })
    }

    /// Adds a span at the back, and says whether there was room.
    #[inline(never)] // One copy serves three callers.
    fn push(&mut self, until: i32, value: i32) -> bool {
        self.spans
            .push_back([C::narrow(until), C::narrow(value)])
            .is_ok()
    }

    /// Turns the empty window into `COUNT` plain cells for the dense kernel, and says whether it
    /// could. They must fit, and the deque must have put them in one piece.
    pub(super) fn make_cells<const COUNT: usize>(&mut self, value: i32) -> bool {
        debug_assert!(self.spans.is_empty());
        let fits = (0..COUNT / 2).all(|_| self.push(value, value));
        if fits && self.cells::<COUNT>().is_some() {
            return true;
        }
        self.clear();
        false
    }

    pub(super) fn cells<const COUNT: usize>(&mut self) -> Option<&mut [C; COUNT]> {
        let (pairs, _) = self.spans.as_mut_slices();
        pairs.as_flattened_mut().first_chunk_mut()
    }
}
