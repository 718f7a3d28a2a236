//! The table way: one sweep, with every row kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::{
    Error, Game, Position, Solution, Solver,
    period::{Period, Watch},
    row::Row,
    sweep::Sweep,
};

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
    pub fn start<'a: 's, 's, const WINDOW: usize>(
        &'a mut self,
        solver: &'s mut Solver<WINDOW>,
        game: Game<'a>,
        position: Position,
    ) -> Fill<'a, 's> {
        self.rows.clear();
        Fill {
            rows: self.rows.as_mut_view(),
            game,
            sweep: solver.watched_sweep(game),
            pile: position.pile(),
            period: None,
        }
    }
}

/// A table being filled. It is used like a [`Search`](super::Search).
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 's> {
    rows: &'a mut VecView<Row>,
    game: Game<'a>,
    sweep: Result<(Sweep<'s>, Watch<'s>), Error>,
    pile: u64,
    period: Option<Period>,
}

impl<'a> Fill<'a, '_> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    pub fn run(&mut self, mut work: u32) -> Poll<()> {
        while let Ok((sweep, watch)) = &mut self.sweep
            && self.period.is_none()
            && u64::from(sweep.pile) < self.pile
        {
            if work == 0 {
                return Poll::Pending;
            }
            work -= 1;
            let row;
            (row, self.period) = watch.step(sweep);
            if self.rows.push(row).is_err() {
                let needed = self.rows.capacity() + 1;
                self.sweep = Err(Error::TableFull { needed });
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
        self.sweep?;
        Ok(Solution::new(self.rows, self.game, self.period))
    }
}
