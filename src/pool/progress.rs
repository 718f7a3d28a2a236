//! Driving the sweep, or the dense kernel, down to a position.
//!
//! All of that state is in the caller's solver, and is set up in place. The inlining is what keeps
//! the deepest stack of a Cortex-M0 smallest.

use core::num::NonZeroI32;

use super::window::{Spans, SpansView};
use super::{Cell, Game, Move, Steps, answer::Best, sweep::Sweep};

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
        if self.start_dense(game) {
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

    /// Takes a step of the sweep into the answer, if the position can reach it.
    #[inline(always)]
    pub(super) fn consider(&mut self, step: Move, steps: Steps) {
        if step.pick - self.sweep.last() <= steps.max() {
            self.best.consider(step);
        }
    }
}
