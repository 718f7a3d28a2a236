//! Inputs for every target. No bytes are thrown away: any give a valid game, and when they run
//! out, every choice is its first, which makes a game that lasts.

pub mod balls;
pub mod pool;
pub mod slip;
pub mod text;

use std::ops::RangeInclusive;

use arbitrary::{Unstructured, unstructured::Int};

/// The fuzzer's bytes, as choices that cannot fail.
pub struct Dice<'a>(Unstructured<'a>);

impl<'a> Dice<'a> {
    pub fn new(data: &'a [u8]) -> Self {
        Self(Unstructured::new(data))
    }

    pub fn within<T: Int>(&mut self, range: RangeInclusive<T>) -> T {
        self.0.int_in_range(range).unwrap()
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.0.choose(choices).unwrap()
    }

    /// The work in a slice.
    pub fn slice(&mut self) -> u32 {
        self.within(1..=200)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rest(self) -> &'a [u8] {
        self.0.take_rest()
    }
}
