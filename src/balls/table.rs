//! The table way: one sweep, with every row kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::{Error, Game, Position, Solution, Solver, row::Row, walk::Walk};

/// Memory for a [`Solution`]: `ROWS` bytes, one for each pile.
///
/// Any pile up to `ROWS` fits. So does every larger one, if the game's period can be proved
/// within the first `ROWS` piles: the capacity is the search's budget.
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
#[derive(Debug, Default)]
pub struct Table<const ROWS: usize> {
    rows: Vec<Row, ROWS>,
}

impl<const ROWS: usize> Table<ROWS> {
    /// A table, for any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        const {
            assert!(
                (ROWS as u64) < u32::MAX as u64,
                "a table has under 2^32 - 1 rows"
            )
        };
        Self { rows: Vec::new() }
    }

    /// Solves a position and all that can follow it. The solver is free afterwards.
    ///
    /// # Errors
    ///
    /// [`Error::TableFull`], and [`Error::WindowFull`] if a take is above `WINDOW`.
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
        self.rows.clear();
        let walk: &mut Walk = &mut solver.walk;
        walk.aim(position, u32::MAX);
        walk.start(game.takes, game.rule());
        walk.watch_for_period();
        Fill {
            rows: self.rows.as_mut_view(),
            error: walk.sweep.check_room().err(),
            walk,
            game,
        }
    }
}

/// A table being filled. It is used like a [`Search`](super::Search).
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 's> {
    rows: &'a mut VecView<Row>,
    walk: &'s mut Walk,
    game: Game<'a>,
    error: Option<Error>,
}

impl<'a> Fill<'a, '_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    pub fn run(&mut self, mut work: u32) -> Poll<()> {
        while self.error.is_none()
            && self.walk.is_watching
            && (self.rows.len() as u64) < self.walk.goal
        {
            if work == 0 {
                return Poll::Pending;
            }
            work -= 1;
            // The sweep starts ahead, with the rows of the ended games in its window.
            let ahead = self.walk.sweep.pile as usize - self.rows.len();
            if ahead == 0 {
                self.walk.advance(self.game.takes, 1);
            }
            let row = self.walk.sweep.row_back(ahead.max(1));
            if self.rows.push(row).is_err() {
                let needed = self.rows.capacity() + 1;
                self.error = Some(Error::TableFull { needed });
            }
        }
        Poll::Ready(())
    }

    /// Does whatever work is left, and gives the solution.
    ///
    /// # Errors
    ///
    /// As for [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a>, Error> {
        while self.run(u32::MAX).is_pending() {}
        let solution = Solution::new(self.rows, self.game, self.walk.period());
        self.error.map_or(Ok(solution), Err)
    }
}
