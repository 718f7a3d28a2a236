//! The rules of the ball game.

use core::iter;

use super::{Error, Position, Rule};
use crate::Outcome;

/// A game, which is a rule and a borrowed list of takes. It can list and play moves without being
/// solved.
///
/// ```
/// use plywise::Outcome;
/// use plywise::balls::{Game, Position, Rule};
///
/// let game = Game::new(&[4, 1, 3], Rule::Last)?;
/// let start = Position::start(3);
/// assert!(game.moves(start).eq([1, 3]));
/// assert_eq!(game.outcome(game.play(start, 3)?), Some(Outcome::Loss));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<'a> {
    /// The takes as the caller gave them, in any order and with any repeats.
    pub(super) takes: &'a [u16],
    rule: Rule,
    /// Whether the takes rise, with no repeats. If not, listing them in order takes quadratic time.
    is_ascending: bool,
}

impl<'a> Game<'a> {
    /// Makes a game. The takes may come in any order and may repeat. They are not copied.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidTakes`] if the list is empty, or holds a 0.
    pub const fn new(takes: &'a [u16], rule: Rule) -> Result<Self, Error> {
        let mut game = Self::ascending(takes, rule);
        let mut previous = 0;
        let mut rest = takes;
        while let [take @ 1..=u16::MAX, later @ ..] = rest {
            game.is_ascending &= *take > previous;
            previous = *take;
            rest = later;
        }
        if takes.is_empty() || !rest.is_empty() {
            return Err(Error::InvalidTakes);
        }
        Ok(game)
    }

    pub(super) const fn ascending(takes: &'a [u16], rule: Rule) -> Self {
        Self {
            takes,
            rule,
            is_ascending: true,
        }
    }

    /// The game's rule.
    #[must_use]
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

    /// The position after a take.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalMove`] unless the take is one of the [`moves`](Self::moves).
    pub fn play(self, position: Position, take: u16) -> Result<Position, Error> {
        let known = self.takes.iter().find(|&&known| known == take);
        let next = known.and_then(|&take| position.after(take));
        next.ok_or(Error::IllegalMove)
    }

    /// How the game ended for the player whose turn it is, or `None` while a take fits.
    #[must_use]
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        let ended = position.pile() < self.smallest_take().into();
        let [first, second] = position.held();
        let are_odd = position.turn().orient([first % 2 == 1, second % 2 == 1]);
        ended.then(|| self.rule.outcome(are_odd))
    }

    pub(super) const fn smallest_take(&self) -> u16 {
        let mut smallest = u16::MAX;
        let mut rest = self.takes;
        while let [take, later @ ..] = rest {
            if *take < smallest {
                smallest = *take;
            }
            rest = later;
        }
        smallest
    }

    #[inline(never)] // One copy serves every caller.
    pub(super) const fn largest_take(&self) -> u16 {
        let mut largest = 0;
        let mut rest = self.takes;
        while let [take, later @ ..] = rest {
            if *take > largest {
                largest = *take;
            }
            rest = later;
        }
        largest
    }

    /// The distinct takes up to a pile, ascending.
    pub(super) fn fitting(self, pile: u64) -> impl Iterator<Item = u16> + use<'a> {
        let largest = u16::try_from(pile).unwrap_or(u16::MAX);
        let mut in_order = self.takes.iter();
        let mut previous = 0;
        iter::from_fn(move || {
            previous = if self.is_ascending {
                *in_order.next()?
            } else {
                smallest_above(self.takes, previous)?
            };
            (previous <= largest).then_some(previous)
        })
    }
}

#[inline(never)] // One copy serves every list of takes.
fn smallest_above(takes: &[u16], bound: u16) -> Option<u16> {
    takes.iter().copied().filter(|&take| take > bound).min()
}
