//! Pools built as a climb from the previous pick, because one of random integers has no move.

use std::{collections::BTreeMap, fmt};

use plywise_reference::{pool::Case, textbook::PoolTable};

use super::{Dice, rolled};

pub struct Small(pub Case);

rolled!(Small, |dice| Small(small(dice)));

impl fmt::Debug for Small {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

pub(super) fn full_size(dice: &mut Dice<'_, '_>) -> Case {
    match dice.within(0..=13) {
        0 | 1 => motifs(dice),
        2 | 3 => clusters(dice),
        4 | 5 | 11 | 12 => tied_openings(dice),
        6 | 13 => run_with_holes(dice),
        _ => ordinary(dice),
    }
}

/// Any game within the judge's limits. Its steps, density, holes and position are drawn apart, each
/// over its whole range, and each often at an edge.
fn ordinary(dice: &mut Dice<'_, '_>) -> Case {
    let any = dice.within(1..=100);
    let max_step = dice.one_of(&[100, any]);
    let any = dice.within(1..=max_step);
    let min_step = dice.one_of(&[1, any]);
    let most = dice.one_of(&[200, 200, 1000, 9999]);
    let top = dice.within(1..=most);

    let place = |dice: &mut Dice<'_, '_>| {
        let any = dice.within(0..=top);
        dice.one_of(&[any, any / 32 * 32])
    };
    let holes: Vec<_> = (0..dice.within(0..=4))
        .map(|_| {
            let end = place(dice);
            end - dice.within(1..=150)..end
        })
        .collect();
    let any = dice.within(1..=100);
    let percent = dice.one_of(&[100, any]);
    let mut random = fastrand::Rng::with_seed(dice.within(0..=255));
    let mut numbers: Vec<i32> = (1..=top)
        .filter(|number| {
            random.u8(..100) < percent && !holes.iter().any(|hole| hole.contains(number))
        })
        .collect();
    random.shuffle(&mut numbers);

    let edge = holes.first().map_or(top, |hole| hole.end);
    let lasts = [
        0,
        place(dice),
        edge - dice.within(1..=8),
        edge - dice.within(1..=max_step),
    ];
    Case {
        min_step,
        max_step,
        numbers,
        last: dice.one_of(&lasts).max(0),
    }
}

/// Nearly every number up to a top. With wide steps many picks tie, and each has many replies. With
/// narrow ones, the run fills a bitmap or a table to either side of its limit.
fn run_with_holes(dice: &mut Dice<'_, '_>) -> Case {
    let min_step = dice.within(1..=40);
    let max_step = min_step + dice.within(0..=2 * min_step);
    let top =
        dice.one_of(&[4 * min_step, 3 * max_step, 300, 300, 10_000, 32_767]) + dice.within(-2..=40);
    let spacing = if top > 12_000 { dice.within(3..=5) } else { 1 };
    let mut numbers: Vec<i32> = (1..=top).rev().step_by(spacing).collect();
    for _ in 0..dice.within(0..=6).min(numbers.len() / 2) {
        numbers.swap_remove(dice.within(0..=numbers.len() - 1));
    }
    Case {
        min_step,
        max_step,
        numbers,
        last: 0,
    }
}

/// Openings that all have one value, but few replies or many, so that only their shares tell them
/// apart. Chance hardly ever makes these: replies tie only where a run has an echo, a largest step
/// higher.
fn tied_openings(dice: &mut Dice<'_, '_>) -> Case {
    let width = dice.within(200..=1200);
    let (min_step, max_step) = (2 * width, 3 * width);
    // The small openings reach the run, and the large ones only lone replies.
    let first = 2 * min_step + dice.within(0..=width / 2);
    let run = first..first + dice.within(1..=200);
    let mut numbers: Vec<i32> = run.flat_map(|reply| [reply, reply + max_step]).collect();
    for _ in 0..dice.within(2..=5) {
        let reply = 2 * max_step - dice.within(0..=width);
        numbers.extend([reply, reply + dice.within(min_step..=max_step)]);
    }
    let mut case = Case {
        min_step,
        max_step,
        numbers,
        last: 0,
    };
    let table = PoolTable::new(&case);
    let mut by_gain: BTreeMap<i64, Vec<i32>> = BTreeMap::new();
    for pick in min_step..=max_step {
        let gain = i64::from(pick) - table.value(pick.into());
        by_gain.entry(gain).or_default().push(pick);
    }
    let tied = by_gain.into_values().rfind(|picks| picks.len() > 1);
    case.numbers.extend(tied.into_iter().flatten());
    case
}

/// At most 12 numbers, so the reference visits at most 2^12 positions.
pub(super) fn small(dice: &mut Dice<'_, '_>) -> Case {
    let (min_step, max_step) = steps(dice);
    let mut gaps = Vec::new();
    for _ in 0..10 - dice.within(0..=10) * dice.within(0..=10) / 10 {
        gaps.push(gap(dice, min_step, max_step));
    }
    let climb = gaps.iter().map(|&gap| i64::from(gap)).sum::<i64>();
    // Also climbs that end at, or just past, the top of a bitmap's word, a byte, an `i16` or an `i32`.
    let top = dice.one_of(&[
        0,
        0,
        0,
        0,
        0,
        31,
        32,
        255,
        256,
        32_767,
        32_768,
        32_799,
        i32::MAX.into(),
    ]);
    let mut case = climb_from((top - climb).max(0) as i32, min_step, max_step, gaps);
    for _ in 0..dice.within(0..=2) {
        let extra = dice.one_of(&[0, -1, 1, case.last, i32::MIN, i32::MAX]);
        case.numbers
            .insert(dice.within(0..=case.numbers.len()), extra);
    }
    if dice.within(0..=7) == 7 {
        case.last = case.last.saturating_add(dice.within(0..=max_step));
    }
    case
}

/// Up to 12,000 numbers, from a short motif of gaps.
fn motifs(dice: &mut Dice<'_, '_>) -> Case {
    let (min_step, max_step) = steps(dice);
    let motif: Vec<i32> = (0..dice.within(1..=40))
        .map(|_| gap(dice, min_step, max_step))
        .collect();
    // The textbook's time is the numbers times the moves.
    let most = dice.one_of(&[500, 500, 2000, if max_step <= 128 { 12_000 } else { 100 }]);
    let gaps = motif.into_iter().cycle().take(most - dice.within(0..=most));
    climb_from(
        dice.one_of(&[0, 0, 0, 5000, 32_000]),
        min_step,
        max_step,
        gaps,
    )
}

/// Runs of neighbours, some steps apart. Each fills the window, and the next may empty it at once.
fn clusters(dice: &mut Dice<'_, '_>) -> Case {
    // On both sides of the dense kernel's largest step, and of 8 and 16 bits.
    let max_step = dice.one_of(&[1000, 100, 127, 128, 255, 256, 600, 1500, 3000, 66_000]);
    let most = dice.one_of(&[max_step / 4, max_step]);
    let min_step = dice.within(1..=most);
    let mut gaps = Vec::new();
    for _ in 0..8 - dice.within(0..=7) {
        gaps.push(dice.within(1..=max_step) + dice.one_of(&[0, 0, 0, 130]));
        gaps.extend(vec![
            dice.one_of(&[1, 1, 2, 5, 6]);
            400 - dice.within(0..=400)
        ]);
    }
    climb_from(
        dice.one_of(&[0, 0, 0, 31, 30_000]),
        min_step,
        max_step,
        gaps,
    )
}

fn steps(dice: &mut Dice<'_, '_>) -> (i32, i32) {
    let most = dice.one_of(&[3, 3, 6, 6, 50, 64, 5000, 200_000_000, i32::MAX]);
    let min_step = dice.within(1..=most);
    (min_step, min_step.saturating_add(dice.within(0..=most)))
}

fn gap(dice: &mut Dice<'_, '_>, min_step: i32, max_step: i32) -> i32 {
    match dice.within(0..=15) {
        0..=2 => min_step,
        3..=5 => max_step,
        6..=9 => dice.within(min_step..=max_step),
        10 | 11 => dice.within(1..=min_step),
        12 => 1,
        13 => 0,
        14 => min_step - 1,
        _ => max_step.saturating_add(1),
    }
}

fn climb_from(
    last: i32,
    min_step: i32,
    max_step: i32,
    gaps: impl IntoIterator<Item = i32>,
) -> Case {
    let mut number = last;
    let climb = gaps.into_iter().map(|gap| {
        number = number.saturating_add(gap);
        number
    });
    let mut numbers: Vec<i32> = climb.collect();
    // Out of order, for the bitmap.
    let half = numbers.len() / 2;
    numbers[half..].reverse();
    numbers.rotate_left(half / 2);
    Case {
        min_step,
        max_step,
        numbers,
        last,
    }
}
