//! A point of a ball game.

use super::Error;
use crate::Player;

/// A point of a game: the pile, the balls held and whose turn it is.
///
/// [`Game::play`](super::Game::play) returns a new position. To undo a move, keep the old one.
///
/// ```
/// use plywise::Player;
/// use plywise::balls::{Game, Position, Rule};
///
/// let after_three = Game::new(&[1, 3], Rule::Odd)?.play(Position::start(15), 3)?;
/// assert_eq!(after_three, Position::new(12, [3, 0], Player::Second)?);
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Position {
    pile: u64,
    held: [u64; 2],
    turn: Player,
}

impl Position {
    /// The opening: nobody holds a ball, and the first player is to move.
    #[must_use]
    pub const fn start(pile: u64) -> Self {
        Self {
            pile,
            held: [0, 0],
            turn: Player::First,
        }
    }

    /// Makes any position. `held` has the first player's balls, and then the second player's.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidPosition`] if all the balls add up to more than `u64::MAX`.
    pub const fn new(pile: u64, held: [u64; 2], turn: Player) -> Result<Self, Error> {
        match held[0].checked_add(held[1]) {
            Some(both) if both.checked_add(pile).is_some() => Ok(Self { pile, held, turn }),
            _ => Err(Error::InvalidPosition),
        }
    }

    /// The balls still in the pile.
    #[must_use]
    pub const fn pile(self) -> u64 {
        self.pile
    }

    /// The first player's balls, then the second's.
    #[must_use]
    pub const fn held(self) -> [u64; 2] {
        self.held
    }

    /// The player to move.
    #[must_use]
    pub const fn turn(self) -> Player {
        self.turn
    }

    /// The position after a take, if it fits.
    pub(super) fn after(self, take: u16) -> Option<Self> {
        let pile = self.pile.checked_sub(take.into())?;
        let [mine, theirs] = self.turn.orient(self.held);
        let held = self.turn.orient([mine + u64::from(take), theirs]);
        let turn = self.turn.opponent();
        Some(Self { pile, held, turn })
    }
}
