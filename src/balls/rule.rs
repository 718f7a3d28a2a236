//! What decides an ended ball game.

use core::{fmt, str::FromStr};

use super::Error;
use crate::Outcome::{self, Draw, Loss, Win};

/// What decides a game in which no take fits. As text, a rule is its name in lower case.
///
/// ```
/// use plywise::balls::{Error, Rule};
///
/// assert_eq!("misere".parse(), Ok(Rule::Misere));
/// assert_eq!("first".parse::<Rule>(), Err(Error::InvalidRule));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Rule {
    /// The contest's rule. If just one player holds an odd count of balls, that player wins.
    /// Otherwise the game is a draw.
    #[default]
    Odd,
    /// If just one player holds an even count of balls, that player wins. Otherwise the game is a
    /// draw.
    Even,
    /// The player who cannot move loses.
    Last,
    /// The player who cannot move wins.
    Misere,
}

impl Rule {
    const fn name(self) -> &'static str {
        match self {
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Last => "last",
            Self::Misere => "misere",
        }
    }

    /// The end for the player who cannot move, from whether they and the opponent hold odd counts.
    pub(super) const fn outcome(self, [mine, theirs]: [bool; 2]) -> Outcome {
        match (self, mine, theirs) {
            (Self::Odd, true, false) | (Self::Even, false, true) | (Self::Misere, ..) => Win,
            (Self::Odd, false, true) | (Self::Even, true, false) | (Self::Last, ..) => Loss,
            (Self::Odd | Self::Even, ..) => Draw,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = Error;

    /// # Errors
    ///
    /// [`Error::InvalidRule`] for anything but `odd`, `even`, `last` and `misere`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut rules = [Self::Odd, Self::Even, Self::Last, Self::Misere].into_iter();
        rules
            .find(|rule| rule.name() == text)
            .ok_or(Error::InvalidRule)
    }
}
