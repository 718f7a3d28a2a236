//! Ball games. Nine random positions in ten are draws, so these lean towards the others.

use std::fmt;

use fastrand::Rng;
use plywise::{Outcome, balls};

use super::{near_the_ends, spaced};
use crate::{
    contest::{PILE, TAKE},
    dice::shuffle,
};

/// How often a draw is thrown away before one is kept.
const TRIES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Case {
    pub takes: [i32; 3],
    pub piles: [i32; 5],
}

impl Case {
    pub fn random(dice: &mut Rng, scale: i32) -> Result<Self, balls::Error> {
        let largest_pile = (4 + 3 * scale).min(*PILE.end());
        // Long games need small takes, also at the full scale.
        let largest_take = if dice.u8(..3) == 0 {
            2 + scale.min(7)
        } else {
            (2 + scale).min(*TAKE.end())
        };
        let piles = |dice: &mut Rng| [(); 5].map(|()| near_the_ends(dice, 1..=largest_pile));

        let mut case = Self {
            takes: [1; 3],
            piles: piles(dice),
        };
        for _ in 0..TRIES {
            case.takes = [(); 3].map(|()| near_the_ends(dice, 1..=largest_take));
            if case.values()? != [Outcome::Draw; 5] {
                break;
            }
        }
        // The first pile stays, because a draw can be got wrong too.
        for _ in 0..TRIES {
            let (values, others) = (case.values()?, piles(dice));
            for at in (1..5).filter(|&at| values[at] == Outcome::Draw) {
                case.piles[at] = others[at];
            }
        }
        shuffle(dice, &mut case.piles);
        Ok(case)
    }

    pub fn values(&self) -> Result<[Outcome; 5], balls::Error> {
        let (takes, piles) = (
            self.takes.map(|take| take as u16),
            self.piles.map(|pile| pile as u64),
        );
        let game = balls::Game::new(&takes, balls::Rule::Odd)?;
        balls::JudgeSolver::new().values(game, piles, balls::DEFAULT_BUDGET)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", spaced(&self.takes), spaced(&self.piles))
    }
}
