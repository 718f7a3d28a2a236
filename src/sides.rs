//! The two sides of a game, and how it can end for one of them.

use core::{fmt, ops::Neg};

/// One of the two players. `player as usize` is that player's index in a position's scores or
/// balls held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Player {
    /// The player who opens the game.
    First = 0,
    /// The player who replies.
    Second = 1,
}

impl Player {
    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Turns a pair in the players' order into one that starts with this player, and back.
    pub(crate) const fn orient<T: Copy>(self, [first, second]: [T; 2]) -> [T; 2] {
        match self {
            Self::First => [first, second],
            Self::Second => [second, first],
        }
    }
}

/// How a game ends for one player. A better outcome compares greater, and `-outcome` is the
/// opponent's outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The player loses.
    Loss = -1,
    /// Nobody wins.
    Draw = 0,
    /// The player wins.
    Win = 1,
}

impl Outcome {
    /// The character that judge text uses: `+`, `0` or `-`.
    #[must_use]
    pub const fn symbol(self) -> char {
        match self {
            Self::Loss => '-',
            Self::Draw => '0',
            Self::Win => '+',
        }
    }
}

impl Neg for Outcome {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// Writes `win`, `draw` or `loss`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}
