//! What a reader needs to know about one game's text.

use core::ops::RangeInclusive;

/// A judge format: [`PoolFormat`](super::PoolFormat) or [`BallsFormat`](super::BallsFormat).
pub trait Format: Grammar<Self::Event> {
    /// What a [`Reader`](super::Reader) of this format yields.
    type Event;
}

/// Seals [`Format`], and keeps its workings out of the public API.
pub trait Grammar<Event> {
    /// The number that comes next, or `None` after the last case.
    fn field(&self) -> Option<Field>;

    /// The case that the next number belongs to, from 1. It is 0 before the first case, and stays
    /// at the last.
    fn case(&self) -> u64;

    /// Takes a number that is within the range of the next field.
    fn accept(&mut self, number: i128) -> Option<Event>;

    /// Whether the input may end here.
    fn is_complete(&self) -> bool;

    /// An event that is due without any more input.
    fn due(&mut self) -> Option<Event> {
        None
    }

    /// Takes numbers, each with a space after it, while that is quick, and says how many.
    fn skim<E>(
        &mut self,
        _input: &mut &[u8],
        _each: impl FnMut(Event) -> Result<(), E>,
    ) -> (u32, Result<(), E>) {
        (0, Ok(()))
    }
}

/// A place for one number in a format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Field {
    pub(super) name: &'static str,
    /// Which of its line's numbers it is, from 1, if they all have the same name.
    pub(super) index: Option<u32>,
    /// How many numbers the format gives its line.
    pub(super) line_len: u32,
    pub(super) range: RangeInclusive<i128>,
}
