//! The ball game's recurrence:
//!
//! ```text
//! value(pile) = the rule's outcome, if no take fits
//! value(pile) = the best of -value(pile - take) over the takes that fit, otherwise
//! ```
//!
//! The sweep visits the piles upwards from 0, and yields a [`Row`] a step.
//!
//! Invariant: the ring is as long as the largest take, and holds the rows just below `pile`. Those
//! of negative piles are unreachable, so a take that does not fit has no say. The rows of ended
//! games are known from the start, and wait in the cells that their steps would write.

use super::ring::{Cells, CellsView, Ring};
use super::row::{Row, Totals};
use super::{Error, Game};

#[derive(Debug)]
pub(super) struct Sweep<C: ?Sized = CellsView> {
    /// The pile whose row comes next.
    pile: u32,
    smallest_take: u32,
    pub(super) ring: Ring<C>,
}

impl<const WINDOW: usize> Sweep<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            pile: 0,
            smallest_take: 0,
            ring: Ring::new(),
        }
    }
}

impl Sweep {
    #[inline(always)]
    pub(super) fn start(&mut self, game: &Game<'_>) {
        let (smallest, largest) = game.extreme_takes();
        (self.pile, self.smallest_take) = (0, smallest.into());
        let ended = |pile| Row::ended(game.rule(), pile % 2 == 1);
        self.ring.reset(largest, smallest, ended);
    }

    /// Whether the ring found room. If not, no row means anything.
    #[inline(always)]
    pub(super) fn check_room(&self, game: &Game<'_>) -> Result<(), Error> {
        if self.ring.len() == 0 {
            let needed = game.extreme_takes().1.into();
            return Err(Error::WindowFull { needed });
        }
        Ok(())
    }

    pub(super) fn pile(&self) -> u32 {
        self.pile
    }

    pub(super) fn smallest_take(&self) -> u32 {
        self.smallest_take
    }

    /// The takes that a step must look up. The largest leaves the oldest row, which is at hand.
    #[inline(always)]
    pub(super) fn lookups<'a>(&self, takes: &'a [u16]) -> &'a [u16] {
        match takes.split_last() {
            Some((&last, others)) if last == self.ring.len() => others,
            _ => takes,
        }
    }

    /// Computes the next row, and writes its `kept` totals to the ring. Gives it, and the row that
    /// it pushed out.
    #[inline(always)]
    pub(super) fn step(&mut self, lookups: &[u16], kept: Totals) -> [Row; 2] {
        let pile = self.pile;
        self.pile += 1;
        let mut leaving = Row::UNREACHABLE;
        let row = self.ring.push(kept, |ring, oldest| {
            if pile < self.smallest_take {
                return oldest;
            }
            leaving = oldest;
            let mut replies = oldest;
            for &take in lookups {
                replies = replies.and(ring.back(take));
            }
            Row::before(replies, pile % 2 == 1)
        });
        [row, leaving]
    }

    /// Takes all the steps to `stop` in the faster kernel, for at most two lookups.
    #[inline(always)]
    pub(super) fn leap(&mut self, lookups: &[u16], stop: u32) {
        let (first, second) = match *lookups {
            [] => (self.ring.len(), self.ring.len()),
            [first, .., second] | [first @ second] => (first, second),
        };
        if self.pile < self.smallest_take {
            self.pile = stop.min(self.smallest_take);
            self.ring.turn_to(self.pile as u16);
        }
        if self.pile < stop {
            let piles = self.pile..stop;
            self.pile = stop;
            self.ring.push_rows(first, second, piles);
        }
    }

    /// Goes back to an earlier pile, which had the same ring and parity.
    pub(super) fn rewind(&mut self, pile: u32) {
        self.pile = pile;
    }
}
