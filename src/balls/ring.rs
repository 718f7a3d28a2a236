//! The latest rows, which are all that any later row depends on.
//!
//! One question needs only one [`Half`] of each row. The other half of the ring is spare, and holds
//! a saved copy, so a period search takes no more memory.
//!
//! A ring may be 65,535 rows long, which is too many for one slice. So it starts with one cell, and
//! grows as the head goes round for the first time. A pass that saves or compares it can pause, and go
//! on later.
//!
//! Invariant: until the ring has its full length, the head is at its last cell. That holds an
//! unreachable row, which stands in for all those before the first push.

use heapless::{Vec, VecView};

use super::row::{Half, Row, Step};

pub(super) type Cells<const WINDOW: usize> = Vec<Row, WINDOW, u16>;
pub(super) type CellsView = VecView<Row, u16>;

#[derive(Debug)]
pub(super) struct Ring<C: ?Sized = CellsView> {
    /// The count of cells that the ring grows to.
    full_len: u16,
    /// The cell of the oldest row. The row from `n` pushes ago is `n` cells before it.
    head: u16,
    /// The rows that the latest pass has yet to save or compare.
    unvisited: u16,
    pass: Pass,
    live: Half,
    cells: C,
}

/// A walk over all the rows, for the period search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    /// Copies the live rows into the spare halves of the cells, the latest row into the first cell.
    Save,
    /// Compares the live rows with those that were saved.
    Compare,
}

/// How a slice of a pass ended.
pub(super) enum PassOutcome {
    Paused,
    Saved,
    Same,
    Different,
}

impl<const WINDOW: usize> Ring<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            full_len: 0,
            head: 0,
            unvisited: 0,
            pass: Pass::Save,
            live: Half::UNSET,
            cells: Vec::new(),
        }
    }
}

impl Ring {
    /// Makes this a ring of `len` unreachable rows, and says whether it has room for them.
    pub(super) fn reset(&mut self, len: u16, live: Half) -> bool {
        self.full_len = len;
        self.head = 0;
        self.live = live;
        self.cells.clear();
        _ = self.cells.push(Row::UNREACHABLE);
        usize::from(len) <= self.cells.capacity()
    }

    /// The count of cells that it has grown to so far.
    pub(super) fn len(&self) -> u32 {
        self.cells.len() as u32
    }

    /// The row from `distance` pushes ago.
    pub(super) fn back(&self, distance: u16) -> Row {
        self.row(self.index_back(distance))
    }

    /// Writes a row over the oldest. The step has only their live halves.
    #[inline(always)] // A call would add a tenth to the time of a period search.
    pub(super) fn push(&mut self, row: Row) -> Step {
        let head = usize::from(self.head);
        debug_assert!(head + 1 == self.cells.len() || self.cells.len() == self.full_len.into());
        let oldest = self.row(head);
        if let Some(cell) = self.cells.get_mut(head) {
            *cell = oldest.with(self.live, row);
        }
        self.head = match head + 1 < self.cells.len() {
            true => head + 1,
            false => self.index_after_last(),
        } as u16;
        Step {
            entering: Row::UNREACHABLE.with(self.live, row),
            leaving: Row::UNREACHABLE.with(self.live, oldest),
        }
    }

    /// Lets a kernel push `count` whole rows by itself. It gets a plain circle of cells, with the indices
    /// of the rows from these distances back and of the oldest row. It gives the oldest's new index.
    pub(super) fn lend(
        &mut self,
        count: u32,
        [first, second]: [u16; 2],
        kernel: impl FnOnce(&mut [Row], [usize; 3]) -> usize,
    ) {
        self.grow_by(count);
        let indices = [
            self.index_back(first),
            self.index_back(second),
            self.head.into(),
        ];
        self.head = kernel(&mut self.cells, indices) as u16;
    }

    /// Begins a pass. No row may be pushed until it has ended.
    pub(super) fn begin_pass(&mut self, pass: Pass) {
        self.pass = pass;
        self.unvisited = self.cells.len() as u16;
    }

    /// Goes on with the pass, over at most this many rows.
    pub(super) fn run_pass(&mut self, rows: u32) -> PassOutcome {
        for _ in 0..rows {
            let row = self.back(self.unvisited);
            self.unvisited -= 1;
            if let Some(cell) = self.cells.get_mut(usize::from(self.unvisited)) {
                let with_row_saved = cell.with_copy_of(self.live, row);
                match self.pass {
                    Pass::Compare if *cell != with_row_saved => return PassOutcome::Different,
                    _ => *cell = with_row_saved,
                }
            }
            if self.unvisited == 0 {
                return match self.pass {
                    Pass::Save => PassOutcome::Saved,
                    Pass::Compare => PassOutcome::Same,
                };
            }
        }
        PassOutcome::Paused
    }

    /// The cell that follows the last: a new one, or else the first.
    #[cold]
    fn index_after_last(&mut self) -> usize {
        let len = self.cells.len();
        let has_grown = len < self.full_len.into() && self.cells.push(Row::UNREACHABLE).is_ok();
        if has_grown { len } else { 0 }
    }

    /// Adds this many unreachable rows, or as many as the full length allows.
    fn grow_by(&mut self, count: u32) {
        let missing = self.full_len - self.cells.len() as u16;
        let len = self.cells.len() + count.min(missing.into()) as usize;
        _ = self.cells.resize(len, Row::UNREACHABLE);
    }

    /// The cell that lies `distance` before the head. The head's stands in for any that is further back.
    fn index_back(&self, distance: u16) -> usize {
        debug_assert!(distance > 0);
        let head = usize::from(self.head);
        let distance = usize::from(distance);
        let wrapped = || head + self.cells.len().saturating_sub(distance);
        head.checked_sub(distance).unwrap_or_else(wrapped)
    }

    fn row(&self, index: usize) -> Row {
        debug_assert!(index < self.cells.len());
        self.cells.get(index).copied().unwrap_or(Row::UNREACHABLE)
    }
}
