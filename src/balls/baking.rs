//! Solving at compile time. These items are public only for [`bake!`](super::bake) to use.
#![expect(clippy::panic, reason = "stops the build")]

use super::{Game, Rule, Solution, line_sweep::LineSweep, row::Row};
use crate::baking::STAGES;

/// Makes a [`Solution`](super::Solution) at compile time. As a `static`, it lies in flash and needs
/// no RAM or start-up work. It takes a byte for each pile, up to the end of the first cycle.
///
/// ```
/// use plywise::balls::{self, Position, Rule};
///
/// static ANY: balls::Solution<'static> = balls::bake!(&[1, 3, 4], Rule::Odd); // every pile
/// static SHORT: balls::Solution<'static> = balls::bake!(&[1, 2, 3], Rule::Odd, 15); // up to 15
///
/// assert_eq!(ANY.answer(Position::start(u64::MAX))?.best, Some(1));
/// assert_eq!(SHORT.choose(Position::start(15), 100, 0)?, Some(2));
/// # Ok::<(), balls::Error>(())
/// ```
///
/// Every triple of takes up to 99 can be baked. Bad takes stop the build. The build also stops if no
/// period is proved within 65,536 piles, or 32,000 on a 16-bit chip. For such a game, give a largest
/// pile within that limit as the third argument.
///
/// ```compile_fail,E0080
/// # use plywise::balls::{self, Rule};
/// static NONE: balls::Solution<'static> = balls::bake!(&[0, 1], Rule::Odd);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __bake_balls {
    ($takes:expr, $rule:expr $(,)?) => {
        $crate::__bake_balls!($takes, $rule, u64::MAX)
    };
    ($takes:expr, $rule:expr, $largest_pile:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const __PLYWISE: &$crate::balls::baking::Plan = &$crate::__staged!(
            $crate::balls::baking::Plan::start($takes, $rule, $largest_pile)
        );
        const { __PLYWISE.solution($crate::__trimmed!(__PLYWISE.rows())) }
    }};
}

/// A 16-bit chip cannot have an array of 32 KiB.
const MOST_ROWS: usize = (if usize::BITS > 16 { 65_536u32 } else { 32_000 }) as usize;

#[derive(Debug)]
pub struct Plan<'a> {
    game: Game<'a>,
    largest_pile: u64,
    sweep: LineSweep,
    /// The rows so far. No `heapless` buffer would do, as its methods are not `const`.
    rows: [Row; MOST_ROWS],
}

impl<'a> Plan<'a> {
    #[must_use]
    pub const fn start(takes: &'a [u16], rule: Rule, largest_pile: u64) -> Self {
        let Ok(game) = Game::new(takes, rule) else {
            panic!("bake!: give at least one take, and none of 0");
        };
        Self {
            game,
            largest_pile,
            sweep: LineSweep::start(game),
            rows: [Row::UNREACHABLE; MOST_ROWS],
        }
    }

    #[must_use]
    pub const fn next_stage(mut self) -> Self {
        let mut end = self.sweep.pile + (MOST_ROWS / STAGES) as u32;
        if self.largest_pile < end as u64 {
            end = self.largest_pile as u32;
        }
        while let Some(block_end) = self.sweep.block_end(end) {
            let (line, _) = self.rows.split_at_mut(block_end as usize);
            self.sweep.fill_block(self.game, line, u32::MAX);
        }
        let is_done = self.sweep.period.is_some() || self.sweep.pile as u64 == self.largest_pile;
        assert!(
            is_done || (self.sweep.pile as usize) < MOST_ROWS,
            "bake!: these takes show no period within 65,536 piles; give a largest pile up to \
             that, as in bake!(takes, rule, 1000)"
        );
        self
    }

    /// The rows that a solution needs.
    #[must_use]
    pub const fn rows(&self) -> &[Row] {
        let len = match self.sweep.earliest_period(&self.rows) {
            Some(period) => period.start + period.length,
            None => self.sweep.pile,
        };
        self.rows.split_at(len as usize).0
    }

    /// Makes the solution from a copy of [`rows`](Self::rows).
    #[must_use]
    pub const fn solution(&self, rows: &'a [Row]) -> Solution<'a> {
        Solution::new(rows, self.game, self.sweep.earliest_period(&self.rows))
    }
}
