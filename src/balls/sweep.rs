//! The ball game's recurrence:
//!
//! ```text
//! value(pile) = the rule's outcome, if no take fits
//! value(pile) = the best of -value(pile - take) over the takes that fit, otherwise
//! ```
//!
//! The sweep computes one [`Row`] a step, from pile 0 upwards.
//!
//! Invariant: the ring is as long as the largest take, and holds the rows just below `pile`, which
//! are all that any later row depends on. That of `pile - n` is `n` places after `head`.

use heapless::VecView;

use super::{Error, Game, row::Row};

#[derive(Debug)]
pub(super) struct Sweep<'a> {
    pub(super) game: Game<'a>,
    ring: &'a mut [Row],
    /// Where the next row goes, over the oldest.
    head: usize,
    /// The pile whose row comes next.
    pub(super) pile: u32,
    smallest_take: u16,
    /// The rows of an even and of an odd pile in which no take fits.
    ended: [Row; 2],
}

impl<'a> Sweep<'a> {
    pub(super) fn new(memory: &'a mut VecView<Row>, game: Game<'a>) -> Result<Self, Error> {
        let (mut smallest_take, mut needed) = (u16::MAX, 0);
        for &take in game.takes {
            smallest_take = smallest_take.min(take);
            needed = needed.max(take.into());
        }
        Ok(Self {
            game,
            ring: blank_window(memory, needed).ok_or(Error::WindowFull { needed })?,
            head: 0,
            pile: 0,
            smallest_take,
            ended: [
                Row::ended(game.rule(), false),
                Row::ended(game.rule(), true),
            ],
        })
    }

    /// Computes the row of `pile`, and moves on to the next.
    #[inline(always)]
    pub(super) fn step(&mut self) -> Row {
        let pile_odd = self.pile % 2 == 1;
        let row = if self.has_moves() {
            let mut replies = Row::UNREACHABLE.0;
            for &take in self.game.takes {
                replies &= self.row_back(take.into()).0;
            }
            Row::before(replies, pile_odd)
        } else {
            let [even, odd] = self.ended;
            if pile_odd { odd } else { even }
        };
        if let Some(oldest) = self.ring.get_mut(self.head) {
            *oldest = row;
        }
        self.head = if self.head == 0 {
            self.len()
        } else {
            self.head
        } - 1;
        self.pile += 1;
        row
    }

    /// Whether a take fits in `pile`, and so in every later one.
    #[inline(always)]
    pub(super) fn has_moves(&self) -> bool {
        self.pile >= self.smallest_take.into()
    }

    /// The row of `pile - distance`, for a distance from 1 to the largest take.
    #[inline(always)]
    pub(super) fn row_back(&self, distance: usize) -> Row {
        let index = self.head + distance;
        let wrapped = || self.ring.get(index - self.len());
        *self
            .ring
            .get(index)
            .or_else(wrapped)
            .unwrap_or(&Row::UNREACHABLE)
    }

    /// The rows in the window, which is the largest take.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.ring.len()
    }
}

/// The window of pile 0, if it fits.
pub(super) fn blank_window(memory: &mut VecView<Row>, len: usize) -> Option<&mut [Row]> {
    memory.clear();
    for _ in 0..len {
        memory.push(Row::UNREACHABLE).ok()?;
    }
    Some(memory)
}
