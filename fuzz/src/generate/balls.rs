//! Ball games, with any rule and from any position.

use std::{fmt, sync::OnceLock};

use plywise_reference::balls::{Case, RULES, Rule, State};

use super::{Dice, rolled};
use crate::oracle::BallsOracle;

pub struct Small(pub Case);

rolled!(Small, |dice| Small(small(dice)));

impl fmt::Debug for Small {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

pub(super) fn full_size(dice: &mut Dice<'_, '_>) -> BallsOracle {
    if dice.once_in(32) {
        long_period(dice)
    } else {
        match dice.within(0..=7) {
            7 => many_small_takes(dice),
            5 | 6 => ordinary(dice),
            _ => any_takes(dice),
        }
    }
}

/// The count of takes, their size and the pile are drawn apart, each of any magnitude.
fn ordinary(dice: &mut Dice<'_, '_>) -> BallsOracle {
    // The textbook's time is the takes times the piles, so much of either is rare.
    let (most_takes, largest) = match dice.once_in(8) {
        true => dice.one_of(&[(200, 1000), (4, 8000)]),
        false => (8, 300),
    };
    let (any, most) = (
        dice.within(1..=most_takes),
        dice.of_any_size(largest).max(1),
    );
    let (count, most) = (dice.one_of(&[any, 3]), dice.one_of(&[largest, most]) as u16);
    let mut random = fastrand::Rng::with_seed(dice.within(0..=u16::MAX).into());
    let takes = (0..count).map(|_| random.u16(1..=most)).collect();
    let top = dice.one_of(&[1 << 28, u64::MAX]);
    let pile = dice.of_any_size(top);
    BallsOracle::new(with_takes(dice, takes, pile), 1100 + 4 * usize::from(most))
}

/// Any set of takes up to 16. In a few, such as 1, 5, 6 and 8, a window recurs an odd number of
/// piles later, which is no period.
fn many_small_takes(dice: &mut Dice<'_, '_>) -> BallsOracle {
    let any = dice.within(1..=u16::MAX);
    let set = dice.one_of(&[0b1011_0001, any, any, any]);
    let takes = (1..=16)
        .filter(|take| (set >> (take - 1)) & 1 == 1)
        .collect();
    let pile = dice.within(0..=1030);
    BallsOracle::new(with_takes(dice, takes, pile), 1100)
}

/// A small game, with enough piles beyond its own that a short period shows.
pub(super) fn tabled(case: Case) -> BallsOracle {
    let piles = case.state.pile as usize + 100;
    BallsOracle::new(case, piles)
}

/// The pile holds so few turns that the reference visits at most about 2^12 positions.
pub(super) fn small(dice: &mut Dice<'_, '_>) -> Case {
    let (count, turns) = dice.one_of(&[(3, 7), (2, 11), (4, 6), (3, 7), (1, 40)]);
    let most = dice.one_of(&[1, 3, 3, 8, 12, 99, 300]);
    let smallest = most + 1 - dice.within(1..=most);
    let mut takes: Vec<u16> = (1..count)
        .map(|_| smallest + dice.within(0..=smallest + 3))
        .collect();
    takes.insert(dice.within(0..=takes.len()), smallest);
    end_at_a_byte_sometimes(dice, &mut takes);

    let most = u64::from(*takes.iter().min().unwrap()) * (turns + 1) - 1;
    let pile = most - dice.within(0..=most) * dice.within(0..=16) / 16;
    with_takes(dice, takes, pile)
}

/// Often makes the largest take the last that fits a byte, or the first that does not.
fn end_at_a_byte_sometimes(dice: &mut Dice<'_, '_>, takes: &mut [u16]) {
    if let edge @ 255.. = dice.one_of(&[0, 0, 0, 0, 0, 0, 255, 256]) {
        *takes.iter_mut().max().unwrap() = edge;
    }
}

/// Takes and piles on both sides of each kernel's limits, and of 8, 16 and 32 bits.
fn any_takes(dice: &mut Dice<'_, '_>) -> BallsOracle {
    const PILES: usize = 6001;
    let (count, most) = dice.one_of(&[
        (3, 99),
        (3, 99),
        (3, 20),
        (3, 9),
        (2, 99),
        (1, 9),
        (5, 30),
        (3, 130),
        (3, 258),
        (3, 1000),
        // So few takes have a short period, in a window that is too long for one slice.
        (1, 600),
        (2, 400),
        (64, 200),
        (2, if dice.once_in(4) { u16::MAX } else { 300 }),
    ]);
    let mut takes: Vec<u16> = (1..count)
        .map(|_| most - dice.within(0..=most - 1))
        .collect();
    takes.push(dice.within(1..=most));
    end_at_a_byte_sometimes(dice, &mut takes);
    if dice.one_of(&[true, false]) {
        takes.sort_unstable();
    }
    let top = dice.one_of(&[999, u64::MAX, 1030, 6000, 66_000, (1 << 32) + 500, 1 << 63]);
    let pile = top - dice.within(0..=999);
    let piles = if most == u16::MAX {
        66_001
    } else if pile < 1100 {
        1100
    } else {
        PILES
    };
    BallsOracle::new(with_takes(dice, takes, pile), piles)
}

/// A huge pile of a game whose period is too long to meet by chance. Each table is made once.
fn long_period(dice: &mut Dice<'_, '_>) -> BallsOracle {
    /// The takes and the rule, and piles enough to show the period.
    const GAMES: [(&[u16], Rule, usize); 3] = [
        (&[199, 505, 704, 961, 682], Rule::Misere, 124_000),
        (&[29, 69, 98], Rule::Last, 26_000),
        (&[1, 7, 88], Rule::Odd, 9000),
    ];
    static TABLES: [OnceLock<BallsOracle>; 3] = [const { OnceLock::new() }; 3];
    let index = dice.one_of(&[0, 1, 2, 0]);
    let (takes, rule, piles) = GAMES[index];
    let oracle =
        TABLES[index].get_or_init(|| BallsOracle::new(Case::opening(takes, rule, 0), piles));
    // Half of them are near the far end of their cycle, where the remainder is largest.
    let any = u64::MAX - dice.within(0..=u64::MAX / 2);
    let far_end = any - any % oracle.least_period() - dice.within(1..=999);
    let pile = dice.one_of(&[far_end, any]);
    oracle.with(Case {
        rule,
        ..with_takes(dice, takes.to_vec(), pile)
    })
}

fn with_takes(dice: &mut Dice<'_, '_>, takes: Vec<u16>, pile: u64) -> Case {
    let room = u64::MAX - pile;
    let mine = dice.one_of(&[0, 0, 1, 2, 7, room]).min(room);
    let theirs = dice.one_of(&[0, 0, 1, 2, 7, room]).min(room - mine);
    Case {
        takes,
        rule: dice.one_of(&RULES),
        state: State { pile, mine, theirs },
    }
}
