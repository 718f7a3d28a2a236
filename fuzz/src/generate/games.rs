//! Three games at a time: one, a near twin of it, and a small stranger.

use plywise_reference::{balls::RULES, pool::Case};

use super::{Dice, balls, pool, rolled};
use crate::oracle::BallsOracle;

pub const GAMES: usize = 3;

pub struct Small(pub Cases);
pub struct FullSize(pub Cases);

rolled!(Small, |dice| Small(Cases::new(dice, false)));
rolled!(FullSize, |dice| FullSize(Cases::new(dice, true)));
rolled!(Cases, |dice| {
    let is_full = dice.one_of(&[false, false, true]);
    Cases::new(dice, is_full)
});

#[derive(Clone)]
pub enum Cases {
    Pool {
        cases: [Case; GAMES],
        forms: [u8; GAMES],
        is_narrow: bool,
    },
    Balls([BallsOracle; GAMES]),
}

impl Cases {
    fn new(dice: &mut Dice<'_, '_>, is_full: bool) -> Self {
        let twist = dice.within(0..=u8::MAX);
        if dice.one_of(&[false, true]) {
            let first = if is_full {
                balls::full_size(dice)
            } else {
                balls::tabled(balls::small(dice))
            };
            let twin = balls_twin(&first, twist);
            return Self::Balls([first, twin, balls::tabled(balls::small(dice))]);
        }
        let is_narrow = dice.one_of(&[false, true]);
        let form = dice.within(0..=7);
        let forms = [
            form,
            dice.one_of(&[form, form, form ^ 1]),
            dice.within(0..=7),
        ];
        let first = if is_full {
            pool::full_size(dice)
        } else {
            pool::small(dice)
        };
        let twin = pool_twin(&first, twist);
        Self::Pool {
            cases: [first, twin, pool::small(dice)],
            forms,
            is_narrow,
        }
    }
}

/// The same game, or one with a number or a step changed.
fn pool_twin(first: &Case, twist: u8) -> Case {
    let mut twin = first.clone();
    let index = twin.numbers.len() * usize::from(twist) / 256;
    let changed = match twist % 3 {
        0 => twin.numbers.iter_mut().min(),
        1 => twin.numbers.iter_mut().max(),
        _ => twin.numbers.get_mut(index),
    };
    match (twist % 4, changed) {
        (0 | 1, Some(number)) => *number ^= 1 << (twist / 4 % 3),
        (2, _) if twist % 8 == 2 => twin.min_step = (twin.min_step - 1).max(1),
        (2, _) => twin.max_step = twin.max_step.saturating_add(1),
        _ => twin.numbers.reverse(),
    }
    twin
}

/// The same takes in another order, or a smaller game with a take or the rule changed.
fn balls_twin(first: &BallsOracle, twist: u8) -> BallsOracle {
    let mut twin = first.case.clone();
    let index = usize::from(twist / 4) % twin.takes.len();
    match twist % 4 {
        0 | 1 => {
            twin.takes.reverse();
            twin.takes
                .extend((twist % 4 == 1).then_some(twin.takes[index]));
            return first.with(twin);
        }
        2 => twin.takes[index] = twin.takes[index].saturating_add(1),
        _ => twin.rule = RULES[(twin.rule as usize + 1) % 4],
    }
    BallsOracle::new(twin, 300)
}
