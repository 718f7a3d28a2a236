//! Solving at compile time. These items are public only for [`bake!`](super::bake) to use.
#![expect(clippy::indexing_slicing, clippy::panic, reason = "stops the build")]

use super::{Game, Solution, Steps, solution::Entry};
use crate::baking::STAGES;

/// Makes a [`Solution`](super::Solution) at compile time. As a `static`, it lies in flash and needs
/// no RAM or start-up work. It takes eight bytes for each distinct positive number.
///
/// The arguments are the smallest step, the largest step, and the numbers in ascending order.
///
/// ```
/// use plywise::pool::{self, Position};
///
/// static DECK: pool::Solution<'static> = pool::bake!(1, 2, &[1, 2, 3, 5]);
///
/// assert_eq!(DECK.answer(Position::start())?.value, 4);
/// assert_eq!(DECK.choose(Position::start(), 100, 0)?, Some(2));
/// # Ok::<(), pool::Error>(())
/// ```
///
/// Bad steps, or numbers out of order, stop the build.
///
/// ```compile_fail,E0080
/// # use plywise::pool;
/// static NONE: pool::Solution<'static> = pool::bake!(1, 2, &[2, 1]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __bake_pool {
    ($min_step:expr, $max_step:expr, $numbers:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const __PLYWISE: &$crate::pool::baking::Plan<{ <[i32]>::len($numbers) }> =
            &$crate::__staged!($crate::pool::baking::Plan::start($min_step, $max_step, $numbers));
        const { __PLYWISE.solution($crate::__trimmed!(__PLYWISE.entries())) }
    }};
}

#[derive(Debug)]
pub struct Plan<'a, const ROOM: usize> {
    steps: Steps,
    unvisited: &'a [i32],
    /// The gains so far, largest pick first. No `heapless` buffer would do, as its methods are not `const`.
    entries: [Entry<i32>; ROOM],
    len: usize,
}

impl<'a, const ROOM: usize> Plan<'a, ROOM> {
    #[must_use]
    pub const fn start(min_step: i32, max_step: i32, numbers: &'a [i32]) -> Self {
        let Ok(steps) = Steps::new(min_step, max_step) else {
            panic!("bake!: give steps with 1 <= min_step <= max_step");
        };
        let is_sorted = Game::sorted(steps, numbers).is_ok();
        assert!(is_sorted, "bake!: put the numbers in ascending order");
        Self {
            steps,
            unvisited: numbers,
            entries: [Entry { pick: 0, gain: 0 }; ROOM],
            len: 0,
        }
    }

    /// Visits the next share of the numbers, downwards.
    #[must_use]
    pub const fn next_stage(mut self) -> Self {
        let mut count = ROOM.div_ceil(STAGES);
        while count > 0
            && let [ref smaller @ .., pick @ 1..=i32::MAX] = *self.unvisited
        {
            if self.len == 0 || self.entries[self.len - 1].pick != pick {
                let gain = pick - self.value(pick);
                self.entries[self.len] = Entry { pick, gain };
                self.len += 1;
            }
            self.unvisited = smaller;
            count -= 1;
        }
        self
    }

    /// The recurrence as it is defined: the largest gain of a legal pick, or 0 if there is none.
    const fn value(&self, last: i32) -> i32 {
        const NO_GAIN: i32 = i32::MIN;
        let min_step = self.steps.min();
        let max_step = self.steps.max();
        let mut best = NO_GAIN;
        let mut index = self.len;
        while index > 0 && self.entries[index - 1].pick - last <= max_step {
            index -= 1;
            let entry = self.entries[index];
            if entry.pick - last >= min_step && entry.gain > best {
                best = entry.gain;
            }
        }
        if best == NO_GAIN { 0 } else { best }
    }

    #[must_use]
    pub const fn entries(&self) -> &[Entry<i32>] {
        self.entries.split_at(self.len).0
    }

    /// Makes the solution from a copy of [`entries`](Self::entries).
    #[must_use]
    pub const fn solution<'e>(&self, entries: &'e [Entry<i32>]) -> Solution<'e> {
        Solution::new(entries, self.steps, 0)
    }
}
