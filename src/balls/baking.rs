//! Solving at compile time. These items are public only for [`bake!`](super::bake) to use.
#![expect(clippy::indexing_slicing, clippy::panic, reason = "stops the build")]

use super::period::{Period, PeriodSearch};
use super::{Game, Rule, Solution, row::Row};

/// Makes a [`Solution`](super::Solution) at compile time, so that a `static` one is in flash, with
/// no RAM and no start-up. It takes a byte for each pile, up to the end of the first cycle.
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
/// Every triple of takes up to 99 bakes. Bad takes stop the build, and so does a game whose period
/// does not show within 65,536 piles, unless it is given a largest pile within those.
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
        const __PLYWISE: &$crate::balls::baking::Plan =
            &$crate::balls::baking::Plan::new($takes, $rule, $largest_pile);
        const { __PLYWISE.solution($crate::__trimmed!(__PLYWISE.rows())) }
    }};
}

/// No array of a 16-bit chip can be as long as the others.
const MOST_ROWS: usize = (if usize::BITS > 16 { 65_536u32 } else { 32_000 }) as usize;

#[derive(Debug)]
pub struct Plan<'a> {
    game: Game<'a>,
    period: Option<Period>,
    rows: [Row; MOST_ROWS],
    len: usize,
}

impl<'a> Plan<'a> {
    /// The sweep on a plain array, because no method of a `heapless` buffer is `const`.
    pub const fn new(takes: &'a [u16], rule: Rule, largest_pile: u64) -> Self {
        let Ok(game) = Game::new(takes, rule) else {
            panic!("bake!: give at least one take, and none of 0");
        };
        let extreme_takes = game.extreme_takes();
        let (mut rows, mut search) = ([Row::UNREACHABLE; MOST_ROWS], PeriodSearch::IDLE);
        search.start(extreme_takes.1);
        let (mut len, mut period) = (0, None);
        while period.is_none() && (len as u64) < largest_pile {
            assert!(
                len < MOST_ROWS,
                "bake!: these takes show no period within 65,536 piles; give a largest pile up to \
                 that, as in bake!(takes, rule, 1000)"
            );
            let (mut replies, mut rest) = (Row::UNREACHABLE, takes);
            while let [take, later @ ..] = rest {
                if *take as usize <= len {
                    replies.0 &= rows[len - *take as usize].0;
                }
                rest = later;
            }
            rows[len] = if len < extreme_takes.0 as usize {
                Row::ended(rule, len % 2 == 1)
            } else {
                Row::before(replies, len % 2 == 1)
            };
            len += 1;
            period = search.after_last(rows.split_at(len).0, extreme_takes);
        }
        if let Some(found) = &mut period {
            *found = found.earliest(&rows, extreme_takes);
            len = (found.start + found.length) as usize;
        }
        Self {
            game,
            period,
            rows,
            len,
        }
    }

    pub const fn rows(&self) -> &[Row] {
        self.rows.split_at(self.len).0
    }

    pub const fn solution(&self, rows: &'a [Row]) -> Solution<'a> {
        Solution::new(rows, self.game, self.period)
    }
}
