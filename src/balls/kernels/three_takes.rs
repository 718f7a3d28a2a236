//! The ring sweep for up to three takes, whose whole state then fits a small chip's registers. On a
//! Cortex-M0 it is over twice as fast. It writes whole rows, so it cannot serve a period search.

use crate::balls::{Game, ring_sweep::RingSweep, row::Row};

/// Sweeps to `stop` and gives true. For a game with over three takes, it does nothing and gives false.
#[inline(never)] // Its frame would add a sixth to a period search's stack.
pub(in crate::balls) fn sweep(sweep: &mut RingSweep, game: &Game<'_>, stop: u32) -> bool {
    // The largest take leaves the oldest row, so only two others need an index. While the ring is
    // still growing, that take is longer than the ring.
    let ring = &mut sweep.ring;
    let len = ring.cells.len() as u16;
    let (first, second) = match *game.takes {
        [only] => (only, only),
        [first, second] => (first, second),
        [first, second, third] if third >= len => (first, second),
        [first, second, third] if second >= len => (first, third),
        [_, second, third] => (second, third),
        _ => return false,
    };
    // The ended games come first, so each has the cell of its own pile.
    while sweep.pile < stop.min(sweep.smallest_take.into()) {
        if let Some(cell) = ring.cells.get_mut(sweep.pile as usize) {
            *cell = Row::ended(game.rule(), sweep.pile);
        }
        sweep.pile += 1;
        ring.head += 1;
    }
    let indices = [
        ring.index_back(ring.head, first),
        ring.index_back(ring.head, second),
        ring.head.into(),
    ];
    ring.head = push_rows(&mut ring.cells, indices, sweep.pile, stop) as u16;
    sweep.pile = stop;
    true
}

/// Gives the index of the oldest row afterwards.
fn push_rows(cells: &mut [Row], indices: [usize; 3], start: u32, stop: u32) -> usize {
    let [mut first, mut second, mut oldest] = indices;
    let len = cells.len();
    let wrapped = |index| if index < len { index } else { 0 };
    for pile in start..stop {
        first = wrapped(first);
        second = wrapped(second);
        oldest = wrapped(oldest);
        if let Some(&after_first) = cells.get(first)
            && let Some(&after_second) = cells.get(second)
            && let Some(cell) = cells.get_mut(oldest)
        {
            *cell = Row::before(cell.and(after_first).and(after_second), pile);
        }
        first += 1;
        second += 1;
        oldest += 1;
    }
    wrapped(oldest)
}
