//! The pool game.

use std::fmt;

use super::{Analysis, commas};

/// A game and a position. The numbers may come in any order, and `last` is the previous pick.
#[derive(Clone, Debug)]
pub struct Case {
    pub min_step: i32,
    pub max_step: i32,
    pub numbers: Vec<i32>,
    pub last: i32,
}

impl Case {
    pub fn analysis(&self) -> Analysis {
        let moves = |&last: &i64| {
            let valued = |pick| (pick, -self.final_lead(pick, 0, pick));
            self.picks(last).map(valued).collect()
        };
        let last = i64::from(self.last);
        Analysis::of(
            &last,
            self.final_lead(last, 0, 0),
            false,
            moves,
            |_, pick| pick,
        )
    }

    pub fn picks(&self, last: i64) -> impl Iterator<Item = i64> {
        let allowed = i64::from(self.min_step)..=i64::from(self.max_step);
        let numbers = self.numbers.iter().map(|&number| i64::from(number));
        numbers.filter(move |number| allowed.contains(&(number - last)))
    }

    /// The mover's score less the opponent's, when the game ends.
    fn final_lead(&self, last: i64, mine: i64, theirs: i64) -> i64 {
        let leads = self
            .picks(last)
            .map(|pick| -self.final_lead(pick, theirs, mine + pick));
        leads.max().unwrap_or(mine - theirs)
    }
}

/// The command that shows this case.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, max) = (self.min_step, self.max_step);
        write!(f, "plywise analyze pool --min-step {min} --max-step {max} ")?;
        write!(
            f,
            "--last {} --numbers={}",
            self.last,
            commas(&self.numbers)
        )
    }
}
