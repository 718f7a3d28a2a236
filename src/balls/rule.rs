//! What decides an ended ball game.

use core::{fmt, str::FromStr};

use super::Error;
use crate::Outcome::{self, Draw, Loss, Win};

/// What decides a game in which no take fits. As text, it is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Rule {
    /// Who alone holds an odd count wins. Both odd or both even is a draw. This is the judge's.
    #[default]
    Odd,
    /// Who alone holds an even count wins. Equal parities draw.
    Even,
    /// Who cannot move loses.
    Last,
    /// Who cannot move wins.
    Misere,
}

impl Rule {
    pub(super) const ALL: [Self; 4] = [Self::Odd, Self::Even, Self::Last, Self::Misere];

    /// The end for the player who cannot move, from whether they and the opponent hold odd counts.
    pub(super) const fn outcome(self, [mine, theirs]: [bool; 2]) -> Outcome {
        match (self, mine, theirs) {
            (Self::Odd, true, false) | (Self::Even, false, true) | (Self::Misere, ..) => Win,
            (Self::Odd, false, true) | (Self::Even, true, false) | (Self::Last, ..) => Loss,
            (Self::Odd | Self::Even, ..) => Draw,
        }
    }
}

const NAMES: [&str; 4] = ["odd", "even", "last", "misere"];

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES.get(*self as usize).ok_or(fmt::Error)?)
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = NAMES.iter().zip(Self::ALL).find(|(name, _)| **name == text);
        Ok(named.ok_or(Error::InvalidRule)?.1)
    }
}
