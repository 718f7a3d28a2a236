//! The latest rows, which are all that any later row depends on.
//!
//! One question needs only the half of each row that has its own total parity. The other half of
//! the ring is then spare, and can hold a saved copy, so a period search takes no more memory.

use heapless::{Vec, VecView};

use super::row::{Row, Totals};

mod three_takes;

pub(super) type Cells<const WINDOW: usize> = Vec<Row, WINDOW, u16>;
pub(super) type CellsView = VecView<Row, u16>;

/// The row that was pushed `n` rows ago is `n` cells before `head`, which holds the oldest.
#[derive(Debug)]
pub(super) struct Ring<C: ?Sized = CellsView> {
    head: u16,
    saved_head: u16,
    cells: C,
}

impl<const WINDOW: usize> Ring<Cells<WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            head: 0,
            saved_head: 0,
            cells: Vec::new(),
        }
    }
}

impl Ring {
    /// Makes the ring `len` rows, or empty if they do not fit. From the oldest on, `count` of them
    /// are `first(index)`, and the others are unreachable.
    #[inline(always)]
    pub(super) fn reset(&mut self, len: u16, count: u16, first: impl Fn(usize) -> Row) {
        self.head = 0;
        self.cells.clear();
        _ = self.cells.resize(len.into(), Row::UNREACHABLE);
        for index in 0..usize::from(count) {
            if let Some(cell) = self.cells.get_mut(index) {
                *cell = first(index);
            }
        }
    }

    pub(super) fn len(&self) -> u16 {
        self.cells.len() as u16
    }

    /// The row from `distance` pushes ago, up to the ring's length.
    #[inline(always)]
    pub(super) fn back(&self, distance: u16) -> Row {
        match self.cells.get(self.index_back(distance)) {
            Some(&row) => row,
            None => unreachable_row(),
        }
    }

    /// Makes the next row from the oldest, writes its `kept` totals over that, and gives it.
    #[inline(always)]
    pub(super) fn push(&mut self, kept: Totals, next: impl FnOnce(&Self, Row) -> Row) -> Row {
        let head = usize::from(self.head);
        let Some(&oldest) = self.cells.get(head) else {
            return unreachable_row();
        };
        let row = next(self, oldest);
        if let Some(cell) = self.cells.get_mut(head) {
            *cell = oldest.with(kept, row);
        }
        self.head = after(head, self.cells.len()) as u16;
        row
    }

    /// Copies the `kept` half of every row into its spare half.
    #[inline(never)]
    pub(super) fn save(&mut self, kept: Totals) {
        self.saved_head = self.head;
        for cell in self.cells.iter_mut() {
            *cell = cell.with_halves_swapped().with(kept, *cell);
        }
    }

    #[inline(never)]
    pub(super) fn is_as_saved(&self, kept: Totals) -> bool {
        let (mut now, mut then) = (usize::from(self.head), usize::from(self.saved_head));
        for _ in 0..self.cells.len() {
            (now, then) = (after(now, self.cells.len()), after(then, self.cells.len()));
            if let (Some(row), Some(&cell)) = (self.cells.get(now), self.cells.get(then))
                && row.with_halves_swapped().with(kept, cell) != cell
            {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn index_back(&self, distance: u16) -> usize {
        let (index, wraps) = usize::from(self.head).overflowing_sub(distance.into());
        if wraps {
            index.wrapping_add(self.cells.len())
        } else {
            index
        }
    }
}

/// The index after this one, in a ring of `len`. It is in range even if this one is not.
#[inline(always)]
fn after(index: usize, len: usize) -> usize {
    let next = index.wrapping_add(1);
    if next < len { next } else { 0 }
}

/// For a take that is longer than the ring. As a cold call it stays off the loops' straight path.
#[cold]
#[inline]
fn unreachable_row() -> Row {
    Row::UNREACHABLE
}
