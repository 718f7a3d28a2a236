//! Solving at compile time. These items are public only for [`bake!`](super::bake) to use.
#![expect(
    clippy::indexing_slicing,
    clippy::panic,
    reason = "a panic here stops the build"
)]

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
        const __PLYWISE_PLAN: $crate::pool::baking::Plan<'static> =
            $crate::pool::baking::Plan::new($min_step, $max_step, $numbers);
        #[allow(long_running_const_eval)]
        const __PLYWISE_ENTRIES: &$crate::pool::baking::Entries<{ __PLYWISE_PLAN.len }> =
            &__PLYWISE_PLAN.entries();
        const { __PLYWISE_PLAN.solution(__PLYWISE_ENTRIES) }
    }};
}

#[derive(Debug)]
pub struct Plan<'a> {
    steps: Steps,
    numbers: &'a [i32],
    pub len: usize,
}

#[derive(Debug)]
pub struct Entries<const LEN: usize>([Entry<i32>; LEN]);

impl<'a> Plan<'a> {
    pub const fn new(min_step: i32, max_step: i32, numbers: &'a [i32]) -> Self {
        let Ok(steps) = Steps::new(min_step, max_step) else {
            panic!("bake!: give steps with 1 <= min_step <= max_step");
        };
        assert!(
            Game::sorted(steps, numbers).is_ok(),
            "bake!: put the numbers in ascending order"
        );
        let (mut len, mut previous, mut rest) = (0, 0, numbers);
        while let [number, later @ ..] = rest {
            if *number > previous {
                (len, previous) = (len + 1, *number);
            }
            rest = later;
        }
        Self {
            steps,
            numbers,
            len,
        }
    }

    /// The recurrence as it is defined, because no method of a `heapless` buffer is `const`.
    pub const fn entries<const LEN: usize>(&self) -> Entries<LEN> {
        let (min_step, max_step) = (self.steps.min(), self.steps.max());
        let (mut entries, mut len, mut rest) = ([Entry { pick: 0, gain: 0 }; LEN], 0, self.numbers);
        while len < self.len
            && let [smaller @ .., pick] = rest
        {
            rest = smaller;
            if len > 0 && entries[len - 1].pick == *pick {
                continue;
            }
            let (mut best, mut index) = (i32::MIN, len);
            while index > 0 && entries[index - 1].pick - *pick <= max_step {
                index -= 1;
                if entries[index].pick - *pick >= min_step && entries[index].gain > best {
                    best = entries[index].gain;
                }
            }
            let gain = *pick - if best == i32::MIN { 0 } else { best };
            entries[len] = Entry { pick: *pick, gain };
            len += 1;
        }
        Entries(entries)
    }

    pub const fn solution<const LEN: usize>(&self, entries: &'a Entries<LEN>) -> Solution<'a> {
        Solution::new(entries.0.split_at(self.len).0, self.steps, 0)
    }
}
