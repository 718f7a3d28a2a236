//! The pool game's recurrence, for steps `a..=b`:
//!
//! ```text
//! gain(u)  = u - value(u)
//! value(v) = the largest gain(u) over the numbers u in v+a ..= v+b, or 0 if there is none
//! ```
//!
//! The sweep visits the numbers downwards, and yields a [`Move`] for each.
//!
//! Invariant: every larger number has offered its gain to the window, so that holds `value(u)`.

use super::window::{Spans, SpansView, Window};
use super::{Cell, Error, Game, Move, Steps, numbers::Cursor};

#[derive(Debug)]
pub(super) struct Sweep<S: ?Sized> {
    pub(super) cursor: Cursor,
    /// The previous pick of the position that is being solved.
    pub(super) last: i32,
    /// A copy of the game's steps, so that the window stays sound whichever game a slice is given.
    pub(super) steps: Steps,
    pub(super) window: Window<S>,
}

impl<C: Cell, const WINDOW: usize> Sweep<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            cursor: Cursor::END,
            last: 0,
            steps: Steps::UNSET,
            window: Window::new(),
        }
    }
}

impl<C: Cell> Sweep<SpansView<C>> {
    /// Starts on the numbers that can follow the pick `last`.
    pub(super) fn start(&mut self, game: &Game<'_>, last: i32) {
        self.cursor = game.numbers.top();
        self.last = last;
        self.steps = game.steps();
        self.window.clear();
    }

    /// The next number with its gain, or `None` at the end.
    #[inline] // In a default release, a call would need `memcpy`.
    pub(super) fn step(&mut self, game: &Game<'_>) -> Result<Option<Move>, Error> {
        match game.numbers.next_down(&mut self.cursor) {
            Some(number) if self.can_follow(number) => self.visit(number).map(Some),
            _ => Ok(None),
        }
    }

    /// Whether a number is large enough ever to be picked.
    pub(super) fn can_follow(&self, number: i32) -> bool {
        number > 0 && number - self.last >= self.steps.min()
    }

    /// Works out the gain of a number that is smaller than all before it.
    #[inline(always)] // So that a search makes no call for each number.
    pub(super) fn visit(&mut self, number: i32) -> Result<Move, Error> {
        if number > C::LIMIT {
            let limit = C::LIMIT;
            return Err(Error::NumberTooLarge { number, limit });
        }
        let gain = number - self.window.value(number);
        self.window.offer(number, gain, self.steps)?;
        Ok(Move {
            pick: number,
            value: gain,
        })
    }
}
