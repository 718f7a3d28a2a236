//! The table way: one sweep, with every gain kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::progress::{Progress, Task};
use super::{Cell, Error, Game, Position, Solution, Solver, Steps};
use super::{numbers::Cursor, solution::Entry, window::SpansView};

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
pub struct Table<const ENTRIES: usize, C: Cell = i32>(Contents<Vec<Entry<C>, ENTRIES>>);

#[derive(Debug)]
struct Contents<E: ?Sized> {
    stage: Stage,
    fingerprint: u32,
    steps: Steps,
    /// The previous pick of the position that is solved.
    earliest: i32,
    /// The sweep's, after the latest entry.
    cursor: Cursor,
    entries: E,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unsolved,
    Full,
    Solved,
}

impl<const ENTRIES: usize, C: Cell> Table<ENTRIES, C> {
    /// A table, for any number of games in turn.
    pub const fn new() -> Self {
        Self(Contents {
            stage: Stage::Unsolved,
            fingerprint: 0,
            steps: Steps::UNSET,
            earliest: 0,
            cursor: Cursor::END,
            entries: Vec::new(),
        })
    }

    /// Solves a position and all that can follow it. The solver and the pool are free afterwards.
    /// It fails as [`Solver::solve`] does, or with [`Error::TableFull`].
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
        let progress: &mut Progress<SpansView<C>> = &mut solver.progress;
        progress.start(&game, position.last(), Task::FillTable);
        progress.fingerprint = game.fingerprint();
        let table = &mut self.0;
        (table.stage, table.fingerprint) = (Stage::Unsolved, progress.fingerprint);
        (table.steps, table.earliest) = (game.steps(), position.last());
        table.cursor = progress.sweep.cursor;
        table.entries.clear();
        Fill(table, progress, game)
    }

    /// Takes up an unfinished fill, as [`Solver::resume`] does a search. Unless the solver is the
    /// same, and has done nothing else since, it is [`Error::NotStarted`].
    pub fn resume<'a, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW, C>,
        game: Game<'s>,
    ) -> Result<Fill<'a, 's, C>, Error> {
        let progress: &mut Progress<SpansView<C>> = &mut solver.progress;
        let table = &mut self.0;
        if progress.task != Task::FillTable
            || progress.fingerprint != table.fingerprint
            || progress.sweep.last() != table.earliest
            || progress.sweep.cursor != table.cursor
        {
            return Err(Error::NotStarted);
        }
        game.check_fingerprint(table.fingerprint)?;
        Ok(Fill(table, progress, game))
    }

    /// The solution of the latest fill, or [`Error::NotInTable`] if that did not reach its end.
    pub fn solution(&self) -> Result<Solution<'_, C>, Error> {
        let table = &self.0;
        if table.stage != Stage::Solved {
            return Err(Error::NotInTable);
        }
        Ok(Solution::new(&table.entries, table.steps, table.earliest))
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
pub struct Fill<'a, 's, C: Cell = i32>(
    &'a mut Contents<VecView<Entry<C>>>,
    &'s mut Progress<SpansView<C>>,
    Game<'s>,
);

impl<'a, C: Cell> Fill<'a, '_, C> {
    /// As [`Search::run`](super::Search::run).
    pub fn run(&mut self, work: u32) -> Poll<()> {
        let Self(table, progress, game) = self;
        for _ in 0..work {
            if table.stage != Stage::Unsolved {
                return Poll::Ready(());
            }
            let step = progress.step(game);
            table.cursor = progress.sweep.cursor;
            let entry = step.map(|(pick, gain)| Entry {
                pick: C::narrow(pick.get()),
                gain: C::narrow(gain),
            });
            match entry.map(|entry| table.entries.push(entry)) {
                Some(Ok(())) => continue,
                Some(Err(_)) => table.stage = Stage::Full,
                None if progress.sweep.check_room().is_ok() => table.stage = Stage::Solved,
                None => {}
            }
            return Poll::Ready(());
        }
        Poll::Pending
    }

    /// Does whatever work is left, and gives the result of [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a, C>, Error> {
        while self.run(u32::MAX).is_pending() {}
        let Self(table, progress, _) = self;
        progress.task = Task::None;
        progress.sweep.check_room()?;
        if table.stage == Stage::Full {
            let needed = table.entries.capacity() + 1;
            return Err(Error::TableFull { needed });
        }
        Ok(Solution::new(&table.entries, table.steps, table.earliest))
    }
}
