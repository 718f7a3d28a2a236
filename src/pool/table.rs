//! The table way: one sweep, with every gain kept.

use core::task::Poll;

use heapless::{Vec, VecView};

use super::window::{Spans, SpansView};
use super::{Cell, Error, Game, Position, Solution, solution::Entry, sweep::Sweep};

/// Memory for a [`Solution`], and for the work of finding it: `ENTRIES + WINDOW` pairs of `C`.
///
/// It needs an entry for each distinct number that can still be picked. A `WINDOW` of the largest
/// step is always enough. A `WINDOW` of twice the count of numbers is enough too.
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
    pub(super) stage: Stage,
    sweep: Sweep<Spans<C, WINDOW>>,
    entries: Vec<Entry<C>, ENTRIES>,
}

/// The `repr` keeps a new table's bytes zero.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(super) enum Stage {
    Empty,
    Filling,
    Failed(Error),
    Solved,
}

impl<const ENTRIES: usize, const WINDOW: usize, C: Cell> Table<ENTRIES, WINDOW, C> {
    /// Makes an empty table, which can serve any number of games in turn.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            fingerprint: 0,
            stage: Stage::Empty,
            sweep: Sweep::new(),
            entries: Vec::new(),
        }
    }

    /// Empties the table, then solves a position and all that can follow it. The solution does not
    /// borrow the pool.
    ///
    /// # Errors
    ///
    /// [`Error::TableFull`] if over `ENTRIES` distinct numbers can still be picked,
    /// [`Error::NumberTooLarge`] if one of them does not fit `C`, and [`Error::WindowFull`] if the
    /// window fills up. The table then has no solution.
    pub fn solve(&mut self, game: Game<'_>, position: Position) -> Result<Solution<'_, C>, Error> {
        self.start(game, position).finish()
    }

    /// Empties the table, and begins the work of [`solve`](Self::solve), to be done in slices.
    pub fn start<'g>(&mut self, game: Game<'g>, position: Position) -> Fill<'_, 'g, C> {
        self.begin(game.fingerprint(), &game, position.last());
        self.as_fill(game, position.last())
    }

    /// Gives the work that is left before the table covers a position. A main loop can call this
    /// each time round, whatever the table holds.
    ///
    /// If the table's work is of this game and will cover this position, the fill goes on, or is
    /// already finished. Otherwise it begins afresh, as [`start`](Self::start) does. A fill that
    /// failed gives its error again for the same game and position, without doing the work again.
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
        let (fingerprint, last) = (game.fingerprint(), position.last());
        let serves_position = match self.stage {
            Stage::Empty => false,
            Stage::Filling | Stage::Solved => last >= self.sweep.last,
            Stage::Failed(_) => last == self.sweep.last,
        };
        if !serves_position || fingerprint != self.fingerprint {
            self.begin(fingerprint, &game, last);
        }
        self.as_fill(game, last)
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

    fn begin(&mut self, fingerprint: u32, game: &Game<'_>, last: i32) {
        self.fingerprint = fingerprint;
        self.stage = Stage::Filling;
        self.entries.clear();
        let sweep: &mut Sweep<SpansView<C>> = &mut self.sweep;
        sweep.start(game, last);
    }

    pub(super) fn solution_unchecked(&self) -> Option<Solution<'_, C>> {
        let solution = Solution::new(&self.entries, self.sweep.steps, self.sweep.last);
        matches!(self.stage, Stage::Solved).then_some(solution)
    }

    /// The table's work as it stands, for a caller who needs the position after the pick `last`.
    pub(super) fn as_fill<'g>(&mut self, game: Game<'g>, last: i32) -> Fill<'_, 'g, C> {
        Fill {
            stage: &mut self.stage,
            sweep: &mut self.sweep,
            entries: &mut self.entries,
            game,
            last,
        }
    }
}

impl<const ENTRIES: usize, const WINDOW: usize, C: Cell> Default for Table<ENTRIES, WINDOW, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// The work of filling a table, from [`Table::start`] or [`Table::fill`]. The progress is kept in
/// the table, so dropping a `Fill` loses nothing.
#[derive(Debug)]
#[must_use = "a fill does nothing until it is run or finished"]
pub struct Fill<'a, 'g, C: Cell = i32> {
    stage: &'a mut Stage,
    sweep: &'a mut Sweep<SpansView<C>>,
    entries: &'a mut VecView<Entry<C>>,
    game: Game<'g>,
    /// The previous pick of the position that was asked for. The sweep's may be an earlier one.
    last: i32,
}

impl<'a, C: Cell> Fill<'a, '_, C> {
    /// Sweeps at most `work` numbers, and says whether [`finish`](Self::finish) would now return
    /// at once.
    pub fn run(&mut self, mut work: u32) -> Poll<()> {
        while matches!(self.stage, Stage::Filling) {
            if work == 0 {
                return Poll::Pending;
            }
            work -= 1;
            match self.step() {
                Ok(()) => {}
                // An earlier position has run out of room, but this one needs less.
                Err(_) if self.last != self.sweep.last => {
                    self.entries.clear();
                    self.sweep.start(&self.game, self.last);
                }
                Err(error) => *self.stage = Stage::Failed(error),
            }
        }
        Poll::Ready(())
    }

    /// Stores the next number's gain, or ends the fill if no number is left.
    fn step(&mut self) -> Result<(), Error> {
        let Some(step) = self.sweep.step(&self.game)? else {
            *self.stage = Stage::Solved;
            return Ok(());
        };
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
        let Sweep { steps, last, .. } = *self.sweep;
        match *self.stage {
            Stage::Failed(error) => Err(error),
            _ => Ok(Solution::new(self.entries, steps, last)),
        }
    }
}
