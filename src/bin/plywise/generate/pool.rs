//! Pools. One of random numbers seldom has a long game, so most are built as a climb.

use std::fmt;

use fastrand::Rng;

use super::{FULL_SCALE, near_the_ends, spaced};
use crate::{
    contest::{LARGEST_STEP, NUMBER},
    dice::{index, shuffle},
};

#[derive(Clone, PartialEq, Eq)]
pub struct Case {
    pub min_step: i32,
    pub max_step: i32,
    pub numbers: Vec<i32>,
}

impl Case {
    /// A case of at most `scale` numbers, and at the full scale of just that many.
    pub fn random(dice: &mut Rng, scale: i32) -> Self {
        let widest = if dice.u8(..8) == 0 {
            LARGEST_STEP
        } else {
            (scale + 1).min(LARGEST_STEP)
        };
        let max_step = near_the_ends(dice, 2..=widest);
        let min_step = near_the_ends(dice, 1..=max_step - 1);
        let count = if scale == FULL_SCALE {
            scale
        } else {
            dice.i32((scale + 1) / 2..=scale)
        };
        let (least, most) = (*NUMBER.start(), *NUMBER.end());
        let reach = (count * max_step).min(most);

        let (shape, mut top) = (dice.u8(..8), 0);
        let mut next = || match shape {
            0 => dice.i32(-reach..=reach),
            // Many copies of a few numbers.
            1 => dice.i32(1..=max_step),
            // Past the largest number, a climb starts again from the bottom.
            _ => {
                let step = match (shape, dice.i32(0..=2 * count)) {
                    (2, _) => 1,
                    (3, _) => max_step,
                    // A gap that ends the game, and a number just out of reach.
                    (4 | 5, 0 | 1) => max_step + 1,
                    (4 | 5, 2 | 3) => min_step - 1,
                    (4 | 6, _) => near_the_ends(dice, min_step..=max_step),
                    _ => dice.i32(1..=max_step),
                };
                top = if top == most {
                    step
                } else {
                    (top + step).min(most)
                };
                top
            }
        };
        let mut numbers: Vec<i32> = (0..count).map(|_| next()).collect();
        for _ in 0..dice.i32(0..=count.min(4) / 2) {
            let (at, other) = (index(dice, numbers.len()), index(dice, numbers.len()));
            let odd_ones = [0, -1, least, most, numbers[other], -numbers[other]];
            numbers[at] = odd_ones[index(dice, odd_ones.len())];
        }
        shuffle(dice, &mut numbers);
        Self {
            min_step,
            max_step,
            numbers,
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            min_step,
            max_step,
            numbers,
        } = self;
        writeln!(
            f,
            "{} {min_step} {max_step}\n{}",
            numbers.len(),
            spaced(numbers)
        )
    }
}
