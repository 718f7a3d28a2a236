//! The table way: one sweep, with every gain kept.
//!
//! The sweep is the same for every position, which only says where to stop. So while the game stays
//! the same, a table only grows.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::window::{Spans, SpansView};
use super::{Cell, Error, Game, Position, Solution, solution::Entry, sweep::Sweep};

/// Memory for a [`Solution`], and for the work of finding it: `ENTRIES + WINDOW` pairs of `C`.
///
/// It needs an entry for each distinct number from the previous pick plus the smallest step upwards,
/// whether or not play can reach that number. A `WINDOW` of the largest step is always enough. A
/// `WINDOW` of twice the count of numbers is enough too.
///
/// ```
/// use plywise::pool::{Game, Position, Steps, Table};
///
/// let game = Game::sorted(Steps::new(1, 2)?, &[1, 2, 3, 5])?;
/// let mut table = Table::<4, 2>::new(); // room for four numbers, and steps up to 2
/// let solution = table.solve(game, Position::start())?;
///
/// let moves = solution.moves(Position::start())?;
/// assert!(moves.map(|m| (m.pick, m.value)).eq([(1, -3), (2, 4)]));
/// assert!(solution.line(Position::start())?.eq([2, 3, 5]));
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Debug)]
pub struct Table<const ENTRIES: usize, const WINDOW: usize, C: Cell = i32> {
    /// The fingerprint of the latest fill's game.
    pub(super) fingerprint: u32,
    progress: Progress<Spans<C, WINDOW>>,
    entries: Vec<Entry<C>, ENTRIES>,
}

#[derive(Debug)]
struct Progress<S: ?Sized> {
    stage: Stage,
    /// The largest number that has no entry yet, or 0 if there is none.
    next: i32,
    /// Its previous pick is that of the latest fill's position.
    sweep: Sweep<S>,
}

/// The `repr` keeps a new table's bytes zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
enum Stage {
    Empty,
    Growing,
    /// The next number does not fit. The entries above it are good.
    Stuck(Error),
}

impl<const ENTRIES: usize, const WINDOW: usize, C: Cell> Table<ENTRIES, WINDOW, C> {
    /// Makes an empty table, which can serve any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            fingerprint: 0,
            progress: Progress {
                stage: Stage::Empty,
                next: 0,
                sweep: Sweep::new(),
            },
            entries: Vec::new(),
        }
    }

    /// Empties the table, then solves a position and all that can follow it. The solution does not
    /// borrow the pool.
    ///
    /// # Errors
    ///
    /// [`Error::TableFull`] if the position needs over `ENTRIES` entries, [`Error::NumberTooLarge`]
    /// if one of their numbers does not fit `C`, and [`Error::WindowFull`] if the window fills up.
    /// The table then has no solution.
    pub fn solve(&mut self, game: Game<'_>, position: Position) -> Result<Solution<'_, C>, Error> {
        self.start(game, position).finish()
    }

    /// Empties the table, and begins the work of [`solve`](Self::solve), to be done in slices.
    pub fn start<'g>(&mut self, game: Game<'g>, position: Position) -> Fill<'_, 'g, C> {
        self.progress.stage = Stage::Empty;
        self.fill(game, position)
    }

    /// Gives the work that is left before the table covers a position. A main loop can call this
    /// each time round, whatever the table holds.
    ///
    /// While the game stays the same, the table keeps all its work, and the position only says how
    /// far to go. Another game begins afresh. The result is the one that [`solve`](Self::solve)
    /// gives for this position, unless two games [share a fingerprint](crate#recognising-a-game).
    ///
    /// To recognise the game, each call hashes a bitmap. A sorted game carries its hash already.
    ///
    /// ```
    /// use plywise::pool::{Game, Position, Steps, Table};
    ///
    /// let (game, position) = (Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?, Position::start());
    /// let mut table = Table::<4, 2, i16>::new();
    /// while table.fill(game, position).run(2).is_pending() {}
    /// let solution = table.fill(game, position).finish()?; // A failure shows here.
    /// assert_eq!(solution.answer(position)?.value, -3);
    /// # Ok::<(), plywise::pool::Error>(())
    /// ```
    pub fn fill<'g>(&mut self, game: Game<'g>, position: Position) -> Fill<'_, 'g, C> {
        let fingerprint = game.fingerprint();
        let progress: &mut Progress<SpansView<C>> = &mut self.progress;
        if progress.stage == Stage::Empty || fingerprint != self.fingerprint {
            self.fingerprint = fingerprint;
            self.entries.clear();
            progress.stage = Stage::Growing;
            progress.sweep.start(&game, position.last());
            progress.read_next(&game);
        }
        progress.sweep.last = position.last();
        self.latest_fill(game)
    }

    /// Gives the solution of the latest fill, after checking that the fill was of this game.
    ///
    /// ```
    /// use plywise::pool::{Error, Game, Position, Steps, Table};
    ///
    /// let game = Game::sorted(Steps::new(1, 2)?, &[1, 3, 5, 6])?;
    /// let mut table = Table::<4, 2>::new();
    /// table.solve(game, Position::start())?;
    /// assert_eq!(table.solution(game)?.answer(Position::start())?.value, -3);
    ///
    /// let wider = Game::sorted(Steps::new(1, 3)?, &[1, 3, 5, 6])?;
    /// assert_eq!(table.solution(wider).err(), Some(Error::GameChanged));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] if that fill is unfinished or has failed. [`Error::GameChanged`] if the
    /// steps or the numbers differ, or if one pool is a bitmap and the other is sorted. The games are
    /// compared by their [fingerprints](crate#recognising-a-game).
    pub fn solution(&self, game: Game<'_>) -> Result<Solution<'_, C>, Error> {
        let solution = self.solution_unchecked().ok_or(Error::NotInTable)?;
        if self.fingerprint != game.fingerprint() {
            return Err(Error::GameChanged);
        }
        Ok(solution)
    }

    pub(super) fn solution_unchecked(&self) -> Option<Solution<'_, C>> {
        let progress: &Progress<SpansView<C>> = &self.progress;
        let is_solved = progress.stage != Stage::Empty && !progress.needs_next();
        is_solved.then_some(progress.solution(&self.entries))
    }

    pub(super) fn latest_fill<'g>(&mut self, game: Game<'g>) -> Fill<'_, 'g, C> {
        Fill {
            progress: &mut self.progress,
            entries: &mut self.entries,
            game,
        }
    }
}

impl<const ENTRIES: usize, const WINDOW: usize, C: Cell> Default for Table<ENTRIES, WINDOW, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Cell> Progress<SpansView<C>> {
    fn read_next(&mut self, game: &Game<'_>) {
        self.next = game.numbers.next_down(&mut self.sweep.cursor).unwrap_or(0);
    }

    /// Whether the latest fill's position needs an entry for the next number.
    fn needs_next(&self) -> bool {
        self.sweep.can_follow(self.next)
    }

    /// It covers every position that does not need the next number.
    fn solution<'a>(&self, entries: &'a [Entry<C>]) -> Solution<'a, C> {
        let steps = self.sweep.steps;
        Solution::new(entries, steps, self.next - steps.min() + 1)
    }
}

/// The work of filling a table, from [`Table::start`] or [`Table::fill`]. The progress is kept in
/// the table, so dropping a `Fill` loses nothing.
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 'g, C: Cell = i32> {
    progress: &'a mut Progress<SpansView<C>>,
    entries: &'a mut VecView<Entry<C>>,
    game: Game<'g>,
}

impl<'a, C: Cell> Fill<'a, '_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    pub fn run(&mut self, mut work: u32) -> Poll<()> {
        while self.progress.stage == Stage::Growing && self.progress.needs_next() {
            if work == 0 {
                return Poll::Pending;
            }
            work -= 1;
            match self.store_next() {
                Ok(()) => self.progress.read_next(&self.game),
                Err(error) => self.progress.stage = Stage::Stuck(error),
            }
        }
        Poll::Ready(())
    }

    fn store_next(&mut self) -> Result<(), Error> {
        let step = self.progress.sweep.visit(self.progress.next)?;
        let entry = Entry {
            pick: C::narrow(step.pick),
            gain: C::narrow(step.value),
        };
        let needed = self.entries.capacity() + 1;
        let pushed = self.entries.push(entry);
        pushed.map_err(|_| Error::TableFull { needed })
    }

    /// Does whatever work is left, and gives the solution.
    ///
    /// # Errors
    ///
    /// Those of [`Table::solve`].
    #[inline(always)] // A call would copy the fill, in stack and flash.
    pub fn finish(mut self) -> Result<Solution<'a, C>, Error> {
        while self.run(u32::MAX).is_pending() {}
        match self.progress.stage {
            Stage::Stuck(error) if self.progress.needs_next() => Err(error),
            _ => Ok(self.progress.solution(self.entries)),
        }
    }
}
