//! The ball game's recurrence, for a lone answer in the least memory:
//!
//! ```text
//! value(pile) = the rule's outcome, if no take fits
//! value(pile) = the best of -value(pile - take) over the takes that fit, otherwise
//! ```
//!
//! The sweep visits the piles upwards from 0, and yields a [`Row`] for each.
//!
//! Invariant: the ring holds the rows just below `pile`, as many as the largest take. The rows of
//! negative piles are unreachable, so a take that does not fit has no say.

use super::Game;
use super::ring::{Cells, CellsView, Ring};
use super::row::{Half, Row, Step};

#[derive(Debug)]
pub(super) struct RingSweep<C: ?Sized = CellsView> {
    /// The pile whose row comes next.
    pub(super) pile: u32,
    pub(super) smallest_take: u16,
    pub(super) ring: Ring<C>,
}

impl<const WINDOW: usize> RingSweep<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            pile: 0,
            smallest_take: 0,
            ring: Ring::new(),
        }
    }
}

impl RingSweep {
    /// Goes to pile 0, for one half of the rows. Says whether the ring has room for the game.
    pub(super) fn start(&mut self, game: &Game<'_>, half: Half) -> bool {
        self.pile = 0;
        self.smallest_take = game.smallest_take();
        self.ring.reset(game.largest_take(), half)
    }

    pub(super) fn step(&mut self, game: &Game<'_>) -> Step {
        let row = if self.pile < self.smallest_take.into() {
            Row::ended(game.rule(), self.pile)
        } else {
            let mut replies = Row::UNREACHABLE;
            for &take in game.takes {
                replies = replies.and(self.ring.back(take));
            }
            Row::before(replies, self.pile)
        };
        self.pile += 1;
        self.ring.push(row)
    }
}
