//! The table way: one sweep, with every row kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::progress::{Progress, Task};
use super::row::{Row, Totals};
use super::{Error, Game, Position, Solution, Solver, period::Period};

/// Memory for a [`Solution`]: `ROWS` bytes, one for each pile.
///
/// Any pile up to `ROWS` fits. So does every larger one, if the game's period can be proved
/// within the first `ROWS` piles: the capacity is the search's budget. For every triple of takes
/// up to 99, 8,392 rows are enough under `Odd` and `Even`, and 25,026 under `Last` and `Misere`.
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
pub struct Table<const ROWS: usize>(Contents<Vec<Row, ROWS>>);

#[derive(Debug)]
struct Contents<R: ?Sized = VecView<Row>> {
    is_solved: bool,
    fingerprint: u32,
    period: Option<Period>,
    rows: R,
}

impl<const ROWS: usize> Table<ROWS> {
    /// A table, for any number of games in turn.
    pub const fn new() -> Self {
        const { assert!((ROWS as u64) < u32::MAX as u64, "2^32 - 2 rows at most") };
        Self(Contents {
            is_solved: false,
            fingerprint: 0,
            period: None,
            rows: Vec::new(),
        })
    }

    /// Solves a position and all that can follow it. The solver is free afterwards. It fails with
    /// [`Error::TableFull`], or with [`Error::WindowFull`] if a take is above `WINDOW`.
    pub fn solve<'a, const WINDOW: usize>(
        &'a mut self,
        solver: &mut Solver<WINDOW>,
        game: Game<'a>,
        position: Position,
    ) -> Result<Solution<'a>, Error> {
        self.start(solver, game, position).finish()
    }

    /// Begins the work of [`solve`](Self::solve), to be done in slices.
    pub fn start<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW>,
        game: Game<'a>,
        position: Position,
    ) -> Fill<'a, 's> {
        let progress: &mut Progress = &mut solver.progress;
        (progress.goal, progress.end) = (position.pile(), u32::MAX);
        progress.start(game.takes, game.rule(), Task::FillTable);
        let table: &mut Contents = &mut self.0;
        (table.is_solved, table.fingerprint, table.period) = (false, progress.fingerprint, None);
        table.rows.clear();
        Fill(table, progress, game)
    }

    /// Takes up an unfinished fill, as [`Solver::resume`] does a search. Unless the solver is the
    /// same, and has done nothing else since, it is [`Error::NotStarted`].
    pub fn resume<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW>,
        game: Game<'a>,
    ) -> Result<Fill<'a, 's>, Error> {
        let (table, progress): (_, &mut Progress) = (&mut self.0, &mut solver.progress);
        if progress.task != Task::FillTable
            || progress.fingerprint != table.fingerprint
            || progress.sweep.pile() != table.rows.len() as u32
        {
            return Err(Error::NotStarted);
        }
        game.check_fingerprint(table.fingerprint)?;
        Ok(Fill(table, progress, game))
    }

    /// The solution of the latest fill, or [`Error::NotInTable`] if that did not reach its end.
    /// Another game than that fill's is [`Error::GameChanged`].
    pub fn solution<'a>(&'a self, game: Game<'a>) -> Result<Solution<'a>, Error> {
        let table: &Contents = &self.0;
        if !table.is_solved {
            return Err(Error::NotInTable);
        }
        game.check_fingerprint(table.fingerprint)?;
        Ok(Solution::new(&table.rows, game, table.period))
    }
}

impl<const ROWS: usize> Default for Table<ROWS> {
    fn default() -> Self {
        Self::new()
    }
}

/// A table being filled. It is used like a [`Search`](super::Search).
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 's>(&'a mut Contents, &'s mut Progress, Game<'a>);

impl<'a> Fill<'a, '_> {
    /// As [`Search::run`](super::Search::run).
    pub fn run(&mut self, work: u32) -> Poll<()> {
        let Self(table, progress, game) = self;
        let (sweep, search) = (&mut progress.sweep, &mut progress.period_search);
        let extreme_takes = game.extreme_takes();
        let end = progress.end.min(table.rows.capacity() as u32);
        let stop = end.min(sweep.pile().saturating_add(work));
        while table.period.is_none() && sweep.pile() < stop {
            let [row, _] = sweep.step(game.takes, Totals::BOTH);
            _ = table.rows.push(row);
            table.period = search.after_last(&table.rows, extreme_takes);
        }
        if table.period.is_none() && sweep.pile() < end {
            return Poll::Pending;
        }
        let has_arrived = table.period.is_some() || progress.goal == sweep.pile().into();
        table.is_solved = has_arrived && sweep.check_room(game).is_ok();
        Poll::Ready(())
    }

    /// Does whatever work is left, and gives the result of [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a>, Error> {
        while self.run(u32::MAX).is_pending() {}
        let Self(table, progress, game) = self;
        progress.task = Task::None;
        progress.sweep.check_room(&game)?;
        if !table.is_solved {
            let needed = table.rows.capacity() + 1;
            return Err(Error::TableFull { needed });
        }
        Ok(Solution::new(&table.rows, game, table.period))
    }
}
