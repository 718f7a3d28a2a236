//! The pool game's recurrence, for steps `a..=b`:
//!
//! ```text
//! gain(u)  = u - value(u)
//! value(v) = the largest gain(u) over the numbers u in v+a ..= v+b, or 0 if there is none
//! ```
//!
//! The sweep visits the numbers downwards. A number `u` offers its gain to every `v` in
//! `u-b ..= u-a`, and the window holds the best offer so far to each `v` that is still to come,
//! as spans of equal value.
//!
//! Invariant: after `u`, the spans cover `u-1` down to `u-b` from front to back, so there are at
//! most `b`. From `u-a` on their values never rise, because offers only expire there. A new offer
//! therefore beats a run of spans at the back, and each span is pushed and popped once.

use heapless::deque::DequeView;

use super::{Cell, Error, Game, Move, Position, numbers::Descending};

/// `value(v)` for each `v` from below the previous span down to `until`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<C> {
    until: C,
    value: C,
}

/// Yields each number that can still be picked after a position, largest first, with its gain.
#[derive(Debug)]
pub(super) struct Sweep<'a, C> {
    window: &'a mut DequeView<Span<C>>,
    numbers: Descending<'a>,
    /// The largest number that is too small ever to be picked.
    floor: i32,
    min_step: i32,
    max_step: i32,
    /// Why the sweep ended early.
    pub(super) error: Option<Error>,
}

impl<'a, C: Cell> Sweep<'a, C> {
    pub(super) fn new(window: &'a mut DequeView<Span<C>>, game: Game<'a>, from: Position) -> Self {
        window.clear();
        let steps = game.steps();
        Self {
            window,
            numbers: game.numbers.descending(),
            floor: from.last().saturating_add(steps.min() - 1),
            min_step: steps.min(),
            // No pool that fits the cells has a longer step, and `until` must fit them too.
            max_step: steps.max().min(C::LIMIT),
            error: None,
        }
    }

    /// Reads `value(number)`, and drops the spans that no smaller number needs.
    #[inline(always)]
    fn value(&mut self, number: i32) -> i32 {
        while let Some(&Span { until, value }) = self.window.front() {
            if until.into() >= number {
                self.window.pop_front();
            }
            if until.into() <= number {
                return value.into();
            }
        }
        0
    }

    /// Offers a number's gain to the previous picks that can reach it.
    #[inline(always)]
    fn offer(&mut self, number: i32, gain: i32) -> Option<()> {
        let highest = number - self.min_step;
        // What holds above `highest`: the rest of a span that is partly beaten, or "no move".
        let mut above = 0;
        let covered = loop {
            match self.window.back() {
                Some(span) if span.until.into() <= highest && span.value.into() <= gain => {
                    above = span.value.into();
                    self.window.pop_back();
                }
                Some(span) => break span.until.into(),
                None => break number,
            }
        };
        if covered > highest + 1 {
            self.push(highest + 1, above)?;
        }
        self.push(number - self.max_step, gain)
    }

    #[inline(always)]
    fn push(&mut self, until: i32, value: i32) -> Option<()> {
        let (until, value) = (C::narrow(until), C::narrow(value));
        if self.window.push_back(Span { until, value }).is_err() {
            let needed = self.window.storage_capacity() + 1;
            return self.fail(Error::WindowFull { needed });
        }
        Some(())
    }

    /// Ends the sweep for good.
    pub(super) fn fail<T>(&mut self, error: Error) -> Option<T> {
        self.error = Some(error);
        self.floor = i32::MAX;
        None
    }
}

impl<C: Cell> Iterator for Sweep<'_, C> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let number = self.numbers.next().filter(|&number| number > self.floor)?;
        if number > C::LIMIT {
            let limit = C::LIMIT;
            return self.fail(Error::NumberTooLarge { number, limit });
        }
        let gain = number - self.value(number);
        self.offer(number, gain)?;
        Some(Move {
            pick: number,
            value: gain,
        })
    }
}
