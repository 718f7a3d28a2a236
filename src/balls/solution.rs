//! Queries on a filled table.

use core::iter;

use super::{
    Answer, Error, Game, Move, Pattern, Position, answer::Parities, period::Period, row::Row,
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
    pub(super) fn new(rows: &'a [Row], game: Game<'a>, period: Option<Period>) -> Self {
        Self { rows, game, period }
    }

    /// The value and the best move of a position.
    pub fn answer(&self, position: Position) -> Result<Answer, Error> {
        let pile = self.covered(position)?;
        let row_after = |take| self.row(pile - u64::from(take));
        Ok(Parities::of(position).answer(
            self.game.takes,
            self.game.rule(),
            pile.try_into().unwrap_or(u32::MAX),
            row_after,
        ))
    }

    /// Every legal move with its value, ascending.
    pub fn moves(&self, position: Position) -> Result<impl Iterator<Item = Move> + use<'a>, Error> {
        let (solution, pile) = (*self, self.covered(position)?);
        let parities = Parities::of(position);
        Ok(self.game.moves(position).map(move |take| Move {
            take,
            value: parities.value_of_take(solution.row(pile - u64::from(take))),
        }))
    }

    /// Both sides' best takes in turn, to the end of the game. A huge pile has a huge line.
    pub fn line(
        &self,
        mut position: Position,
    ) -> Result<impl Iterator<Item = u16> + use<'a>, Error> {
        self.covered(position)?;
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

    fn covered(&self, position: Position) -> Result<u64, Error> {
        if self.period.is_none() && position.pile() > self.rows.len() as u64 {
            return Err(Error::NotInTable);
        }
        Ok(position.pile())
    }

    fn row(&self, pile: u64) -> Row {
        let index = match self.period {
            Some(period) if pile >= self.rows.len() as u64 => period.fold(pile) as usize,
            _ => pile as usize,
        };
        *self.rows.get(index).unwrap_or(&Row::UNREACHABLE)
    }
}
