//! The latest rows, which are all that any later row depends on.
//!
//! One question needs only one [`Half`] of each row. The other half of the ring is spare, and holds
//! a saved copy, so a period search takes no more memory.

use heapless::{Vec, VecView};

use super::row::{Half, Row};

pub(super) type Cells<const WINDOW: usize> = Vec<Row, WINDOW, u16>;
pub(super) type CellsView = VecView<Row, u16>;

#[derive(Debug)]
pub(super) struct Ring<C: ?Sized = CellsView> {
    /// The cell of the oldest row. That from `n` pushes ago is `n` cells before it.
    pub(super) head: u16,
    saved_head: u16,
    live: Half,
    pub(super) cells: C,
}

impl<const WINDOW: usize> Ring<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            head: 0,
            saved_head: 0,
            live: Half::UNSET,
            cells: Vec::new(),
        }
    }
}

impl Ring {
    /// Makes the ring `len` unreachable rows, and says whether they fit.
    pub(super) fn reset(&mut self, len: u16, live: Half) -> bool {
        self.head = 0;
        self.live = live;
        self.cells.clear();
        self.cells.resize(len.into(), Row::UNREACHABLE).is_ok()
    }

    /// The row from `distance` pushes ago.
    pub(super) fn back(&self, distance: u16) -> Row {
        self.row(self.index_back(distance))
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

    /// Copies the live half of every row into its spare half.
    pub(super) fn save(&mut self) {
        self.saved_head = self.head;
        for cell in self.cells.iter_mut() {
            *cell = cell.with_copy_of(self.live, *cell);
        }
    }

    /// Whether the live rows, from the oldest on, are those that were saved.
    pub(super) fn is_as_saved(&self) -> bool {
        let mut now = usize::from(self.head);
        let mut then = usize::from(self.saved_head);
        for _ in 0..self.cells.len() {
            if self.row(then) != self.row(then).with_copy_of(self.live, self.row(now)) {
                return false;
            }
            now = self.index_after(now);
            then = self.index_after(then);
        }
        true
    }

    pub(super) fn index_back(&self, distance: u16) -> usize {
        let head = usize::from(self.head);
        let distance = usize::from(distance);
        debug_assert!((1..=self.cells.len()).contains(&distance));
        if distance <= head {
            head - distance
        } else {
            self.cells.len() - (distance - head)
        }
    }

    pub(super) fn index_after(&self, index: usize) -> usize {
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
