//! The table way: one sweep, with every gain kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::{Cell, Error, Game, Position, Solution, Solver, Steps, solution::Entry, sweep::Sweep};

/// Memory for a [`Solution`]: `ENTRIES` pairs of `C`, one for each distinct number that can still
/// be picked.
///
/// ```
/// use plywise::pool::{Game, Position, Solver, Steps, Table};
///
/// let game = Game::sorted(Steps::new(1, 2)?, &[1, 2, 3, 5])?;
/// let mut table = Table::<4>::new();
/// let solution = table.solve(&mut Solver::<2>::new(), game, Position::start())?;
///
/// let moves = solution.moves(Position::start())?;
/// assert!(moves.map(|m| (m.pick, m.value)).eq([(1, -3), (2, 4)]));
/// assert!(solution.line(Position::start())?.eq([2, 3, 5]));
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Debug)]
pub struct Table<const ENTRIES: usize, C: Cell = i32> {
    entries: Vec<Entry<C>, ENTRIES>,
}

impl<const ENTRIES: usize, C: Cell> Table<ENTRIES, C> {
    /// A table, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            entries: Vec::new(),
        }
    }

    /// Solves a position and all that can follow it. The solver and the pool are free afterwards.
    ///
    /// # Errors
    ///
    /// [`Error::TableFull`], and those of [`Solver::solve`].
    pub fn solve<const WINDOW: usize>(
        &mut self,
        solver: &mut Solver<WINDOW, C>,
        game: Game<'_>,
        position: Position,
    ) -> Result<Solution<'_, C>, Error> {
        self.start(solver, game, position).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices.
    pub fn start<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW, C>,
        game: Game<'s>,
        position: Position,
    ) -> Fill<'a, 's, C> {
        self.entries.clear();
        Fill {
            entries: self.entries.as_mut_view(),
            sweep: solver.sweep(game, position),
            steps: game.steps(),
            earliest: position.last(),
        }
    }
}

impl<const ENTRIES: usize, C: Cell> Default for Table<ENTRIES, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// A table being filled. It is used like a [`Search`](super::Search).
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 's, C: Cell = i32> {
    entries: &'a mut VecView<Entry<C>>,
    sweep: Sweep<'s, C>,
    steps: Steps,
    earliest: i32,
}

impl<'a, C: Cell> Fill<'a, '_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        if (0..work).all(|_| self.step().is_some()) {
            Poll::Pending
        } else {
            Poll::Ready(())
        }
    }

    /// Does whatever work is left, and gives the solution.
    ///
    /// # Errors
    ///
    /// As for [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a, C>, Error> {
        while self.run(u32::MAX).is_pending() {}
        let solution = Solution::new(self.entries, self.steps, self.earliest);
        self.sweep.error.map_or(Ok(solution), Err)
    }

    fn step(&mut self) -> Option<()> {
        let entry = Entry::new(self.sweep.next()?);
        if self.entries.push(entry).is_err() {
            let needed = self.entries.capacity() + 1;
            return self.sweep.fail(Error::TableFull { needed });
        }
        Some(())
    }
}
