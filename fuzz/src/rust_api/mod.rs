//! Interleaved calls on a solver, a table and three games, against a model of the docs.
//!
//! The capacities, the games and the calls are chosen independently. The model says whether a call
//! must answer, must refuse or may do either, and an answer must be right whichever it is.

mod balls;
mod capacities;
mod model;
mod operation;
mod pool;
mod script;

use std::{fmt::Display, task::Poll};

use arbitrary::Arbitrary;
use plywise_reference::{Analysis, Answer};

use crate::{report::Reply, tally::Cost};
pub use operation::Operation;
pub use script::Script;

/// Indices into the lists of `capacities.rs`.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Capacities {
    solver: u8,
    table: u8,
}

/// What to solve.
#[derive(Clone, Copy, Debug)]
pub struct Goal<P> {
    game: usize,
    position: P,
    /// Only a ball search has one.
    budget: u32,
}

impl<P> Goal<P> {
    fn new(game: usize, position: P) -> Self {
        Self {
            game,
            position,
            budget: 0,
        }
    }
}

/// How to get another position from that of a table's goal.
#[derive(Clone, Copy, Debug)]
pub enum Nudge {
    /// Adds this to the previous pick or the pile.
    By(i64),
    /// Goes to the earliest point of the game that the table is sure to have room for.
    ToFit,
}

/// What to do with a search or a fill once it is in hand.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    work: u32,
    finish: bool,
}

impl Slice {
    const NOTHING: Self = Self {
        work: 0,
        finish: false,
    };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Worker {
    Solver,
    Table,
}

/// What the slice said, and the result of `finish` if that was called.
pub type Sliced<T> = (Poll<()>, Option<Reply<T>>);

/// What the docs allow a solve to do.
#[derive(Debug)]
pub struct Verdict {
    may_answer: bool,
    refusals: Vec<String>,
}

/// One game's API behind one face. Games are named by their indices.
pub trait World {
    type Position: Copy + PartialEq;
    /// Whether a search has a budget, and its slices may pause.
    const IS_BALLS: bool;

    /// The command that shows a position.
    fn command(&self, game: usize, position: Self::Position) -> String;
    /// The flags of that command for the position alone.
    fn flags(position: Self::Position) -> impl Display;
    /// The capacities of the solver and of the table, in words.
    fn capacities(&self) -> String;

    fn position(&self, game: usize, choice: u8) -> Self::Position;
    fn nudged(&self, goal: Goal<Self::Position>, nudge: Nudge) -> Self::Position;
    fn are_same(&self, game: usize, other: usize) -> bool;
    fn analysis(&self, game: usize, position: Self::Position) -> Analysis;
    fn verdict(&self, worker: Worker, goal: Goal<Self::Position>) -> Verdict;
    fn cost(&self, worker: Worker, goal: Goal<Self::Position>, may_answer: bool) -> Cost;
    /// What one call gives, on a new solver or table of the same capacity.
    fn unsliced(&self, worker: Worker, goal: Goal<Self::Position>) -> Reply<()>;
    /// The smallest budget with which one call answers.
    fn least_budget(&self, _goal: Goal<Self::Position>) -> u32 {
        0
    }

    fn solve(&mut self, goal: Goal<Self::Position>) -> Reply<Answer>;
    fn start(&mut self, goal: Goal<Self::Position>, slice: Slice) -> Sliced<Answer>;
    fn resume(&mut self, game: usize, slice: Slice) -> Reply<Sliced<Answer>>;
    fn solve_table(&mut self, goal: Goal<Self::Position>) -> Reply<()>;
    fn start_table(&mut self, goal: Goal<Self::Position>, slice: Slice) -> Sliced<()>;
    fn fill(&mut self, goal: Goal<Self::Position>, slice: Slice) -> Sliced<()>;
    /// The outer error is the table's, for that game. It gives every query, and the opponent's move.
    fn query(
        &self,
        game: usize,
        position: Self::Position,
        skill: u8,
        roll: u32,
    ) -> Reply<Reply<(Analysis, Option<i64>)>>;

    /// Checks the game's own way to use a solver: `solve_unsorted` or `values`.
    fn check_own_way(&mut self, goal: Goal<Self::Position>, choice: u32);
    /// Checks what `plywise export` asks, of a solution that [`compare`](crate::compare) has baked.
    fn check_export(&self, goal: Goal<Self::Position>, choice: u32);
    /// Has [`compare`](crate::compare) check the rules, and tries the constructors on bad arguments.
    /// A pool is also solved from many previous picks.
    fn check_game(&self, goal: Goal<Self::Position>, choice: u32);
}

impl Verdict {
    fn allows<T>(&self, result: &Reply<T>) -> bool {
        match result {
            Ok(_) => self.may_answer,
            Err(refusal) => self.refusals.contains(refusal),
        }
    }
}

/// Does a [`Slice`] of a search or a fill.
macro_rules! sliced {
    ($work:expr, $slice:expr, $plain:expr) => {{
        let mut work = $work;
        let poll = work.run($slice.work);
        let stays_ready = poll.is_pending() || work.run(u32::MAX).is_ready();
        assert!(stays_ready, "it was ready with work left");
        (
            poll,
            $slice.finish.then(|| reply(work.finish()).map($plain)),
        )
    }};
}
use sliced;
