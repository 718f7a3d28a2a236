//! The least-RAM way: one sweep for the value and the best move.

use core::task::Poll;

use heapless::Vec;

use super::{
    Answer, Error, Game, Position, answer::Parities, period::Watch, row::Row, sweep::Sweep,
    walk::Walk,
};
use crate::Outcome;

/// Watching for a period slows every row, and seldom pays within this many windows.
const SHORT_PILE_WINDOWS: u32 = 48;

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
#[derive(Debug, Default)]
pub struct Solver<const WINDOW: usize> {
    ring: Vec<Row, WINDOW>,
    copy: Vec<Row, WINDOW>,
}

impl<const WINDOW: usize> Solver<WINDOW> {
    /// A solver, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(WINDOW > 0, "a window holds at least one row") };
        Self {
            ring: Vec::new(),
            copy: Vec::new(),
        }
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
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position, budget: u32) -> Search<'a> {
        Search {
            walk: self.walk(game, position.pile(), budget),
            pile: position.pile(),
            parities: Parities::of(position),
        }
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
        let mut walk = self.walk(game, largest, budget)?;
        #[cfg(target_pointer_width = "64")]
        if walk.watch.is_none()
            && let Some(values) = super::wide::values(game, piles)
        {
            return Ok(values);
        }
        let mut values = [Outcome::Draw; PILES];
        let mut open = piles.map(Some);
        while let Some(&nearest) = open.iter().flatten().min() {
            if let Some(period) = walk.advance(nearest, u32::MAX) {
                open = open.map(|pile| Some(period.fold(pile?).into()));
                continue;
            }
            let answer = walk.answer(nearest, Parities::of(Position::start(nearest)))?;
            for (pile, value) in open.iter_mut().zip(&mut values) {
                if pile.take_if(|pile| *pile == nearest).is_some() {
                    *value = answer.value;
                }
            }
        }
        Ok(values)
    }

    fn walk<'a>(&'a mut self, game: Game<'a>, pile: u64, budget: u32) -> Result<Walk<'a>, Error> {
        let sweep = Sweep::new(&mut self.ring, game)?;
        let short_pile = SHORT_PILE_WINDOWS * sweep.len() as u32;
        let watch = if pile > budget.min(short_pile).into() {
            Watch::new(&mut self.copy, &sweep)
        } else {
            None
        };
        Ok(Walk {
            sweep,
            watch,
            budget,
        })
    }

    pub(super) fn watched_sweep<'a>(
        &'a mut self,
        game: Game<'a>,
    ) -> Result<(Sweep<'a>, Watch<'a>), Error> {
        let sweep = Sweep::new(&mut self.ring, game)?;
        let needed = sweep.len();
        let watch = Watch::new(&mut self.copy, &sweep).ok_or(Error::WindowFull { needed })?;
        Ok((sweep, watch))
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
    walk: Result<Walk<'a>, Error>,
    /// Folded, once the period is proved.
    pile: u64,
    parities: Parities,
}

impl Search<'_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        if let Ok(walk) = &mut self.walk {
            if let Some(period) = walk.advance(self.pile, work) {
                self.pile = period.fold(self.pile).into();
            }
            if !walk.has_arrived(self.pile) {
                return Poll::Pending;
            }
        }
        Poll::Ready(())
    }

    /// Does whatever work is left, and gives the answer.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn finish(mut self) -> Result<Answer, Error> {
        while self.run(u32::MAX).is_pending() {}
        self.walk?.answer(self.pile, self.parities)
    }
}
