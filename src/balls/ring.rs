//! The latest rows, which are all that any later row depends on.
//!
//! One question needs only one [`Half`] of each row. The other half of the ring is spare, and holds
//! a saved copy, so a period search takes no more memory.
//!
//! A ring may be 65,535 rows long, which is too many for one slice. So it starts empty and grows as
//! the sweep goes on, and a pass that saves or compares it can stop and go on later.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::period::rows_at_once;
use super::row::{Half, Row};

pub(super) type Cells<const WINDOW: usize> = Vec<Row, WINDOW, u16>;
pub(super) type CellsView = VecView<Row, u16>;

#[derive(Debug)]
pub(super) struct Ring<C: ?Sized = CellsView> {
    /// The cell of the oldest row. The row from `n` pushes ago is `n` cells before it.
    pub(super) head: u16,
    saved_head: u16,
    /// The rows that the pass in progress has yet to save or compare.
    unvisited: u16,
    live: Half,
    pub(super) cells: C,
}

/// A walk over all the rows, for the period search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    /// Copies the live half of every row into its spare half.
    Save,
    /// Compares the live rows with those that were saved.
    Compare,
}

impl<const WINDOW: usize> Ring<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            head: 0,
            saved_head: 0,
            unvisited: 0,
            live: Half::UNSET,
            cells: Vec::new(),
        }
    }
}

impl Ring {
    pub(super) fn clear(&mut self, live: Half) {
        self.head = 0;
        self.live = live;
        self.cells.clear();
    }

    /// Adds unreachable rows until there are `len`. They count as the oldest, so the head must not
    /// have gone round yet.
    pub(super) fn grow(&mut self, len: usize) {
        while self.cells.len() < len && self.cells.push(Row::UNREACHABLE).is_ok() {}
    }

    /// The row from `distance` pushes ago.
    pub(super) fn back(&self, distance: u16) -> Row {
        self.row(self.index_back(self.head, distance))
    }

    /// Writes a row over the oldest, and gives that one.
    pub(super) fn push(&mut self, row: Row) -> Row {
        let head = usize::from(self.head);
        let oldest = self.row(head);
        if let Some(cell) = self.cells.get_mut(head) {
            *cell = oldest.with(self.live, row);
        }
        self.head = self.index_after(head) as u16;
        oldest
    }

    /// A row without its spare half, which then looks as in an unreachable one.
    pub(super) fn live_half(&self, row: Row) -> Row {
        Row::UNREACHABLE.with(self.live, row)
    }

    /// Begins a pass. No row may be pushed until it has ended.
    pub(super) fn begin_pass(&mut self) {
        self.unvisited = self.cells.len() as u16;
    }

    /// Does a slice of a pass. At its end, it says whether it has found the ring to be as it was saved.
    /// Only a comparison can find that.
    pub(super) fn run_pass(&mut self, pass: Pass, work: u32) -> Poll<bool> {
        if pass == Pass::Save {
            self.saved_head = self.head;
        }
        for _ in 0..rows_at_once(work) {
            let now = self.back(self.unvisited);
            let then = self.index_back(self.saved_head, self.unvisited);
            if let Some(cell) = self.cells.get_mut(then) {
                let saved = cell.with_copy_of(self.live, now);
                if pass == Pass::Compare && *cell != saved {
                    return Poll::Ready(false);
                }
                *cell = saved;
            }
            self.unvisited -= 1;
            if self.unvisited == 0 {
                return Poll::Ready(pass == Pass::Compare);
            }
        }
        Poll::Pending
    }

    /// The cell that lies `distance` before `head`. A ring that is still growing may not reach so far
    /// back. Its oldest row then stands in, since both rows are unreachable.
    pub(super) fn index_back(&self, head: u16, distance: u16) -> usize {
        debug_assert!(distance > 0);
        let head = usize::from(head);
        let distance = usize::from(distance);
        let wrapped = || head + self.cells.len().saturating_sub(distance);
        head.checked_sub(distance).unwrap_or_else(wrapped)
    }

    fn index_after(&self, index: usize) -> usize {
        if index + 1 < self.cells.len() {
            index + 1
        } else {
            0
        }
    }

    fn row(&self, index: usize) -> Row {
        debug_assert!(index < self.cells.len());
        self.cells.get(index).copied().unwrap_or(Row::UNREACHABLE)
    }
}
