//! The ring sweep for up to three takes, whose whole state then fits a small chip's registers. On a
//! Cortex-M0 it is over twice as fast. It writes whole rows, so it cannot serve a period search.

use crate::balls::{Game, ring_sweep::RingSweep, row::Row};

/// Sweeps to `stop` and gives true. For a game with over three takes, it does nothing and gives false.
#[inline(never)] // Its frame would add a sixth to a period search's stack.
pub(in crate::balls) fn sweep(sweep: &mut RingSweep, game: &Game<'_>, stop: u32) -> bool {
    // The largest take leaves the oldest row, so only two others need an index.
    let others = match *game.takes {
        [only] => [only, only],
        [first, second] => [first, second],
        [first, second, third] => [first.min(second), first.max(second).min(third)],
        _ => return false,
    };
    while sweep.pile < stop.min(sweep.smallest_take.into()) {
        sweep.ring.push(Row::ended(game.rule(), sweep.pile));
        sweep.pile += 1;
    }
    let start = sweep.pile;
    sweep.ring.lend(stop - start, others, |cells, indices| {
        push_rows(cells, indices, start, stop)
    });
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
