//! The table way: one sweep, with every gain kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::{Cell, Error, Game, Position, Solution, Solver, Steps};
use super::{game::check_same_game, search::Progress, solution::Entry, window::SpansView};
use crate::ticket::{Task, Ticket};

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
    contents: Contents<Vec<Entry<C>, ENTRIES>>,
}

/// A fill's sweep is in the solver, and the ticket says whether it still is.
#[derive(Debug)]
struct Contents<E: ?Sized> {
    ticket: Ticket,
    stage: Stage,
    steps: Steps,
    /// The previous pick of the position that is solved.
    earliest: i32,
    entries: E,
}

/// The `repr` keeps a new table's bytes zero.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
enum Stage {
    Filling,
    Failed(Error),
    Solved,
}

impl<const ENTRIES: usize, C: Cell> Table<ENTRIES, C> {
    /// A table, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            contents: Contents {
                ticket: Ticket::NONE,
                stage: Stage::Filling,
                steps: Steps::UNSET,
                earliest: 0,
                entries: Vec::new(),
            },
        }
    }

    /// Solves a position and all that can follow it. The solver and the pool are free afterwards.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`], and [`Error::TableFull`] if over `ENTRIES` distinct numbers can
    /// still be picked. The table is then empty.
    pub fn solve<const WINDOW: usize>(
        &mut self,
        solver: &mut Solver<WINDOW, C>,
        game: Game<'_>,
        position: Position,
    ) -> Result<Solution<'_, C>, Error> {
        self.start(solver, game, position).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices. It empties the table, and
    /// abandons any other work of the solver. It reads the whole pool once.
    pub fn start<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW, C>,
        game: Game<'s>,
        position: Position,
    ) -> Fill<'a, 's, C> {
        self.start_as(game.fingerprint(), solver, game, position)
    }

    /// Takes up an unfinished fill, so that a struct can own a table and run a slice a call. It reads
    /// the whole pool, to compare it with the fill's. Keeping the [`Fill`] spares that.
    ///
    /// ```
    /// use plywise::pool::{Game, JudgeSolver, Position, Steps, Table};
    ///
    /// let game = Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?;
    /// let (mut solver, mut table) = (JudgeSolver::new(), Table::<4, i16>::new());
    /// _ = table.start(&mut solver, game, Position::start());
    /// while table.resume(&mut solver, game)?.run(2).is_pending() {}
    /// table.resume(&mut solver, game)?.finish()?; // This is where a failure shows.
    /// assert_eq!(table.solution_for(game)?.answer(Position::start())?.value, -3);
    /// # Ok::<(), plywise::pool::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotStarted`] unless this table's fill is the solver's latest work, and unfinished.
    /// [`Error::GameChanged`] as for [`Solver::resume`]. Neither changes the table or the solver.
    /// Another solver can pass for the table's own only if it has come exactly as far in the same
    /// game. The fill then goes on in that solver's window: to the same solution, or to
    /// [`Error::WindowFull`] if that one is too small.
    pub fn resume<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW, C>,
        game: Game<'s>,
    ) -> Result<Fill<'a, 's, C>, Error> {
        self.resume_as(game.fingerprint(), solver, game)
    }

    /// The solution of the latest fill, if that was of this game. It reads the whole pool.
    ///
    /// ```
    /// use plywise::pool::{Error, Game, Position, Solver, Steps, Table};
    ///
    /// let game = Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?;
    /// let mut table = Table::<4>::new();
    /// table.solve(&mut Solver::<2>::new(), game, Position::start())?;
    /// assert_eq!(table.solution_for(game)?.answer(Position::start())?.value, -3);
    ///
    /// let wider = Game::sorted(Steps::new(1, 3)?, &[1, 3, 5, 6])?;
    /// assert_eq!(table.solution_for(wider).err(), Some(Error::GameChanged));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] if that fill did not reach its end. [`Error::GameChanged`] unless the
    /// steps and numbers are the same and in the same form, but for odds of 1 in 2^32.
    pub fn solution_for(&self, game: Game<'_>) -> Result<Solution<'_, C>, Error> {
        let solution = self.solution()?;
        check_same_game(&self.contents.ticket, game.fingerprint())?;
        Ok(solution)
    }

    /// The solution of the latest fill, whichever game that was of. If the steps or the numbers can
    /// change, use [`solution_for`](Self::solution_for).
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] if that fill did not reach its end.
    pub fn solution(&self) -> Result<Solution<'_, C>, Error> {
        let table = &self.contents;
        match table.stage {
            Stage::Solved => Ok(Solution::new(&table.entries, table.steps, table.earliest)),
            Stage::Filling | Stage::Failed(_) => Err(Error::NotInTable),
        }
    }

    /// [`start`](Self::start), with the fingerprint that the game goes by.
    pub(super) fn start_as<'a, 's, const WINDOW: usize>(
        &'a mut self,
        fingerprint: u32,
        solver: &'s mut Solver<WINDOW, C>,
        game: Game<'s>,
        position: Position,
    ) -> Fill<'a, 's, C> {
        let solver: &mut Progress<SpansView<C>> = &mut solver.progress;
        solver.sweep.start(&game, position.last());
        solver.ticket.issue(Task::Fill, fingerprint);
        solver.ticket.reached = solver.sweep.cursor.below;
        let table = &mut self.contents;
        table.ticket = solver.ticket;
        table.stage = Stage::Filling;
        table.steps = game.steps();
        table.earliest = position.last();
        table.entries.clear();
        Fill {
            table,
            solver,
            game,
        }
    }

    /// [`resume`](Self::resume), with the fingerprint that the game goes by.
    pub(super) fn resume_as<'a, 's, const WINDOW: usize>(
        &'a mut self,
        fingerprint: u32,
        solver: &'s mut Solver<WINDOW, C>,
        game: Game<'s>,
    ) -> Result<Fill<'a, 's, C>, Error> {
        let solver: &mut Progress<SpansView<C>> = &mut solver.progress;
        let table = &mut self.contents;
        if !solver.ticket.is_for_fill(&table.ticket) || solver.sweep.last != table.earliest {
            return Err(Error::NotStarted);
        }
        check_same_game(&table.ticket, fingerprint)?;
        Ok(Fill {
            table,
            solver,
            game,
        })
    }
}

impl<const ENTRIES: usize, C: Cell> Default for Table<ENTRIES, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// A table being filled, from [`Table::start`]. After it is dropped, [`Table::resume`] can take it
/// up again.
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 's, C: Cell = i32> {
    table: &'a mut Contents<VecView<Entry<C>>>,
    solver: &'s mut Progress<SpansView<C>>,
    game: Game<'s>,
}

impl<'a, C: Cell> Fill<'a, '_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    pub fn run(&mut self, mut work: u32) -> Poll<()> {
        while work > 0 && matches!(self.table.stage, Stage::Filling) {
            self.table.stage = self.step().unwrap_or_else(Stage::Failed);
            work -= 1;
        }
        self.table.ticket.reached = match self.table.stage {
            // A sweep that has failed is of no use to any table that is still filling.
            Stage::Failed(_) => u32::MAX,
            _ => self.solver.sweep.cursor.below,
        };
        self.solver.ticket = self.table.ticket;
        match self.table.stage {
            Stage::Filling => Poll::Pending,
            _ => Poll::Ready(()),
        }
    }

    /// Stores the next number's gain, and gives the stage after that.
    fn step(&mut self) -> Result<Stage, Error> {
        let Some(step) = self.solver.sweep.step(&self.game)? else {
            return Ok(Stage::Solved);
        };
        let entry = Entry {
            pick: C::narrow(step.pick),
            gain: C::narrow(step.value),
        };
        let needed = self.table.entries.capacity() + 1;
        let pushed = self.table.entries.push(entry);
        pushed.map_err(|_| Error::TableFull { needed })?;
        Ok(Stage::Filling)
    }

    /// Does whatever work is left, and gives the solution.
    ///
    /// # Errors
    ///
    /// Those of [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a, C>, Error> {
        while self.run(u32::MAX).is_pending() {}
        self.solver.ticket.cancel();
        let table = self.table;
        match table.stage {
            Stage::Failed(error) => Err(error),
            _ => Ok(Solution::new(&table.entries, table.steps, table.earliest)),
        }
    }
}
