//! The least-RAM way: one sweep for the value and the best move.

use core::task::Poll;

use super::{Answer, Error, Game, Position, sweep::Memory, walk::Walk};
use crate::Outcome;

/// Most games repeat within this many windows, so that watching for it is quicker on average.
const WINDOWS_TO_REPEAT: u64 = 48;

/// Working memory for solving games whose takes are at most `WINDOW`: two bytes for each.
///
/// ```
/// use plywise::Outcome;
/// use plywise::balls::{Game, Position, Rule, Solver};
///
/// let game = Game::new(&[1, 3, 7, 8], Rule::Misere)?;
/// let answer = Solver::<8>::new().solve(game, Position::start(u64::MAX), 1000)?;
/// assert_eq!(answer.value, Outcome::Win);
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver<const WINDOW: usize> {
    pub(super) walk: Walk<Memory<WINDOW>>,
}

impl<const WINDOW: usize> Solver<WINDOW> {
    /// A solver, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        const {
            assert!(
                WINDOW > 0 && WINDOW <= u16::MAX as usize,
                "a window is a take, from 1 to 65,535"
            )
        };
        Self { walk: Walk::new() }
    }

    /// The value and the best move of a position.
    ///
    /// A pile up to `budget` is always answered. A larger one is answered if the game's period
    /// can be proved within the first `budget` piles; it then costs at most half as many again.
    ///
    /// # Errors
    ///
    /// [`Error::WindowFull`] if a take is above `WINDOW`, and [`Error::BudgetSpent`].
    pub fn solve(
        &mut self,
        game: Game<'_>,
        position: Position,
        budget: u32,
    ) -> Result<Answer, Error> {
        self.start(game, position, budget).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices.
    #[inline]
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position, budget: u32) -> Search<'a> {
        let walk: &mut Walk = &mut self.walk;
        walk.aim(position, budget);
        let takes = game.takes;
        walk.start(takes, game.rule());
        Search { walk, takes }
    }

    /// The values of the openings of several piles, in one pass.
    ///
    /// ```
    /// use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Rule};
    ///
    /// let game = Game::new(&[1, 2, 3], Rule::Odd)?;
    /// let values = JudgeSolver::new().values(game, [1, 2, 3, 4, 5], DEFAULT_BUDGET)?;
    /// assert_eq!(values.map(|value| value.symbol()), ['+', '0', '+', '0', '-']);
    /// # Ok::<(), plywise::balls::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve) on the largest pile.
    pub fn values<const PILES: usize>(
        &mut self,
        game: Game<'_>,
        piles: [u64; PILES],
        budget: u32,
    ) -> Result<[Outcome; PILES], Error> {
        let largest = piles.iter().copied().max().unwrap_or(0);
        let Search { walk, .. } = self.start(game, Position::start(largest), budget);
        walk.sweep.check_room()?;
        if largest > WINDOWS_TO_REPEAT * walk.sweep.len() as u64 {
            walk.watch_for_period();
        }
        #[cfg(target_pointer_width = "64")]
        if !walk.is_watching
            && let Some(values) = super::wide::values(game, piles)
        {
            return Ok(values);
        }
        let mut values = [Outcome::Draw; PILES];
        let mut open = piles.map(Some);
        while let Some(&nearest) = open.iter().flatten().min() {
            walk.aim(Position::start(nearest), budget);
            let was_watching = walk.is_watching;
            walk.advance(game.takes, u32::MAX);
            if was_watching && let Some(period) = walk.period() {
                open = open.map(|pile| Some(period.fold(pile?).into()));
                continue;
            }
            let answer = walk.answer(game.takes)?;
            for (pile, value) in open.iter_mut().zip(&mut values) {
                if pile.take_if(|pile| *pile == nearest).is_some() {
                    *value = answer.value;
                }
            }
        }
        Ok(values)
    }
}

impl<const WINDOW: usize> Default for Solver<WINDOW> {
    fn default() -> Self {
        Self::new()
    }
}

/// A solve in progress. Dropping it abandons the solve.
///
/// ```
/// # use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Position, Rule};
/// # let game = Game::new(&[1, 2, 3], Rule::Odd)?;
/// # let feed_watchdog = || ();
/// let mut solver = JudgeSolver::new();
/// let mut search = solver.start(game, Position::start(999), DEFAULT_BUDGET);
/// while search.run(100).is_pending() {
///     feed_watchdog();
/// }
/// assert_eq!(search.finish()?.best, Some(2));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "a search does nothing until it is run or finished"]
pub struct Search<'a> {
    walk: &'a mut Walk,
    takes: &'a [u16],
}

impl Search<'_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    #[inline]
    pub fn run(&mut self, work: u32) -> Poll<()> {
        self.walk.advance(self.takes, work);
        if self.walk.has_arrived() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    }

    /// Does whatever work is left, and gives the answer.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    #[inline]
    pub fn finish(self) -> Result<Answer, Error> {
        while !self.walk.has_arrived() {
            self.walk.advance(self.takes, u32::MAX);
        }
        self.walk.answer(self.takes)
    }
}
