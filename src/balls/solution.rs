//! Queries on a filled table.

use core::iter;

use super::{
    Answer, Error, Game, Move, Pattern, Position,
    period::Period,
    row::{Row, State},
};

/// A solved game, from [`Table::solve`](super::Table::solve).
///
/// A query costs only the moves that it looks at. It fails with [`Error::NotInTable`] for a pile
/// larger than the solved one, unless the table holds a period.
#[derive(Clone, Copy, Debug)]
pub struct Solution<'a> {
    /// From pile 0. With a period, they reach the end of its first cycle.
    rows: &'a [Row],
    game: Game<'a>,
    period: Option<Period>,
}

impl<'a> Solution<'a> {
    pub(super) const fn new(rows: &'a [Row], game: Game<'a>, period: Option<Period>) -> Self {
        Self { rows, game, period }
    }

    /// The value and the best move of a position.
    pub fn answer(&self, position: Position) -> Result<Answer, Error> {
        let pile = self.reduce(position)?;
        let row_after = |take: u16| Row::back(self.rows, pile, take.into());
        Ok(Answer::of(
            self.game.takes,
            pile,
            State::before_and_after(position),
            row_after,
            || Row::ended(self.game.rule(), pile % 2 == 1),
        ))
    }

    /// Every legal move with its value, ascending.
    pub fn moves(&self, position: Position) -> Result<impl Iterator<Item = Move> + use<'a>, Error> {
        let (rows, pile) = (self.rows, self.reduce(position)?);
        let [_, after] = State::before_and_after(position);
        let valued = move |take: u16| Move {
            take,
            value: -Row::back(rows, pile, take.into()).value(after),
        };
        Ok(self.game.moves(position).map(valued))
    }

    /// Both sides' best takes in turn, to the end of the game. A huge pile has a huge line.
    pub fn line(
        &self,
        mut position: Position,
    ) -> Result<impl Iterator<Item = u16> + use<'a>, Error> {
        self.reduce(position)?;
        let solution = *self;
        Ok(iter::from_fn(move || {
            let take = solution.answer(position).ok()?.best?;
            position = position.after(take)?;
            Some(take)
        }))
    }

    /// The results of all openings, if the table holds a period. One that was solved from a pile
    /// of `u64::MAX` always does.
    #[must_use]
    pub fn pattern(&self) -> Option<Pattern<'a>> {
        Some(Pattern::new(self.rows, self.period?))
    }

    /// A pile that plays like the position's, and whose window is among the rows.
    fn reduce(&self, position: Position) -> Result<u32, Error> {
        match (position.pile(), self.period) {
            (pile, _) if pile <= self.rows.len() as u64 => Ok(pile as u32),
            (pile, Some(period)) => Ok(period.reduce(pile)),
            (_, None) => Err(Error::NotInTable),
        }
    }
}
