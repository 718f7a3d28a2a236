//! The table way: one sweep, with every row kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::{Error, Game, Position, Solution, Solver, line_sweep::LineSweep, row::Row};
use crate::ticket::{Task, Ticket};

/// Memory for a [`Solution`]: `ROWS` bytes, one for each pile.
///
/// Any pile up to `ROWS` fits. So does every larger one, if the game's period can be proved
/// within the first `ROWS` piles: the capacity is the search's budget. For every triple of takes
/// up to 99, 8,392 rows are enough under `Odd` and `Even`, and 12,600 under `Last` and `Misere`.
///
/// `Box::new` builds its value on the stack, so keep a table of megabytes in a `static` `Mutex`.
///
/// ```
/// use plywise::Outcome::{Loss, Win};
/// use plywise::balls::{Game, Position, Rule, Solver, Table};
///
/// let game = Game::new(&[1, 2, 3], Rule::Odd)?;
/// let mut table = Table::<3>::new();
/// let solution = table.solve(&mut Solver::<3>::new(), game, Position::start(3))?;
///
/// let moves = solution.moves(Position::start(3))?;
/// assert!(moves.map(|m| (m.take, m.value)).eq([(1, Loss), (2, Loss), (3, Win)]));
/// assert!(solution.line(Position::start(3))?.eq([3]));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Debug)]
pub struct Table<const ROWS: usize> {
    contents: Contents<Vec<Row, ROWS>>,
}

/// A fill keeps all its progress here. Of the solver it has only the ticket.
#[derive(Debug)]
struct Contents<R: ?Sized = VecView<Row>> {
    ticket: Ticket,
    stage: Stage,
    /// The pile to reach, or `u32::MAX` for any that is beyond every table.
    goal: u32,
    sweep: LineSweep,
    rows: R,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Filling,
    WindowFull,
    TableFull,
    Solved,
}

impl<const ROWS: usize> Table<ROWS> {
    /// A table, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!((ROWS as u64) < u32::MAX as u64, "2^32 - 2 rows at most") };
        Self {
            contents: Contents {
                ticket: Ticket::NONE,
                stage: Stage::Filling,
                goal: 0,
                sweep: LineSweep::UNSET,
                rows: Vec::new(),
            },
        }
    }

    /// Solves a position and all that can follow it. The solver is free afterwards. Many large takes
    /// are quickest in ascending order.
    ///
    /// # Errors
    ///
    /// [`Error::WindowFull`] if a take is above `WINDOW`, and [`Error::TableFull`] if the pile is
    /// past `ROWS` and no period shows. The table is then empty.
    pub fn solve<'a, const WINDOW: usize>(
        &'a mut self,
        solver: &mut Solver<WINDOW>,
        game: Game<'a>,
        position: Position,
    ) -> Result<Solution<'a>, Error> {
        self.start(solver, game, position).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices. It empties the table, and
    /// abandons any other work of the solver.
    pub fn start<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW>,
        game: Game<'a>,
        position: Position,
    ) -> Fill<'a, 's> {
        solver.progress.ticket.issue(Task::Fill, game.fingerprint());
        let table: &mut Contents = &mut self.contents;
        table.ticket = solver.progress.ticket;
        table.stage = Stage::Filling;
        if usize::from(game.largest_take()) > WINDOW {
            table.stage = Stage::WindowFull;
        }
        table.goal = position.pile().try_into().unwrap_or(u32::MAX);
        table.sweep = LineSweep::start(game);
        table.rows.clear();
        self.resume_unchecked(solver, game)
    }

    /// Takes up an unfinished fill, so that a struct can own a table and run a slice a call.
    ///
    /// ```
    /// use plywise::balls::{Game, JudgeSolver, JudgeTable, Position, Rule};
    ///
    /// let game = Game::new(&[1, 7, 88], Rule::Odd)?;
    /// let (mut solver, mut table) = (JudgeSolver::new(), JudgeTable::new());
    /// _ = table.start(&mut solver, game, Position::start(999));
    /// while table.resume(&mut solver, game)?.run(100).is_pending() {}
    /// table.resume(&mut solver, game)?.finish()?; // This is where a failure shows.
    /// assert_eq!(table.solution(game)?.answer(Position::start(7))?.best, Some(7));
    /// # Ok::<(), plywise::balls::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotStarted`] unless this table's fill is the solver's latest work, and unfinished.
    /// [`Error::GameChanged`] as for [`Solver::resume`]. Neither changes the table or the solver.
    /// Another solver can pass for the table's own only if it has come exactly as far in the same
    /// game, and the result is then the same.
    pub fn resume<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW>,
        game: Game<'a>,
    ) -> Result<Fill<'a, 's>, Error> {
        if !solver.progress.ticket.is_for_fill(&self.contents.ticket) {
            return Err(Error::NotStarted);
        }
        game.check_fingerprint(self.contents.ticket.fingerprint)?;
        Ok(self.resume_unchecked(solver, game))
    }

    /// The solution of the latest fill. The game's takes may come in any order.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] if that fill did not reach its end, and [`Error::GameChanged`] if it was
    /// of another game. That is certain if either game has at most three takes, each up to 255. Two
    /// larger games are confused with odds of 1 in 2^31.
    pub fn solution<'a>(&'a self, game: Game<'a>) -> Result<Solution<'a>, Error> {
        let solution = self.solution_unchecked(game)?;
        game.check_fingerprint(self.contents.ticket.fingerprint)?;
        Ok(solution)
    }

    pub(super) fn resume_unchecked<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW>,
        game: Game<'a>,
    ) -> Fill<'a, 's> {
        Fill {
            table: &mut self.contents,
            solvers_ticket: &mut solver.progress.ticket,
            game,
        }
    }

    pub(super) fn solution_unchecked<'a>(&'a self, game: Game<'a>) -> Result<Solution<'a>, Error> {
        let table: &Contents = &self.contents;
        if table.stage != Stage::Solved {
            return Err(Error::NotInTable);
        }
        Ok(Solution::new(&table.rows, game, table.sweep.period))
    }
}

impl<const ROWS: usize> Default for Table<ROWS> {
    fn default() -> Self {
        Self::new()
    }
}

/// A table being filled, from [`Table::start`]. After it is dropped, [`Table::resume`] can take it
/// up again.
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 's> {
    table: &'a mut Contents,
    solvers_ticket: &'s mut Ticket,
    game: Game<'a>,
}

impl<'a> Fill<'a, '_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        let table = &mut *self.table;
        if table.stage != Stage::Filling {
            return Poll::Ready(());
        }
        let end = table.goal.min(table.rows.capacity() as u32);
        let stop = end.min(table.sweep.pile.saturating_add(work));
        while let Some(block_end) = table.sweep.block_end(stop) {
            let grown = table.rows.resize(block_end as usize, Row::UNREACHABLE);
            debug_assert!(grown.is_ok());
            table.sweep.fill_block(self.game, &mut table.rows);
        }
        // A period may have ended the last block early.
        table.rows.truncate(table.sweep.pile as usize);
        table.ticket.reached = table.sweep.pile;
        *self.solvers_ticket = table.ticket;

        if table.sweep.period.is_some() || table.sweep.pile == table.goal {
            table.stage = Stage::Solved;
        } else if table.sweep.pile == end {
            table.stage = Stage::TableFull;
        } else {
            return Poll::Pending;
        }
        Poll::Ready(())
    }

    /// Does whatever work is left, and gives the solution.
    ///
    /// # Errors
    ///
    /// Those of [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a>, Error> {
        while self.run(u32::MAX).is_pending() {}
        self.solvers_ticket.cancel();
        let table = self.table;
        match table.stage {
            Stage::Solved => Ok(Solution::new(&table.rows, self.game, table.sweep.period)),
            Stage::WindowFull => Err(Error::WindowFull {
                needed: self.game.largest_take().into(),
            }),
            Stage::TableFull | Stage::Filling => Err(Error::TableFull {
                needed: table.rows.capacity() + 1,
            }),
        }
    }
}
