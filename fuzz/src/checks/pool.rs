//! Small pool games, in every way, against the naive exhaustive minimax.

use super::super::{
    generate::{self, Dice},
    support, tally,
};

pub fn check(data: &[u8]) {
    let mut dice = Dice::new(data);
    let case = generate::pool::small(&mut dice);
    let expected = case.analysis();
    tally::count(&expected);
    support::pool::check::<32>(&case, &expected, dice.slice());
}
