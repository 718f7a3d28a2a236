//! A point of a pool game.

use super::Error;
use crate::Player;

/// A point of a game: the previous pick, both scores and whose turn it is.
///
/// [`Game::play`](super::Game::play) returns a new position. To undo a move, keep the old one.
///
/// ```
/// use plywise::Player;
/// use plywise::pool::{Game, Position, Steps};
///
/// let after_two = Game::sorted(Steps::new(1, 2)?, &[2, 3])?.play(Position::start(), 2)?;
/// assert_eq!(after_two, Position::new(2, [2, 0], Player::Second)?);
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Position {
    last: i32,
    scores: [i64; 2],
    turn: Player,
}

impl Position {
    /// The opening: no pick, no score, and the first player to move.
    #[must_use]
    pub const fn start() -> Self {
        Self {
            last: 0,
            scores: [0, 0],
            turn: Player::First,
        }
    }

    /// Makes any position. `last` is the previous pick. `scores` has the first player's score, and
    /// then the second player's.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidPosition`] if `last` is negative.
    pub const fn new(last: i32, scores: [i64; 2], turn: Player) -> Result<Self, Error> {
        if last < 0 {
            return Err(Error::InvalidPosition);
        }
        Ok(Self { scores, last, turn })
    }

    /// The previous pick, or 0 at the opening.
    #[must_use]
    pub const fn last(self) -> i32 {
        self.last
    }

    /// The first player's score, then the second's.
    #[must_use]
    pub const fn scores(self) -> [i64; 2] {
        self.scores
    }

    /// The player to move.
    #[must_use]
    pub const fn turn(self) -> Player {
        self.turn
    }

    /// The position after a legal pick, which becomes its `last`.
    pub(super) fn after(self, last: i32) -> Result<Self, Error> {
        let [mine, theirs] = self.turn.orient(self.scores);
        let mine = mine.checked_add(last.into()).ok_or(Error::ScoreOverflow)?;
        let scores = self.turn.orient([mine, theirs]);
        let turn = self.turn.opponent();
        Ok(Self { last, scores, turn })
    }
}
