//! Queries on a filled table.

use core::iter;

use super::row::{Row, State};
use super::{Answer, Error, Game, Move, Pattern, Position, period::Period};
use crate::{Outcome, opponent};

/// A solved game, from [`Table::solve`](super::Table::solve) or [`bake!`](super::bake).
///
/// A query costs only the moves that it looks at. It fails with [`Error::NotInTable`] for a pile
/// larger than the solved one, unless the table holds a period.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
        let pile = self.reduce(position.pile())?;
        let row_after = |take: u16| Row::back(self.rows, pile, take.into());
        let ended = || Row::ended(self.game.rule(), pile % 2 == 1);
        let states = State::before_and_after(position);
        Ok(Answer::of(self.game.takes, pile, states, row_after, ended))
    }

    /// Every legal move with its value, ascending.
    pub fn moves(&self, position: Position) -> Result<impl Iterator<Item = Move> + use<'a>, Error> {
        let (rows, pile) = (self.rows, self.reduce(position.pile())?);
        let [_, after] = State::before_and_after(position);
        let valued = move |take: u16| Move {
            take,
            value: -Row::back(rows, pile, take.into()).value(after),
        };
        Ok(self.game.moves(position).map(valued))
    }

    /// Both sides' best takes in turn, to the end of the game. A huge pile has a huge line.
    pub fn line(&self, from: Position) -> Result<impl Iterator<Item = u16> + use<'a>, Error> {
        self.reduce(from.pile())?;
        let (solution, mut position) = (*self, from);
        Ok(iter::from_fn(move || {
            let take = solution.answer(position).ok()?.best?;
            position = position.after(take)?;
            Some(take)
        }))
    }

    /// An opponent's take, or `None` in an ended game. Give it a fresh random `roll` each turn.
    ///
    /// If `roll % 100 < skill` it is the strongest: the largest winning take; or else, of the takes
    /// with the highest value, the smallest of those after which the smallest share of the replies
    /// keep their value. Otherwise it is legal take `(roll / 100) % count`, ascending from 0.
    pub fn choose(&self, position: Position, skill: u8, roll: u32) -> Result<Option<u16>, Error> {
        let highest = self.answer(position)?.value;
        let (pile, [before, after]) = (position.pile(), State::before_and_after(position));
        let legal = || self.game.fitting(pile);
        let strongest = || {
            let tied = legal().filter(|&take| self.value(pile, take, after) == -highest);
            if highest == Outcome::Win {
                return tied.last();
            }
            opponent::most_testing(tied, |take| {
                let (left, state) = (pile - u64::from(take), before.with_more_held(take));
                let keeps = move |reply| self.value(left, reply, state) == highest;
                self.game.fitting(left).map(keeps)
            })
        };
        Ok(opponent::choose(skill, roll, legal, strongest))
    }

    /// For `plywise export`: a pile from which all four states repeat, and how often. Not part of
    /// the API.
    #[doc(hidden)]
    pub fn proved_period(&self) -> Option<(u32, u32)> {
        self.period.map(|period| (period.start, period.length))
    }

    /// The results of all openings, if the table holds a period. One that was solved from a pile
    /// of `u64::MAX` always does.
    pub fn pattern(&self) -> Option<Pattern<'a>> {
        Some(Pattern::new(self.rows, self.period?))
    }

    /// The value of the state that a take leaves, from a pile that the table covers.
    #[inline(never)]
    fn value(&self, pile: u64, take: u16, left: State) -> Outcome {
        let pile = self.reduce(pile).unwrap_or(0);
        Row::back(self.rows, pile, take.into()).value(left)
    }

    /// A pile that plays like this one, and whose window is among the rows.
    fn reduce(&self, pile: u64) -> Result<u32, Error> {
        match (pile, self.period) {
            (pile, _) if pile <= self.rows.len() as u64 => Ok(pile as u32),
            (pile, Some(period)) => Ok(period.reduce(pile)),
            (_, None) => Err(Error::NotInTable),
        }
    }
}
