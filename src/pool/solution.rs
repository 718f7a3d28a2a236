//! Queries on a filled table.

use core::iter;

use super::{Answer, Cell, Error, Move, Position, Steps};

/// A [`Move`] as a table stores it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Entry<C> {
    pub(super) pick: C,
    pub(super) gain: C,
}

impl<C: Cell> Entry<C> {
    pub fn pick(&self) -> i32 {
        self.pick.into()
    }

    pub fn gain(&self) -> i32 {
        self.gain.into()
    }

    pub(super) fn as_move(&self) -> Move {
        Move {
            pick: self.pick(),
            value: self.gain(),
        }
    }
}

/// A solved game, from [`Table::solve`](super::Table::solve) or [`bake!`](super::bake).
///
/// It covers every position for which the table has all the entries. Among those are the position
/// that was solved, and every position with a larger previous pick. A query takes a binary search,
/// and then time for the moves that it looks at.
///
/// ```
/// use plywise::pool::{self, Position};
///
/// static DECK: pool::Solution<'static> = pool::bake!(1, 2, &[1, 3, 5, 6]);
///
/// assert_eq!(DECK.answer(Position::start())?.value, -3);
/// assert!(DECK.line(Position::start())?.eq([1, 3, 5, 6]));
/// # Ok::<(), pool::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Solution<'a, C: Cell = i32> {
    /// An entry for each number that has been swept, largest first.
    pub(super) entries: &'a [Entry<C>],
    steps: Steps,
    /// The smallest previous pick that is covered.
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
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a position that the solution does not cover.
    pub fn answer(&self, position: Position) -> Result<Answer, Error> {
        self.check_covers(position)?;
        Ok(self.answer_after(position.last()))
    }

    /// Every legal move with its value, ascending.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a position that the solution does not cover.
    pub fn moves(&self, at: Position) -> Result<impl Iterator<Item = Move> + use<'a, C>, Error> {
        self.check_covers(at)?;
        Ok(self.moves_after(at.last()))
    }

    /// Both sides' best picks in turn, to the end of the game.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a position that the solution does not cover.
    pub fn line(&self, from: Position) -> Result<impl Iterator<Item = i32> + use<'a, C>, Error> {
        self.check_covers(from)?;
        let solution = *self;
        let mut last = from.last();
        Ok(iter::from_fn(move || {
            last = solution.answer_after(last).best?;
            Some(last)
        }))
    }

    pub(super) fn check_covers(&self, position: Position) -> Result<(), Error> {
        if position.last() < self.earliest {
            return Err(Error::NotInTable);
        }
        Ok(())
    }

    pub(super) fn answer_after(&self, last: i32) -> Answer {
        let mut answer = Answer::ENDED;
        for entry in self.entries_after(last) {
            answer.consider(entry.as_move());
        }
        answer
    }

    pub(super) fn moves_after(&self, last: i32) -> impl Iterator<Item = Move> + use<'a, C> {
        self.entries_after(last).iter().rev().map(Entry::as_move)
    }

    /// The entries of the legal picks, largest first.
    pub(super) fn entries_after(&self, last: i32) -> &'a [Entry<C>] {
        let beyond = |step| {
            self.entries
                .partition_point(|entry| entry.pick() - last > step)
        };
        let legal = beyond(self.steps.max())..beyond(self.steps.min() - 1);
        debug_assert!(legal.start <= legal.end);
        self.entries.get(legal).unwrap_or_default()
    }
}
