//! Small ball games, in every way, against the naive exhaustive minimax.
#![cfg_attr(fuzzing, no_main)]

use plywise_fuzz::{
    generate::{Slice, balls::Small},
    tally,
};
use plywise_reference::compare;

plywise_fuzz::target!(check);

fn check((Small(case), Slice(slice)): (Small, Slice)) {
    let expected = case.analysis();
    tally::count(&expected);
    compare::balls::check::<16_384>(&case, &expected, slice);
}
