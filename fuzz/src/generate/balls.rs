//! Ball games, with any rule and from any position.

use super::{
    super::reference::balls::{Case, RULES, State},
    Dice,
};

/// The pile holds so few turns that the reference visits at most about 2^12 positions.
pub fn small(dice: &mut Dice<'_>) -> Case {
    let (count, turns) = dice.one_of(&[(3, 7), (2, 11), (4, 6), (3, 7), (1, 40)]);
    let most = dice.one_of(&[1, 3, 3, 8, 12, 99, 300]);
    let smallest = most + 1 - dice.within(1..=most);
    let mut takes: Vec<u16> = (1..count)
        .map(|_| smallest + dice.within(0..=smallest + 3))
        .collect();
    takes.insert(dice.within(0..=takes.len()), smallest);

    let most = u64::from(smallest) * (turns + 1) - 1;
    let pile = most - dice.within(0..=most) * dice.within(0..=16) / 16;
    with_takes(dice, takes, pile)
}

/// Up to 64 takes of up to 1,000, and a pile that is short, at the edge of the wide kernel, past
/// the period's start, or huge.
pub fn full_size(dice: &mut Dice<'_>) -> Case {
    let (count, most) = dice.one_of(&[
        (3, 99),
        (3, 99),
        (3, 20),
        (2, 99),
        (5, 30),
        (3, 1000),
        (64, 200),
    ]);
    let mut takes: Vec<u16> = (1..count)
        .map(|_| most - dice.within(0..=most - 1))
        .collect();
    takes.push(dice.within(1..=most));
    let top = dice.one_of(&[999, u64::MAX, 1030, 6000, (1 << 32) + 500, 1 << 63]);
    let pile = top - dice.within(0..=999);
    with_takes(dice, takes, pile)
}

fn with_takes(dice: &mut Dice<'_>, takes: Vec<u16>, pile: u64) -> Case {
    let room = u64::MAX - pile;
    let mine = dice.one_of(&[0, 0, 1, 2, 7, room]).min(room);
    let theirs = dice.one_of(&[0, 0, 1, 2, 7, room]).min(room - mine);
    Case {
        takes,
        rule: dice.one_of(&RULES),
        state: State { pile, mine, theirs },
    }
}
