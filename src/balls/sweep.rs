//! The ball game's recurrence:
//!
//! ```text
//! value(pile) = the rule's outcome, if no take fits
//! value(pile) = the best of -value(pile - take) over the takes that fit, otherwise
//! ```
//!
//! The sweep starts at the smallest take, and computes one [`Row`] a step.
//!
//! Invariant: the ring is as long as the largest take, and holds the rows just below `pile`, which
//! are all that any later row depends on. That of `pile - n` is `n` places after `head`.

use heapless::{Vec, VecView};

use super::{Error, Rule, game::extremes, row::Row};

/// Two rows for each ball of the largest take: first the ring, then room for a copy of it.
pub(super) type Memory<const WINDOW: usize> = Vec<[Row; 2], WINDOW, u16>;
pub(super) type MemoryView = VecView<[Row; 2], u16>;

#[derive(Debug)]
pub(super) struct Sweep<M: ?Sized = MemoryView> {
    /// The pile whose row comes next.
    pub(super) pile: u32,
    /// Where that row goes, over the oldest.
    head: u16,
    /// The largest take, which the ring matches if there is room.
    needed: u16,
    memory: M,
}

impl<const WINDOW: usize> Sweep<Memory<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            pile: 0,
            head: 0,
            needed: 0,
            memory: Vec::new(),
        }
    }
}

impl Sweep {
    /// Sets up the window of the first pile in which a take fits.
    pub(super) fn start(&mut self, takes: &[u16], rule: Rule) {
        let (smallest, largest) = extremes(takes);
        (self.pile, self.head, self.needed) = (smallest.into(), largest - 1, largest);
        let ended = Row::ended(rule);
        self.memory.clear();
        // If it does not fit, the memory stays empty.
        let _ = self.memory.resize(largest.into(), [Row::UNREACHABLE; 2]);
        for (pile, row) in (0..smallest).rev().zip(self.memory.as_flattened_mut()) {
            *row = ended(pile % 2 == 1);
        }
    }

    /// Whether the whole window found room. If not, no row means anything.
    pub(super) fn check_room(&self) -> Result<(), Error> {
        let needed = self.needed.into();
        if self.len() < needed {
            return Err(Error::WindowFull { needed });
        }
        Ok(())
    }

    /// Computes the rows below `stop`.
    pub(super) fn advance(&mut self, takes: &[u16], stop: u32) {
        let [first, others @ ..] = takes else { return };
        let (mut pile, mut head) = (self.pile, usize::from(self.head));
        let (ring, _) = self.ring_and_copy();
        while pile < stop {
            let left = |&take: &u16| wrapping_row(ring, head + usize::from(take)).0;
            let replies = others
                .iter()
                .fold(left(first), |replies, take| replies & left(take));
            if let Some(oldest) = ring.get_mut(head) {
                *oldest = Row::before(replies, pile % 2 == 1);
            }
            head = head.wrapping_sub(1).min(ring.len().wrapping_sub(1));
            pile += 1;
        }
        (self.pile, self.head) = (pile, head as u16);
    }

    /// The row of `pile - distance`, for a distance from 1 to the largest take.
    #[inline(always)]
    pub(super) fn row_back(&self, distance: usize) -> Row {
        let ring = self.memory.as_flattened().get(..self.len());
        wrapping_row(ring.unwrap_or_default(), usize::from(self.head) + distance)
    }

    /// The rows in the window, which is the largest take.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.memory.len()
    }

    /// Copies the window, newest row first.
    #[inline(never)]
    pub(super) fn save_window(&mut self) {
        let head = usize::from(self.head);
        let (ring, copy) = self.ring_and_copy();
        for (index, row) in (head + 1..).zip(copy) {
            *row = wrapping_row(ring, index);
        }
    }

    #[inline(never)]
    pub(super) fn window_is_as_saved(&mut self) -> bool {
        let head = usize::from(self.head);
        let (ring, copy) = self.ring_and_copy();
        (head + 1..)
            .zip(copy)
            .all(|(index, row)| *row == wrapping_row(ring, index))
    }

    #[inline(always)]
    fn ring_and_copy(&mut self) -> (&mut [Row], &mut [Row]) {
        let len = self.len();
        self.memory
            .as_flattened_mut()
            .split_at_mut_checked(len)
            .unwrap_or_default()
    }
}

/// The row at an index that is less than a whole turn past the ring's end.
#[inline(always)]
fn wrapping_row(ring: &[Row], index: usize) -> Row {
    let wrapped = || ring.get(index - ring.len());
    ring.get(index)
        .or_else(wrapped)
        .map_or(Row::UNREACHABLE, |&row| row)
}
