//! A game, put through every way of solving it. The library's tests use this too.

pub mod balls;
pub mod pool;

use std::{
    fmt::{self, Display},
    task::Poll,
};

use plywise_reference::Analysis;

use crate::report::{Reply, agree, mismatch};

/// A way of solving, from its form of the game to its last call.
#[derive(Clone, Copy)]
struct Way<'a, const PARTS: usize>([&'a str; PARTS]);

impl<const PARTS: usize> Display for Way<'_, PARTS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(", "))
    }
}

/// Runs a search or a fill to its end, and gives the slices that it took.
pub fn count_slices(mut run: impl FnMut() -> Poll<()>) -> u64 {
    let mut slices = 1;
    while run().is_pending() {
        slices += 1;
        assert!(slices < 1 << 26, "the slices never end");
    }
    assert!(run().is_ready(), "finished work stays finished");
    slices
}

/// Skills and rolls on both sides of each edge of the opponent's rule.
const ROLLS: [(u8, u32); 6] = [
    (0, 0),
    (50, 149),
    (50, 150),
    (99, 299),
    (255, 399),
    (1, u32::MAX),
];

/// Compares a solution's queries one at a time, so that a failure names the wrong one.
#[track_caller]
pub fn queries(way: &dyn Display, found: Reply<Analysis>, expected: &Analysis, game: &dyn Display) {
    let found = found.unwrap_or_else(|error| mismatch(way, &error, &expected.answer(), game));
    agree(
        format_args!("{way}, then answer"),
        found.answer(),
        expected.answer(),
        game,
    );
    agree(
        format_args!("{way}, then moves"),
        &found.moves,
        &expected.moves,
        game,
    );
    agree(
        format_args!("{way}, then line"),
        &found.line,
        &expected.line,
        game,
    );
    agree(
        format_args!("{way}, then choose"),
        found.strongest,
        expected.strongest,
        game,
    );
}

#[track_caller]
fn rolls(
    way: &dyn Display,
    choose: impl Fn(u8, u32) -> Option<i64>,
    expected: &Analysis,
    game: &dyn Display,
) {
    for (skill, roll) in ROLLS {
        let (chosen, right) = (choose(skill, roll), expected.choice(skill.into(), roll));
        agree(
            format_args!("{way}, then choose({skill}, {roll})"),
            chosen,
            right,
            game,
        );
    }
}
