//! The shortest description of a game's openings.

use core::ops::Range;

use super::{period::Period, row::Row};
use crate::Outcome;

/// The first player's result for piles 0, 1, 2 and so on. A prefix comes once, and then a cycle
/// repeats for ever. Both are as short as possible.
///
/// ```
/// use plywise::Outcome::{Loss, Win};
/// use plywise::balls::{Game, JudgeTable, Position, Rule};
///
/// let game = Game::new(&[1, 2], Rule::Last)?;
/// let mut table = JudgeTable::new();
/// let solution = table.solve(game, Position::start(u64::MAX))?;
/// let pattern = solution.pattern().expect("only a period reaches that pile");
/// assert_eq!(pattern.preperiod(), 0);
/// assert!(pattern.cycle().eq([Loss, Win, Win]));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pattern<'a> {
    rows: &'a [Row],
    preperiod: u32,
    period: u32,
}

impl<'a> Pattern<'a> {
    /// Shortens a period of the rows. The openings are one state in four, so theirs divides it,
    /// and may start earlier.
    pub(super) fn new(rows: &'a [Row], Period { start, length }: Period) -> Self {
        let recurs = |pile, distance| opening(rows, pile) == opening(rows, pile + distance);
        let period = (1..length)
            .filter(|&period| length.is_multiple_of(period))
            .find(|&period| (start..start + length - period).all(|pile| recurs(pile, period)))
            .unwrap_or(length);
        let last_odd_one = (0..start).rfind(|&pile| !recurs(pile, period));
        Self {
            rows,
            preperiod: last_odd_one.map_or(0, |pile| pile + 1),
            period,
        }
    }

    /// The length of the prefix, which is the first pile of the cycle.
    #[must_use]
    pub const fn preperiod(&self) -> u32 {
        self.preperiod
    }

    /// The length of the cycle.
    #[must_use]
    pub const fn period(&self) -> u32 {
        self.period
    }

    /// The results of the piles below the preperiod.
    pub fn prefix(&self) -> impl Iterator<Item = Outcome> + use<'a> {
        self.openings(0..self.preperiod)
    }

    /// The results of one cycle.
    pub fn cycle(&self) -> impl Iterator<Item = Outcome> + use<'a> {
        self.openings(self.preperiod..self.preperiod + self.period)
    }

    fn openings(&self, piles: Range<u32>) -> impl Iterator<Item = Outcome> + use<'a> {
        let rows = self.rows;
        piles.filter_map(move |pile| opening(rows, pile))
    }
}

fn opening(rows: &[Row], pile: u32) -> Option<Outcome> {
    Some(rows.get(pile as usize)?.opening(pile))
}
