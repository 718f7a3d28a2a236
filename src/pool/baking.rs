//! Solving at compile time. These items are public only for [`bake!`](super::bake) to use.
#![expect(clippy::indexing_slicing, clippy::panic, reason = "stops the build")]

use super::{Game, Solution, Steps, solution::Entry};

/// Makes a [`Solution`](super::Solution) at compile time, so that a `static` one is in flash, with
/// no RAM and no start-up. Give it the smallest step, the largest, and numbers in ascending order.
/// It takes eight bytes for each distinct positive number.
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
            &$crate::pool::baking::Plan::new($min_step, $max_step, $numbers);
        const { __PLYWISE.solution($crate::__trimmed!(__PLYWISE.entries())) }
    }};
}

#[derive(Debug)]
pub struct Plan<const ROOM: usize> {
    steps: Steps,
    entries: [Entry<i32>; ROOM],
    len: usize,
}

impl<const ROOM: usize> Plan<ROOM> {
    /// The recurrence as it is defined, because no method of a `heapless` buffer is `const`.
    pub const fn new(min_step: i32, max_step: i32, mut numbers: &[i32]) -> Self {
        let Ok(steps) = Steps::new(min_step, max_step) else {
            panic!("bake!: give steps with 1 <= min_step <= max_step");
        };
        let is_sorted = Game::sorted(steps, numbers).is_ok();
        assert!(is_sorted, "bake!: put the numbers in ascending order");
        let (mut entries, mut len) = ([Entry { pick: 0, gain: 0 }; ROOM], 0);
        while let [ref smaller @ .., pick @ 1..=i32::MAX] = *numbers {
            numbers = smaller;
            if len > 0 && entries[len - 1].pick == pick {
                continue;
            }
            let (mut best, mut index) = (i32::MIN, len);
            while index > 0 && entries[index - 1].pick - pick <= max_step {
                index -= 1;
                if entries[index].pick - pick >= min_step && entries[index].gain > best {
                    best = entries[index].gain;
                }
            }
            let gain = pick - if best == i32::MIN { 0 } else { best };
            entries[len] = Entry { pick, gain };
            len += 1;
        }
        Self {
            steps,
            entries,
            len,
        }
    }

    pub const fn entries(&self) -> &[Entry<i32>] {
        self.entries.split_at(self.len).0
    }

    pub const fn solution<'a>(&self, entries: &'a [Entry<i32>]) -> Solution<'a> {
        Solution::new(entries, self.steps, 0)
    }
}
