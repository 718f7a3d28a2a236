//! Driving the sweep, or the dense kernel, down to a position.
//!
//! All of that state is in the caller's solver, and is set up in place. The inlining is what keeps
//! the deepest stack of a Cortex-M0 smallest.

use core::{
    num::NonZeroI32,
    task::{Poll, ready},
};

use super::{
    Cell, Game, Move, Steps,
    answer::Best,
    dense,
    numbers::Numbers,
    sweep::Sweep,
    window::{Spans, SpansView},
};

/// All that a search or a fill needs in order to go on, but for its game.
#[derive(Debug)]
pub(super) struct Progress<S: ?Sized> {
    pub(super) best: Best,
    pub(super) task: Task,
    pub(super) fingerprint: u32,
    pub(super) sweep: Sweep<S>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    None,
    Sweep,
    SweepDense,
    /// Only the answer is left to give.
    Answer,
    FillTable,
}

impl<C: Cell, const WINDOW: usize> Progress<Spans<C, WINDOW>> {
    pub(super) const fn new() -> Self {
        Self {
            best: Best::UNSET,
            task: Task::None,
            fingerprint: 0,
            sweep: Sweep::new(),
        }
    }
}

impl<C: Cell> Progress<SpansView<C>> {
    pub(super) fn start(&mut self, game: &Game<'_>, last: i32, task: Task) {
        (self.best, self.task) = (Best::NONE, task);
        self.sweep.start(game, last);
    }

    #[inline(never)]
    pub(super) fn start_search(&mut self, game: &Game<'_>, last: i32) {
        self.start(game, last, Task::Sweep);
        if let Numbers::Bitmap(words) = game.numbers
            && self.sweep.cursor.bits <= C::LIMIT.cast_unsigned() + 1
            && dense::suits(words, game.steps())
            && self.sweep.window.make_ring()
        {
            self.task = Task::SweepDense;
        }
    }

    /// The next pick and its gain, in a form that is returned in registers.
    #[inline(never)]
    pub(super) fn step(&mut self, game: &Game<'_>) -> Option<(NonZeroI32, i32)> {
        let step = self.sweep.step(game)?;
        self.consider(step, game.steps());
        Some((NonZeroI32::new(step.pick)?, step.value))
    }

    #[inline(never)]
    pub(super) fn run_dense(&mut self, game: &Game<'_>, work: u32) -> Poll<()> {
        let (sweep, steps) = (&mut self.sweep, game.steps());
        let last = sweep.last();
        let lowest = last.cast_unsigned() + steps.min().cast_unsigned();
        if let (Numbers::Bitmap(words), Some(ring)) = (game.numbers, sweep.window.ring()) {
            let unvisited = &mut sweep.cursor.bits;
            ready!(dense::run(ring, words, steps, unvisited, lowest, work));
            self.best = dense::best(ring, steps, last);
        }
        Poll::Ready(())
    }

    /// Takes a step of the sweep into the answer, if the position can reach it.
    #[inline(always)]
    pub(super) fn consider(&mut self, step: Move, steps: Steps) {
        if step.pick - self.sweep.last() <= steps.max() {
            self.best.consider(step);
        }
    }
}
