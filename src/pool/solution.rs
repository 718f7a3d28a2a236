//! Queries on a filled table.

use core::iter;

use super::{Answer, Cell, Error, Move, Position, Steps, answer::Best};
use crate::opponent;

/// A [`Move`] as a table stores it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Entry<C> {
    pub(super) pick: C,
    pub(super) gain: C,
}

/// A solved game, from [`Table::solve`](super::Table::solve) or [`bake!`](super::bake).
///
/// A query costs a binary search and the moves that it looks at. It fails with
/// [`Error::NotInTable`] for a position whose previous pick is smaller than the solved one's.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Solution<'a, C: Cell = i32> {
    /// Largest pick first.
    entries: &'a [Entry<C>],
    steps: Steps,
    earliest: i32,
}

impl<'a, C: Cell> Solution<'a, C> {
    pub(super) const fn new(entries: &'a [Entry<C>], steps: Steps, earliest: i32) -> Self {
        Self {
            entries,
            steps,
            earliest,
        }
    }

    /// The value and the best move of a position.
    pub fn answer(&self, position: Position) -> Result<Answer, Error> {
        Ok(self.answer_after(self.covered(position)?))
    }

    /// Every legal move with its value, ascending.
    pub fn moves(&self, at: Position) -> Result<impl Iterator<Item = Move> + use<'a, C>, Error> {
        Ok(self.moves_after(self.covered(at)?))
    }

    /// Both sides' best picks in turn, to the end of the game.
    pub fn line(&self, from: Position) -> Result<impl Iterator<Item = i32> + use<'a, C>, Error> {
        let (solution, mut last) = (*self, self.covered(from)?);
        Ok(iter::from_fn(move || {
            last = solution.answer_after(last).best?;
            Some(last)
        }))
    }

    /// An opponent's pick, or `None` in an ended game. Give it a fresh random `roll` each turn.
    ///
    /// If `roll % 100 < skill` it is the strongest: of the picks with the highest value, the
    /// smallest of those after which the smallest share of the replies keep their value.
    /// Otherwise it is legal pick number `(roll / 100) % count`, ascending from 0.
    pub fn choose(&self, position: Position, skill: u8, roll: u32) -> Result<Option<i32>, Error> {
        let last = self.covered(position)?;
        let legal = || self.moves_after(last);
        let strongest = || {
            let highest = self.answer_after(last).value;
            let tied = legal().filter(|legal| legal.value == highest);
            opponent::most_testing(tied, |Move { pick, value }| {
                let keeps = move |reply: Move| reply.value == pick.wrapping_sub(value);
                self.moves_after(pick).map(keeps)
            })
        };
        Ok(opponent::choose(skill, roll, legal, strongest).map(|chosen| chosen.pick))
    }

    fn covered(&self, position: Position) -> Result<i32, Error> {
        let is_covered = position.last() >= self.earliest;
        is_covered
            .then_some(position.last())
            .ok_or(Error::NotInTable)
    }

    fn answer_after(&self, last: i32) -> Answer {
        let mut best = Best::NONE;
        self.moves_after(last)
            .rev()
            .for_each(|legal| best.consider(legal));
        best.answer()
    }

    fn moves_after(&self, last: i32) -> impl DoubleEndedIterator<Item = Move> + use<'a, C> {
        let entries = self.entries;
        let beyond = |step| entries.partition_point(|entry| entry.pick.into() - last > step);
        let legal = entries.get(beyond(self.steps.max())..beyond(self.steps.min() - 1));
        legal.unwrap_or_default().iter().rev().map(|entry| Move {
            pick: entry.pick.into(),
            value: entry.gain.into(),
        })
    }
}
