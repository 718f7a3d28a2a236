//! The table way: one sweep, with every row kept.
//!
//! The sweep is the same for every position, which only says where to stop. So while the game stays
//! the same, a table only grows.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::{
    Error, Game, Position, Solution, fingerprint::NO_GAME, line_sweep::LineSweep, row::Row,
};

/// Memory for a [`Solution`]: `ROWS` bytes, one for each pile.
///
/// Any pile up to `ROWS` fits, whatever the takes. A larger pile fits too if the game's period is
/// proved within the first `ROWS` piles. For every triple of takes up to 99, that needs at most
/// 8,392 rows under `Odd` and `Even`, and 12,600 under `Last` and `Misere`.
///
/// `Box::new` builds its value on the stack, so keep a table of megabytes in a `static` `Mutex`.
///
/// ```
/// use plywise::Outcome::{Loss, Win};
/// use plywise::balls::{Game, Position, Rule, Table};
///
/// let game = Game::new(&[1, 2, 3], Rule::Odd)?;
/// let mut table = Table::<3>::new();
/// let solution = table.solve(game, Position::start(3))?;
///
/// let moves = solution.moves(Position::start(3))?;
/// assert!(moves.map(|m| (m.take, m.value)).eq([(1, Loss), (2, Loss), (3, Win)]));
/// assert!(solution.line(Position::start(3))?.eq([3]));
/// # Ok::<(), plywise::balls::Error>(())
/// ```
#[derive(Debug)]
pub struct Table<const ROWS: usize> {
    pub(super) contents: Contents<Vec<Row, ROWS>>,
}

#[derive(Debug)]
pub(super) struct Contents<R: ?Sized = VecView<Row>> {
    /// The fingerprint of the latest fill's game.
    fingerprint: u32,
    /// The pile at which the sweep stops, unless it proves a period first.
    end: u32,
    /// Whether the pile that was last asked for is within the rows. If not, it needs a period.
    pile_fits: bool,
    sweep: LineSweep,
    rows: R,
}

impl<const ROWS: usize> Table<ROWS> {
    /// Makes an empty table, which can serve any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!((ROWS as u64) < u32::MAX as u64, "2^32 - 2 rows at most") };
        Self {
            contents: Contents {
                fingerprint: NO_GAME,
                end: 0,
                pile_fits: false,
                sweep: LineSweep::UNSET,
                rows: Vec::new(),
            },
        }
    }

    /// Empties the table, then solves a position and all that can follow it. If the game has many
    /// large takes, this is quickest when they are in ascending order.
    ///
    /// # Errors
    ///
    /// [`Error::TableFull`] if the pile is past `ROWS` and no period shows. The table then has no
    /// solution. [`Table`] says how many rows are enough.
    pub fn solve<'a>(
        &'a mut self,
        game: Game<'a>,
        position: Position,
    ) -> Result<Solution<'a>, Error> {
        self.start(game, position).finish()
    }

    /// Empties the table, and begins the work of [`solve`](Self::solve), to be done in slices.
    pub fn start<'a>(&'a mut self, game: Game<'a>, position: Position) -> Fill<'a> {
        self.contents.fingerprint = NO_GAME;
        self.fill(game, position)
    }

    /// Gives the work that is left before the table covers a position. A main loop can call this
    /// each time round, whatever the table holds.
    ///
    /// While the game stays the same, the table keeps all its work, and the position only says how
    /// far to go. Another game begins afresh. The result is the one that [`solve`](Self::solve)
    /// gives for this position, unless two games [share a fingerprint](crate#recognising-a-game).
    ///
    /// ```
    /// use plywise::balls::{Game, JudgeTable, Position, Rule};
    ///
    /// let (game, position) = (Game::new(&[1, 7, 88], Rule::Odd)?, Position::start(999));
    /// let mut table = JudgeTable::new();
    /// while table.fill(game, position).run(100).is_pending() {}
    /// let solution = table.fill(game, position).finish()?; // A failure shows here.
    /// assert_eq!(solution.answer(Position::start(7))?.best, Some(7));
    /// # Ok::<(), plywise::balls::Error>(())
    /// ```
    pub fn fill<'a>(&'a mut self, game: Game<'a>, position: Position) -> Fill<'a> {
        let (table, fingerprint): (&mut Contents, _) = (&mut self.contents, game.fingerprint());
        if table.fingerprint != fingerprint {
            table.fingerprint = fingerprint;
            table.clear(game);
        }
        table.aim_at(position);
        Fill { table, game }
    }

    /// Gives the solution of the latest fill, after checking that the fill was of this game. The
    /// takes may come in any order.
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] if that fill is unfinished or has failed. [`Error::GameChanged`] if it
    /// was of another game. The games are compared by their [fingerprints](crate#recognising-a-game).
    pub fn solution<'a>(&'a self, game: Game<'a>) -> Result<Solution<'a>, Error> {
        let table: &Contents = &self.contents;
        let solution = table.solution(game).ok_or(Error::NotInTable)?;
        if table.fingerprint != game.fingerprint() {
            return Err(Error::GameChanged);
        }
        Ok(solution)
    }
}

impl<const ROWS: usize> Default for Table<ROWS> {
    fn default() -> Self {
        Self::new()
    }
}

impl Contents {
    pub(super) fn clear(&mut self, game: Game<'_>) {
        self.sweep = LineSweep::start(game);
        self.rows.clear();
    }

    pub(super) fn aim_at(&mut self, position: Position) {
        let room = self.rows.capacity() as u64;
        self.end = position.pile().min(room) as u32;
        self.pile_fits = position.pile() <= room;
    }

    /// All that has been swept, if that covers the latest fill's pile. The game is not checked.
    pub(super) fn solution<'a>(&'a self, game: Game<'a>) -> Option<Solution<'a>> {
        let period = self.sweep.period;
        let is_solved = period.is_some() || (self.pile_fits && self.sweep.has_reached(self.end));
        let rows = self.rows.get(..self.sweep.settled_pile() as usize)?;
        is_solved.then(|| Solution::new(rows, game, period))
    }
}

/// The work of filling a table, from [`Table::start`] or [`Table::fill`]. The progress is kept in
/// the table, so dropping a `Fill` loses nothing.
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a> {
    pub(super) table: &'a mut Contents,
    pub(super) game: Game<'a>,
}

impl<'a> Fill<'a> {
    /// Computes the rows of at most `work` piles, and says whether [`finish`](Self::finish) would
    /// now return at once.
    ///
    /// To prove a period, a fill compares as many rows as the largest take. If those are more than
    /// 128 and more than `work`, it spreads them over further slices.
    pub fn run(&mut self, work: u32) -> Poll<()> {
        let table = &mut *self.table;
        // A comparison that a larger pile has left unfinished can wait.
        if table.sweep.has_reached(table.end) {
            return Poll::Ready(());
        }
        let stop = table.end.min(table.sweep.pile.saturating_add(work));
        table.sweep.compare(&table.rows, work);
        while let Some(block_end) = table.sweep.block_end(stop) {
            let grown = table.rows.resize(block_end as usize, Row::UNREACHABLE);
            debug_assert!(grown.is_ok());
            table.sweep.fill_block(self.game, &mut table.rows, work);
        }
        // The last block may have stopped early.
        table.rows.truncate(table.sweep.pile as usize);
        match table.sweep.has_reached(table.end) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        }
    }

    /// Does whatever work is left, and gives the solution.
    ///
    /// # Errors
    ///
    /// Those of [`Table::solve`].
    pub fn finish(mut self) -> Result<Solution<'a>, Error> {
        while self.run(u32::MAX).is_pending() {}
        let needed = self.table.rows.capacity() + 1;
        let solution = self.table.solution(self.game);
        solution.ok_or(Error::TableFull { needed })
    }
}
