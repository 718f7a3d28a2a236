//! Small ball games, in every way, against the naive exhaustive minimax.

use arbitrary::Arbitrary;

use crate::{
    compare,
    generate::{Slice, balls::Small},
};

#[derive(Arbitrary, Debug)]
pub struct Input {
    game: Small,
    slice: Slice,
}

pub fn check(Input { game, slice }: Input) {
    let expected = game.0.analysis();
    compare::balls::check::<16_384>(&game.0, &expected, slice.0);
}
