//! Exported headers, compiled with the sanitizers and compared with the library.
#![cfg(unix)]

mod balls;
mod pool;
mod program;

use fastrand::Rng;

use crate::assert_has;
use program::Program;

/// The largest of each C type that a header may choose.
const EDGES: [u32; 5] = [127, 255, 32_767, 65_535, i32::MAX as u32];

#[test]
fn random_games_agree_with_the_library() {
    let (mut program, mut random) = (Program::new(), Rng::with_seed(13));
    for round in 0..16 {
        let takes: Vec<u16> = match round {
            4 => vec![1, 7, 88],
            5 => vec![300, u16::MAX],
            6 => (1..=70).map(|_| random.u16(1..200)).collect(),
            _ => (0..random.u8(1..=6)).map(|_| random.u16(1..=12)).collect(),
        };
        let small = Some(random.u32(..40));
        let max_pile = [None, None, small, None, None, Some(700), Some(u32::MAX - 1)][round % 7];
        balls::add(&mut program, &mut random, &takes, round, max_pile);

        let base = [0, 0, 32_730, i32::MAX - 39][round % 4];
        let numbers: Vec<i32> = (0..3 * round).map(|_| base + random.i32(-3..40)).collect();
        let min = random.i32(1..4);
        let max = if round == 7 {
            i32::MAX
        } else {
            min + random.i32(0..8)
        };
        pool::add(&mut program, &mut random, (min, max), numbers);
    }
    program.expect("1 + 1", 3);
    assert_eq!(program.run(), Ok("1 + 1 is 2, not 3\n".to_owned()));
}

#[test]
fn ball_games_on_both_sides_of_each_width_agree_with_the_library() {
    let (mut program, mut random) = (Program::new(), Rng::with_seed(21));
    let mut add = |takes: &[u16], rule, max_pile| {
        balls::add(&mut program, &mut random, takes, rule, max_pile)
    };
    for size in EDGES[1..4].iter().flat_map(|&edge| [edge, edge + 1]) {
        // The largest pile, a take, and the period or its start are at the edge in turn.
        add(&[1, 3, 4], 0, Some(size));
        add(&[2, size.min(65_535) as u16], 1, Some(size));
        add(&[size.div_ceil(2) as u16], 2, Some(size));
        add(&[1, (size - 1) as u16], 3, None);
    }
    add(&[64], 0, Some(255));
    add(&[1, 2], 0, Some(0));
    add(&Vec::from_iter(1..=255), 2, Some(255));
    add(&Vec::from_iter(1..=257), 0, Some(600));
    assert_eq!(program.run(), Ok(String::new()));
}

/// Shares of a thousand replies can differ by a millionth.
#[test]
fn a_game_of_a_thousand_takes_agrees_with_the_library() {
    let (mut program, mut random) = (Program::new(), Rng::with_seed(23));
    let mut takes = random.choose_multiple(500..20_000, 1000);
    takes.sort_unstable();
    for rule in [0, 2] {
        balls::add(&mut program, &mut random, &takes, rule, Some(30_000));
    }
    assert_eq!(program.run(), Ok(String::new()));
}

#[test]
fn pools_on_both_sides_of_each_width_agree_with_the_library() {
    let (mut program, mut random) = (Program::new(), Rng::with_seed(22));
    let mut add = |steps, numbers| pool::add(&mut program, &mut random, steps, numbers);
    for size in EDGES.iter().flat_map(|&edge| [edge, edge + 1]) {
        let Ok(size) = i32::try_from(size) else {
            continue;
        };
        // A pick, a step, both signs of a gain, and the count of picks are at the edge in turn.
        add((1, size), vec![1, size]);
        add((size, size), vec![size]);
        add((size / 2, size / 2 + 1), vec![size / 2, size / 2 + 1, size]);
        add((size, i32::MAX), vec![5]);
        if size <= 65_536 {
            add((1, 3), Vec::from_iter(1..=size));
        }
    }
    assert_eq!(program.run(), Ok(String::new()));
}

#[test]
fn names_that_differ_only_in_case_are_refused_together() {
    let mut program = Program::new();
    program.export_as("toy", "balls --takes 1,2 --max-pile 9");
    program.export_as("Toy", "balls --takes 1,2 --max-pile 9");
    assert_has(&program.run().unwrap_err(), &["differ only in case"]);
}
