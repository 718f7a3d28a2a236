//! The rules of the pool game.

use core::{cmp::Ordering, iter};

use super::{Bitmap, Error, Position, fingerprint, numbers::Numbers};
use crate::Outcome;

/// The least and the most by which a pick may exceed the previous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Steps {
    min: i32,
    max: i32,
}

impl Steps {
    /// A placeholder of all zeros, so that a `static` solver or table costs no flash.
    pub(super) const UNSET: Self = Self { min: 0, max: 0 };

    /// Steps from `min` to `max`, both included.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSteps`] unless `1 <= min <= max`.
    pub const fn new(min: i32, max: i32) -> Result<Self, Error> {
        if min < 1 || max < min {
            return Err(Error::InvalidSteps);
        }
        Ok(Self { min, max })
    }

    /// The smallest step.
    #[must_use]
    pub const fn min(self) -> i32 {
        self.min
    }

    /// The largest step.
    #[must_use]
    pub const fn max(self) -> i32 {
        self.max
    }
}

/// A game, which is a pair of steps and a borrowed pool. It can list and play moves without being
/// solved.
///
/// ```
/// use plywise::Outcome;
/// use plywise::pool::{Game, Position, Steps};
///
/// let game = Game::sorted(Steps::new(1, 3)?, &[-4, 2, 3, 3, 9])?;
/// let start = Position::start();
/// assert!(game.moves(start).eq([2, 3]));
/// assert_eq!(game.outcome(game.play(start, 3)?), Some(Outcome::Loss));
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<'a> {
    pub(super) steps: Steps,
    pub(super) numbers: Numbers<'a>,
}

impl<'a> Game<'a> {
    /// A game on the numbers in a bitmap.
    #[must_use]
    pub fn new<const WORDS: usize>(steps: Steps, bitmap: &'a Bitmap<WORDS>) -> Self {
        let numbers = Numbers::Bitmap(&bitmap.words);
        Self { steps, numbers }
    }

    /// A game on a sorted slice of any numbers, which may repeat. The numbers are not copied, so a
    /// `const` pool stays in flash.
    ///
    /// It reads every number, to check the order and to hash them. So make the game once, and keep
    /// it for the calls of a main loop. For numbers that change, use a [`Bitmap`].
    ///
    /// # Errors
    ///
    /// [`Error::NotSorted`] unless the numbers are in ascending order.
    pub const fn sorted(steps: Steps, numbers: &'a [i32]) -> Result<Self, Error> {
        let Some(fingerprint) = fingerprint::of_sorted(steps, numbers) else {
            return Err(Error::NotSorted);
        };
        let numbers = Numbers::Sorted {
            numbers,
            fingerprint,
        };
        Ok(Self { steps, numbers })
    }

    /// The game's steps.
    #[must_use]
    pub const fn steps(self) -> Steps {
        self.steps
    }

    /// The pool's distinct positive numbers, ascending.
    pub fn numbers(self) -> impl Iterator<Item = i32> + use<'a> {
        self.within(Some(1), i32::MAX)
    }

    /// The legal picks, ascending, each once.
    pub fn moves(self, position: Position) -> impl Iterator<Item = i32> + use<'a> {
        let lowest = position.last().checked_add(self.steps.min);
        self.within(lowest, position.last().saturating_add(self.steps.max))
    }

    /// The position after a pick.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalMove`] unless the pick is one of the [`moves`](Self::moves).
    /// [`Error::ScoreOverflow`] if the mover's score would overflow. That cannot happen in a game
    /// that is played from the opening.
    pub fn play(self, position: Position, pick: i32) -> Result<Position, Error> {
        let step = pick.saturating_sub(position.last());
        let allowed = (self.steps.min..=self.steps.max).contains(&step);
        if !allowed || self.numbers.first_within(pick, pick).is_none() {
            return Err(Error::IllegalMove);
        }
        position.after(pick)
    }

    /// How the game ended for the player whose turn it is, or `None` while a pick remains.
    #[must_use]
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

    fn within(self, mut low: Option<i32>, high: i32) -> impl Iterator<Item = i32> + use<'a> {
        iter::from_fn(move || {
            let number = self.numbers.first_within(low?, high)?;
            low = number.checked_add(1);
            Some(number)
        })
    }
}
