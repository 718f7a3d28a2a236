//! Queries on a filled table.

use core::iter;

use super::{Answer, Cell, Error, Move, Position, Steps, answer::Best};
use crate::opponent::{self, Share};

/// A [`Move`] as a table stores it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Entry<C> {
    pub(super) pick: C,
    pub(super) gain: C,
}

impl<C: Cell> Entry<C> {
    pub(super) fn new(pick: i32, gain: i32) -> Self {
        let (pick, gain) = (C::narrow(pick), C::narrow(gain));
        Self { pick, gain }
    }

    fn to_move(self) -> Move {
        let (pick, value) = (self.pick.into(), self.gain.into());
        Move { pick, value }
    }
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
    pub fn moves(
        &self,
        position: Position,
    ) -> Result<impl Iterator<Item = Move> + use<'a, C>, Error> {
        let legal = self.legal_after(self.covered(position)?);
        Ok(legal.iter().rev().map(|entry| entry.to_move()))
    }

    /// Both sides' best picks in turn, to the end of the game.
    pub fn line(
        &self,
        position: Position,
    ) -> Result<impl Iterator<Item = i32> + use<'a, C>, Error> {
        let (solution, mut last) = (*self, self.covered(position)?);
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
        let moves = |last| {
            self.legal_after(last)
                .iter()
                .rev()
                .map(|entry| entry.to_move())
        };
        let strongest = || {
            let highest = self.answer_after(last).value;
            let tied = moves(last).filter(|legal| legal.value == highest);
            opponent::most_testing(tied.map(|Move { pick, value }| {
                (
                    pick,
                    Share::of(moves(pick).map(|reply| reply.value == pick.wrapping_sub(value))),
                )
            }))
        };
        Ok(opponent::choose(
            skill,
            roll,
            || moves(last).map(|legal| legal.pick),
            strongest,
        ))
    }

    fn covered(&self, position: Position) -> Result<i32, Error> {
        if position.last() < self.earliest {
            return Err(Error::NotInTable);
        }
        Ok(position.last())
    }

    fn answer_after(&self, last: i32) -> Answer {
        let mut best = Best::NONE;
        for entry in self.legal_after(last) {
            best.consider(entry.to_move());
        }
        best.answer()
    }

    fn legal_after(&self, last: i32) -> &'a [Entry<C>] {
        let beyond = |step| {
            self.entries
                .partition_point(|entry| entry.pick.into() - last > step)
        };
        let legal = beyond(self.steps.max())..beyond(self.steps.min() - 1);
        self.entries.get(legal).unwrap_or_default()
    }
}
