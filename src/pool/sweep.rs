//! The pool game's recurrence, for steps `a..=b`:
//!
//! ```text
//! gain(u)  = u - value(u)
//! value(v) = the largest gain(u) over the numbers u in v+a ..= v+b, or 0 if there is none
//! ```
//!
//! The sweep visits the numbers downwards, and yields a [`Move`] a step.
//!
//! Invariant: every larger number has offered its gain to the window, so that holds `value(u)`.

use super::window::{Spans, SpansView, Window};
use super::{Cell, Error, Game, Move, Steps, numbers::Cursor};

#[derive(Debug)]
pub(super) struct Sweep<S: ?Sized> {
    pub(super) cursor: Cursor,
    /// The previous pick of the position that is being solved.
    last: i32,
    /// Why the sweep ended early: a number too large for the cells, or below it a full window.
    failed_at: i32,
    pub(super) window: Window<S>,
}

impl<C: Cell, const WINDOW: usize> Sweep<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            cursor: Cursor::END,
            last: 0,
            failed_at: 0,
            window: Window::new(),
        }
    }
}

impl<C: Cell> Sweep<SpansView<C>> {
    /// Starts on the numbers that can follow the pick `last`.
    pub(super) fn start(&mut self, game: &Game<'_>, last: i32) {
        (self.cursor, self.last, self.failed_at) = (game.numbers.top(), last, 0);
        self.window.clear();
    }

    pub(super) fn last(&self) -> i32 {
        self.last
    }

    /// The next number with its gain, or `None` at the end or after a failure.
    #[inline(always)]
    pub(super) fn step(&mut self, game: &Game<'_>) -> Option<Move> {
        let number = game.numbers.next_down(&mut self.cursor);
        let step = number.and_then(|number| self.visit(number, game.steps()));
        if step.is_none() {
            self.cursor = Cursor::END;
        }
        step
    }

    /// A step on a number that is smaller than all before it.
    #[inline(always)]
    pub(super) fn visit(&mut self, number: i32, steps: Steps) -> Option<Move> {
        if number.max(0) - self.last < steps.min() {
            return None;
        }
        if number <= C::LIMIT {
            // Only a resume on changed numbers can make this wrap.
            let (pick, value) = (number, number.wrapping_sub(self.window.value(number)));
            if self.window.offer(pick, value, steps).is_some() {
                return Some(Move { pick, value });
            }
        }
        self.failed_at = number;
        None
    }

    /// Whether the game has fitted so far.
    #[inline(always)]
    pub(super) fn check_room(&self) -> Result<(), Error> {
        let (limit, needed) = (C::LIMIT, self.window.capacity() + 1);
        match self.failed_at {
            0 => Ok(()),
            number if number > limit => Err(Error::NumberTooLarge { number, limit }),
            _ => Err(Error::WindowFull { needed }),
        }
    }
}
