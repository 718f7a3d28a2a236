//! The rules of the pool game.

use core::{cmp::Ordering, iter};

use super::{Bitmap, Error, Position, numbers::Numbers};
use crate::{Outcome, fingerprint::mix};

/// The least and the most by which a pick may exceed the previous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Steps {
    min: i32,
    max: i32,
}

impl Steps {
    /// For memory that must start as zeros.
    pub(super) const UNSET: Self = Self { min: 0, max: 0 };

    /// Steps from `min` to `max`, both included. They are refused unless `1 <= min <= max`.
    pub const fn new(min: i32, max: i32) -> Result<Self, Error> {
        if min < 1 || max < min {
            return Err(Error::InvalidSteps);
        }
        Ok(Self { min, max })
    }

    /// The smallest step.
    pub const fn min(self) -> i32 {
        self.min
    }

    /// The largest step.
    pub const fn max(self) -> i32 {
        self.max
    }
}

/// A game: its steps, and a borrowed pool.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<'a> {
    steps: Steps,
    pub(super) numbers: Numbers<'a>,
}

impl<'a> Game<'a> {
    /// A game on the numbers in a bitmap.
    pub fn new<const WORDS: usize>(steps: Steps, bitmap: &'a Bitmap<WORDS>) -> Self {
        let numbers = Numbers::Bitmap(&bitmap.words);
        Self { steps, numbers }
    }

    /// A game on any `i32`s, which may repeat, and are [`Error::NotSorted`] unless they ascend.
    /// They are not copied, so a `const` pool stays in flash.
    pub const fn sorted(steps: Steps, numbers: &'a [i32]) -> Result<Self, Error> {
        let mut rest = numbers;
        while let [number, later @ ..] = rest {
            if matches!(later, [next, ..] if *next < *number) {
                return Err(Error::NotSorted);
            }
            rest = later;
        }
        Ok(Self::assume_sorted(steps, numbers))
    }

    /// For the C library, which borrows a checked array afresh in each call. Not part of the API.
    #[doc(hidden)]
    pub const fn assume_sorted(steps: Steps, numbers: &'a [i32]) -> Self {
        let numbers = Numbers::Sorted(numbers);
        Self { steps, numbers }
    }

    /// The game's steps.
    pub const fn steps(self) -> Steps {
        self.steps
    }

    /// The pool's distinct positive numbers, ascending.
    pub fn numbers(self) -> impl Iterator<Item = i32> + use<'a> {
        self.within(Some(1), i32::MAX)
    }

    /// The legal picks, ascending, each once.
    pub fn moves(self, position: Position) -> impl Iterator<Item = i32> + use<'a> {
        let (last, Steps { min, max }) = (position.last(), self.steps);
        self.within(last.checked_add(min), last.saturating_add(max))
    }

    /// The position after one of the [`moves`](Self::moves). Another is [`Error::IllegalMove`].
    /// No game from the opening can reach [`Error::ScoreOverflow`].
    pub fn play(self, position: Position, pick: i32) -> Result<Position, Error> {
        let step = pick.saturating_sub(position.last());
        let allowed = (self.steps.min..=self.steps.max).contains(&step);
        if !allowed || self.numbers.first_within(pick, pick).is_none() {
            return Err(Error::IllegalMove);
        }
        position.after(pick)
    }

    /// How the game ended for the player whose turn it is, or `None` while a pick remains.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        if self.moves(position).next().is_some() {
            return None;
        }
        let [mine, theirs] = position.turn().orient(position.scores());
        Some(match mine.cmp(&theirs) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        })
    }

    /// Of the steps and a bitmap's set. Of a slice, only the length and the last number count.
    #[inline(never)]
    pub(super) fn fingerprint(self) -> u32 {
        let (len, first, rest) = match self.numbers {
            // The bit of 0 is no number, and an empty bitmap may have one word or none.
            Numbers::Bitmap([first, rest @ ..]) => (0, first & !1, rest),
            Numbers::Sorted(all @ [.., last]) => (all.len(), last.cast_unsigned(), &[][..]),
            _ => (0, 0, &[][..]),
        };
        let Steps { min, max } = self.steps;
        let start = (len as u32).rotate_left(16);
        let steps = mix(mix(start, min.cast_unsigned()), max.cast_unsigned());
        rest.iter().copied().fold(mix(steps, first), mix)
    }

    #[inline(always)]
    pub(super) fn check_fingerprint(self, expected: u32) -> Result<(), Error> {
        if self.fingerprint() != expected {
            return Err(Error::GameChanged);
        }
        Ok(())
    }

    fn within(self, mut low: Option<i32>, high: i32) -> impl Iterator<Item = i32> + use<'a> {
        iter::from_fn(move || {
            let number = self.numbers.first_within(low?, high)?;
            low = number.checked_add(1);
            Some(number)
        })
    }
}
