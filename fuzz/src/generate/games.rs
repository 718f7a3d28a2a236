//! Three games at a time: one, a near twin of it, and a small stranger.

use plywise_reference::{balls::RULES, pool::Case};

use super::{Dice, balls, pool, rolled};
use crate::oracle::BallsOracle;

pub const GAMES: usize = 3;

/// How far a twin's number, or a position, is moved. A comparison that is cut to 8, 16 or 32 bits
/// overlooks the larger ones.
pub const DISTANCES: [i64; 10] = [
    1,
    -1,
    1,
    -1,
    1 << 8,
    -1 << 8,
    1 << 16,
    -1 << 16,
    1 << 32,
    -1 << 32,
];

/// The largest of the [`DISTANCES`], up to this one, that suits a pool's numbers.
pub fn within_i32(distance: i64) -> i32 {
    distance.clamp(-1 << 16, 1 << 16) as i32
}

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
        let twist = Twist::new(dice);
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

/// One small change, or none but the order. Only such a game shows what a comparison overlooks.
#[derive(Clone, Copy)]
enum Twist {
    Reordered,
    /// Moves the number or the take that lies so many 256ths along the sorted ones.
    Moved {
        place: u8,
        by: i64,
    },
    /// Changes a step, or the rule.
    Rules {
        choice: u8,
        by: i64,
    },
}

impl Twist {
    fn new(dice: &mut Dice<'_, '_>) -> Self {
        let any = dice.within(0..=u8::MAX);
        let (place, by) = (dice.one_of(&[0, u8::MAX, any]), dice.one_of(&DISTANCES));
        let (moved, rules) = (Self::Moved { place, by }, Self::Rules { choice: any, by });
        dice.one_of(&[moved, moved, rules, Self::Reordered])
    }
}

fn at_place<T: Ord>(items: &mut [T], place: u8) -> Option<&mut T> {
    items.sort_unstable();
    items.get_mut(items.len() * usize::from(place) / 256)
}

fn pool_twin(first: &Case, twist: Twist) -> Case {
    let mut twin = first.clone();
    match twist {
        Twist::Reordered => twin.numbers.reverse(),
        Twist::Moved { place, by } => {
            if let Some(number) = at_place(&mut twin.numbers, place) {
                *number = number.saturating_add(within_i32(by));
            }
        }
        Twist::Rules { choice, by } => {
            // The textbook's time is the numbers times the moves.
            let by = if twin.numbers.len() <= 500 {
                within_i32(by).abs()
            } else {
                1
            };
            match choice {
                ..128 => twin.min_step = (twin.min_step - by).max(1),
                _ => twin.max_step = twin.max_step.saturating_add(by),
            }
        }
    }
    twin
}

/// A changed game gets a smaller table, and so perhaps a smaller pile.
fn balls_twin(first: &BallsOracle, twist: Twist) -> BallsOracle {
    let mut twin = first.case.clone();
    match twist {
        Twist::Reordered => {
            twin.takes.reverse();
            twin.takes.push(twin.takes[0]);
            return first.with(twin);
        }
        Twist::Moved { place, by } => {
            let take = at_place(&mut twin.takes, place).unwrap();
            *take = take
                .saturating_add_signed(by.clamp(-256, 256) as i16)
                .max(1);
        }
        Twist::Rules { choice, .. } => {
            twin.rule = RULES[(twin.rule as usize + 1 + usize::from(choice % 3)) % 4];
        }
    }
    BallsOracle::new(twin, 300)
}
