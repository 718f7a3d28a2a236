//! The recurrence of [`ring_sweep`](super::ring_sweep) over a line that keeps every row, with its
//! period search. It is `const`, so that tables and `bake!` share it.
//!
//! Invariant: the line holds the rows of all piles below `pile`.

use super::period::{Period, PeriodSearch, parity_allows, rows_at_once};
use super::row::{Row, Step};
use super::{Game, Rule};

/// The most rows that are computed together. A take of this many or more leaves only rows that are
/// done, so for a whole block it is one AND of two slices. With the squares up to 255^2 as the takes,
/// that is seven times as fast.
pub(super) const BLOCK: u32 = 64;

#[derive(Debug)]
pub(super) struct LineSweep {
    /// The pile whose row comes next.
    pub(super) pile: u32,
    /// The period, once one is proved. The sweep then stops.
    pub(super) period: Option<Period>,
    period_search: PeriodSearch,
    /// The rows of the window that are still to be compared with the mark's. The sweep waits for them.
    uncompared: u16,
    smallest_take: u16,
    largest_take: u16,
}

impl LineSweep {
    /// A placeholder of all zeros, so that a `static` table costs no flash.
    pub(super) const UNSET: Self = Self {
        pile: 0,
        period: None,
        period_search: PeriodSearch::UNSET,
        uncompared: 0,
        smallest_take: 0,
        largest_take: 0,
    };

    pub(super) const fn start(game: Game<'_>) -> Self {
        Self {
            period_search: PeriodSearch::start(game.largest_take()),
            smallest_take: game.smallest_take(),
            largest_take: game.largest_take(),
            ..Self::UNSET
        }
    }

    /// The largest pile at which the sweep has nothing left to do, not even a comparison.
    pub(super) const fn settled_pile(&self) -> u32 {
        self.pile - (self.uncompared > 0) as u32
    }

    /// Whether the sweep has settled a pile, or has proved a period and so covers them all.
    pub(super) const fn has_reached(&self, pile: u32) -> bool {
        self.period.is_some() || self.settled_pile() >= pile
    }

    /// Where the next block ends on the way to `end`, if the sweep can go on.
    pub(super) const fn block_end(&self, end: u32) -> Option<u32> {
        if self.is_stopped() || self.pile >= end {
            None
        } else if end - self.pile > BLOCK {
            Some(self.pile + BLOCK)
        } else {
            Some(end)
        }
    }

    /// Computes the rows from `pile` to the end of the line, which come in as unreachable. It stops
    /// early on a period, or on a comparison that is too long for a slice with this much `work`.
    #[expect(clippy::indexing_slicing, reason = "`get_mut` is not `const`")]
    pub(super) const fn fill_block(&mut self, game: Game<'_>, line: &mut [Row], work: u32) {
        debug_assert!(line.len() as u32 - self.pile <= BLOCK);
        // Ascending takes have all their long ones at the end. Any others go a row at a time.
        let mut takes = game.takes;
        while let [earlier @ .., take] = takes
            && *take as u32 >= BLOCK
        {
            and_block(line, self.pile as usize, *take as usize);
            takes = earlier;
        }

        while !self.is_stopped() && (self.pile as usize) < line.len() {
            let pile = self.pile;
            self.period_search.mark(pile, self.smallest_take);
            line[pile as usize] = if pile < self.smallest_take as u32 {
                Row::ended(game.rule(), pile)
            } else {
                let mut replies = line[pile as usize];
                let mut rest = takes;
                while let [take, later @ ..] = rest {
                    replies = replies.and(Row::back(line, pile, *take as u32));
                    rest = later;
                }
                Row::before(replies, pile)
            };
            self.pile += 1;
            self.seek_period(line, game.rule(), work);
        }
    }

    /// Gives the period, from as early a pile as it holds.
    pub(super) const fn earliest_period(&self, line: &[Row]) -> Option<Period> {
        let Some(Period { mut start, length }) = self.period else {
            return None;
        };
        let before_window = self.largest_take as u32 + 1;
        while start > self.smallest_take as u32
            && Row::back(line, start, before_window).bits
                == Row::back(line, start + length, before_window).bits
        {
            start -= 1;
        }
        Some(Period { start, length })
    }

    /// Goes on comparing the window with the mark's. If they are the same, the period is proved.
    pub(super) const fn compare(&mut self, line: &[Row], work: u32) {
        let period = self.period_search.period_to(self.pile);
        let mut rows = rows_at_once(work);
        while self.uncompared > 0 && rows > 0 {
            let distance = self.uncompared as u32;
            let now = Row::back(line, self.pile, distance);
            if now.bits != Row::back(line, period.start, distance).bits {
                self.uncompared = 0;
                return;
            }
            self.uncompared -= 1;
            rows -= 1;
            if self.uncompared == 0 {
                self.period = Some(period);
            }
        }
    }

    const fn is_stopped(&self) -> bool {
        self.period.is_some() || self.uncompared > 0
    }

    /// Follows the latest step, and begins a comparison if the window may be the mark's again.
    const fn seek_period(&mut self, line: &[Row], rule: Rule, work: u32) {
        let step = Step {
            entering: Row::back(line, self.pile, 1),
            leaving: Row::back(line, self.pile, self.largest_take as u32 + 1),
        };
        let search = &mut self.period_search;
        if search.may_repeat(self.pile, self.smallest_take, step) && parity_allows(self.pile, rule)
        {
            self.uncompared = self.largest_take;
            self.compare(line, work);
        }
    }
}

/// ANDs each row from `first` on with the row that `take` leaves, where it fits.
#[expect(clippy::indexing_slicing, reason = "`zip` is not `const`")]
const fn and_block(line: &mut [Row], first: usize, take: usize) {
    let first = if first > take { first } else { take };
    if let Some((done, block)) = line.split_at_mut_checked(first)
        && let Some((_, left)) = done.split_at_checked(first - take)
    {
        debug_assert!(block.len() <= left.len());
        let mut index = 0;
        while index < block.len() && index < left.len() {
            block[index] = block[index].and(left[index]);
            index += 1;
        }
    }
}
