//! Queries on a filled table.

use core::iter;

use super::{Answer, Error, Game, Move, Pattern, Position};
use super::{period::Period, row::Row, state::State};
use crate::Outcome;

/// A solved game, from [`Table::solve`](super::Table::solve) or [`bake!`](super::bake).
///
/// It covers every pile up to the largest that was swept. If it holds a period, it covers every larger
/// pile too. A query takes time only for the moves that it looks at.
///
/// ```
/// use plywise::Outcome;
/// use plywise::balls::{self, Position, Rule};
///
/// static GAME: balls::Solution<'static> = balls::bake!(&[1, 2, 3], Rule::Odd);
///
/// assert_eq!(GAME.answer(Position::start(13))?.value, Outcome::Loss);
/// assert!(GAME.line(Position::start(7))?.eq([2, 1, 3, 1]));
/// # Ok::<(), balls::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Solution<'a> {
    /// The rows from pile 0 on. With a period, they reach the end of its first cycle.
    rows: &'a [Row],
    pub(super) game: Game<'a>,
    pub(super) period: Option<Period>,
}

impl<'a> Solution<'a> {
    pub(super) const fn new(rows: &'a [Row], game: Game<'a>, period: Option<Period>) -> Self {
        if let Some(period) = period {
            debug_assert!(rows.len() as u32 == period.start + period.length);
        }
        Self { rows, game, period }
    }

    /// The value and the best move of a position.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a pile that the solution does not cover.
    pub fn answer(&self, position: Position) -> Result<Answer, Error> {
        self.check_covers(position)?;
        Ok(self.answer_at(position.pile(), State::of(position)))
    }

    /// Every legal move with its value, ascending.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a pile that the solution does not cover.
    pub fn moves(&self, position: Position) -> Result<impl Iterator<Item = Move> + use<'a>, Error> {
        self.check_covers(position)?;
        Ok(self.moves_at(position.pile(), State::of(position)))
    }

    /// Both sides' best takes in turn, to the end of the game. A huge pile has a huge line.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a pile that the solution does not cover.
    pub fn line(&self, from: Position) -> Result<impl Iterator<Item = u16> + use<'a>, Error> {
        self.check_covers(from)?;
        let solution = *self;
        let mut position = from;
        Ok(iter::from_fn(move || {
            let take = solution.answer(position).ok()?.best?;
            position = position.after(take)?;
            Some(take)
        }))
    }

    /// The results of all openings, or `None` if the solution holds no period. To be sure of a
    /// period, solve the table from a pile of `u64::MAX`.
    #[must_use]
    pub fn pattern(&self) -> Option<Pattern<'a>> {
        Some(Pattern::new(self.rows, self.period?))
    }

    pub(super) fn check_covers(&self, position: Position) -> Result<(), Error> {
        if self.period.is_none() && position.pile() > self.rows.len() as u64 {
            return Err(Error::NotInTable);
        }
        Ok(())
    }

    /// Reads a value from its row, since `plywise export` asks too often to try each take. Only the
    /// largest pile that is covered has no row yet.
    pub(super) fn value_at(&self, pile: u64, state: State) -> Outcome {
        match self.rows.get(self.reduce(pile) as usize) {
            Some(row) => row.value(state),
            None => self.answer_at(pile, state).value,
        }
    }

    pub(super) fn answer_at(&self, pile: u64, state: State) -> Answer {
        let alike = self.reduce(pile);
        let row_after = |take: u16| Row::back(self.rows, alike, take.into());
        Answer::of(&self.game, alike, state, row_after)
    }

    pub(super) fn moves_at(&self, pile: u64, state: State) -> impl Iterator<Item = Move> + use<'a> {
        let rows = self.rows;
        let alike = self.reduce(pile);
        let next = state.opponent(alike);
        self.game.fitting(pile).map(move |take| Move {
            take,
            value: -Row::back(rows, alike, take.into()).value(next),
        })
    }

    /// A pile that plays like this covered one, and whose window is among the rows.
    fn reduce(&self, pile: u64) -> u32 {
        let is_among_rows = pile <= self.rows.len() as u64;
        debug_assert!(is_among_rows || self.period.is_some());
        match self.period {
            Some(period) if !is_among_rows => period.reduce(pile),
            _ => pile as u32,
        }
    }
}
