//! Small pool games, in every way, against the naive exhaustive minimax.

use arbitrary::Arbitrary;

use crate::{
    compare,
    generate::{Slice, pool::Small},
};

#[derive(Arbitrary, Debug)]
pub struct Input {
    game: Small,
    slice: Slice,
}

pub fn check(Input { game, slice }: Input) {
    let expected = game.0.analysis();
    compare::pool::check::<32>(&game.0, &expected, slice.0);
}
