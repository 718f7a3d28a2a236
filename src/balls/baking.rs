//! Solving at compile time. These items are public only for [`bake!`](super::bake) to use.
#![expect(
    clippy::indexing_slicing,
    clippy::panic,
    reason = "a panic here stops the build"
)]

use super::{
    Game, Rule, Solution,
    period::{Period, PeriodSearch},
    row::Row,
};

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
        const __PLYWISE_PLAN: $crate::balls::baking::Plan<'static> =
            $crate::balls::baking::Plan::new($takes, $rule, $largest_pile);
        #[allow(long_running_const_eval)]
        const __PLYWISE_ROWS: &$crate::balls::baking::Rows<{ __PLYWISE_PLAN.len }> =
            &__PLYWISE_PLAN.rows();
        const { __PLYWISE_PLAN.solution(__PLYWISE_ROWS) }
    }};
}

/// No array of a 16-bit chip can be as long as the others.
const MOST_ROWS: usize = (if usize::BITS > 16 { 65_536u32 } else { 32_000 }) as usize;

#[derive(Debug)]
pub struct Plan<'a> {
    game: Game<'a>,
    period: Option<Period>,
    pub len: usize,
}

#[derive(Debug)]
pub struct Rows<const LEN: usize>([Row; LEN]);

impl<'a> Plan<'a> {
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
            rows[len] = row(game, extreme_takes.0, &rows, len);
            len += 1;
            period = search.after_last(rows.split_at(len).0, extreme_takes);
        }
        if let Some(found) = &mut period {
            *found = found.earliest(&rows, extreme_takes);
            len = (found.start + found.length) as usize;
        }
        Self { game, period, len }
    }

    pub const fn rows<const LEN: usize>(&self) -> Rows<LEN> {
        let (mut rows, mut pile) = ([Row::UNREACHABLE; LEN], 0);
        let (smallest_take, _) = self.game.extreme_takes();
        while pile < self.len {
            rows[pile] = row(self.game, smallest_take, &rows, pile);
            pile += 1;
        }
        Rows(rows)
    }

    pub const fn solution<const LEN: usize>(&self, rows: &'a Rows<LEN>) -> Solution<'a> {
        Solution::new(rows.0.split_at(self.len).0, self.game, self.period)
    }
}

/// The sweep's step, on a plain array, because no method of a `heapless` buffer is `const`.
const fn row(game: Game<'_>, smallest_take: u16, rows: &[Row], pile: usize) -> Row {
    if pile < smallest_take as usize {
        return Row::ended(game.rule(), pile % 2 == 1);
    }
    let (mut replies, mut takes) = (Row::UNREACHABLE, game.takes);
    while let [take, rest @ ..] = takes {
        if *take as usize <= pile {
            replies.0 &= rows[pile - *take as usize].0;
        }
        takes = rest;
    }
    Row::before(replies, pile % 2 == 1)
}
