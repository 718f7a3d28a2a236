//! The rules of the ball game.

use core::iter;

use super::{Error, Position, Rule};
use crate::{Outcome, fingerprint::mix};

/// A game: its rule, and borrowed takes.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<'a> {
    /// As the caller gave them.
    pub(super) takes: &'a [u16],
    rule: Rule,
}

impl<'a> Game<'a> {
    /// A game on takes that come in any order, may repeat, and are not copied. No take, or one of
    /// 0, is [`Error::InvalidTakes`].
    pub const fn new(takes: &'a [u16], rule: Rule) -> Result<Self, Error> {
        let mut rest = takes;
        while let [1..=u16::MAX, later @ ..] = rest {
            rest = later;
        }
        if takes.is_empty() || !rest.is_empty() {
            return Err(Error::InvalidTakes);
        }
        Ok(Self::assume_valid(takes, rule))
    }

    /// For the C library, which borrows checked takes afresh in each call. Not part of the API.
    #[doc(hidden)]
    pub const fn assume_valid(takes: &'a [u16], rule: Rule) -> Self {
        Self { takes, rule }
    }

    /// The game's rule.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The distinct takes, ascending.
    pub fn takes(self) -> impl Iterator<Item = u16> + use<'a> {
        self.fitting(u64::MAX)
    }

    /// The legal takes, ascending, each once.
    pub fn moves(self, position: Position) -> impl Iterator<Item = u16> + use<'a> {
        self.fitting(position.pile())
    }

    /// The position after one of the [`moves`](Self::moves). Another is [`Error::IllegalMove`].
    pub fn play(self, position: Position, take: u16) -> Result<Position, Error> {
        let known = self.takes.iter().find(|&&known| known == take);
        let next = known.and_then(|&take| position.after(take));
        next.ok_or(Error::IllegalMove)
    }

    /// How the game ended for the player whose turn it is, or `None` while a take fits.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        let ended = position.pile() < self.extreme_takes().0.into();
        let [first, second] = position.held();
        let are_odd = position.turn().orient([first % 2 == 1, second % 2 == 1]);
        ended.then(|| self.rule.outcome(are_odd))
    }

    /// The smallest take and the largest.
    #[inline(always)]
    pub(super) const fn extreme_takes(&self) -> (u16, u16) {
        let (mut smallest, mut largest, mut rest) = (u16::MAX, 0, self.takes);
        while let [take, later @ ..] = rest {
            smallest = if *take < smallest { *take } else { smallest };
            largest = if *take > largest { *take } else { largest };
            rest = later;
        }
        (smallest, largest)
    }

    #[inline(always)]
    pub(super) fn fingerprint(&self) -> u32 {
        #[inline(never)]
        fn of(takes: &[u16], rule: Rule) -> u32 {
            let start = (rule as u32 + 1) << u16::BITS;
            takes.iter().map(|&take| take.into()).fold(start, mix)
        }
        of(self.takes, self.rule)
    }

    #[inline(always)]
    pub(super) fn check_fingerprint(&self, expected: u32) -> Result<(), Error> {
        if self.fingerprint() != expected {
            return Err(Error::GameChanged);
        }
        Ok(())
    }

    /// The distinct takes up to a pile, ascending.
    #[inline(always)]
    pub(super) fn fitting(self, pile: u64) -> impl Iterator<Item = u16> + use<'a> {
        let (largest, mut previous) = (pile.min(u16::MAX.into()) as u32, 0);
        iter::from_fn(move || {
            let next = smallest_above(self.takes, previous);
            previous = Some(next).filter(|&take| take <= largest)?;
            Some(previous as u16)
        })
    }
}

/// Or a number above every take, if there is none.
#[inline(never)]
fn smallest_above(takes: &[u16], bound: u32) -> u32 {
    // The takes up to the bound wrap round to the largest gaps, so a PC compares many at a time.
    let gap = |take: &u16| take.wrapping_sub((bound + 1) as u16);
    bound + 1 + u32::from(takes.iter().map(gap).fold(u16::MAX, u16::min))
}
