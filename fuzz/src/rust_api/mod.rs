//! Interleaved calls on two solvers, two tables and three games, against a model of the docs.
//!
//! The capacities, the games and the calls are chosen independently. The model says whether a call
//! must answer, must refuse or may do either, and an answer must be right whichever it is.

mod balls;
mod capacities;
mod model;
mod pool;

use std::{fmt::Debug, ops::RangeInclusive, task::Poll};

use arbitrary::Arbitrary;
use plywise_reference::Analysis;

pub use balls::Balls;
pub use model::{Operation, run};
pub use pool::Pool;

pub const GAMES: usize = 3;

/// A result, with its error as text.
pub type Reply<T> = Result<T, String>;
/// The value and the best move.
pub type Answer = (i64, Option<i64>);

/// Indices into the lists of `capacities.rs`.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Capacities {
    solvers: [u8; 2],
    tables: [u8; 2],
}

/// What to solve.
#[derive(Clone, Copy, Debug)]
pub struct Goal<P> {
    game: usize,
    position: P,
    /// Only a ball search has one.
    budget: u32,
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

/// What the slice said, and the result of `finish` if that was called.
pub type Sliced<T> = (Poll<()>, Option<Reply<T>>);

/// What the docs allow a solve to do.
#[derive(Debug)]
pub struct Verdict {
    may_answer: bool,
    refusals: Vec<String>,
    /// The work that an answer takes.
    work: RangeInclusive<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Yes,
    Maybe,
    No,
}

/// One game's API behind one face. Solvers, tables and games are named by their indices.
pub trait World: Debug {
    type Position: Copy + Debug;
    /// Whether `Table::solution` takes a game, and a search may end a slice early on a period.
    const IS_BALLS: bool;

    fn position(&self, game: usize, choice: u8) -> Self::Position;
    fn are_same(&self, game: usize, other: usize) -> bool;
    fn analysis(&self, game: usize, position: Self::Position) -> Analysis;
    fn verdict(&self, goal: Goal<Self::Position>, solver: usize, table: Option<usize>) -> Verdict;
    /// Whether a table that has reached a goal answers for a position.
    fn covers(&self, goal: Goal<Self::Position>, table: usize, position: Self::Position) -> Claim;

    fn solve(&mut self, solver: usize, goal: Goal<Self::Position>) -> Reply<Answer>;
    fn start(&mut self, solver: usize, goal: Goal<Self::Position>, slice: Slice) -> Sliced<Answer>;
    fn resume(&mut self, solver: usize, game: usize, slice: Slice) -> Reply<Sliced<Answer>>;
    fn fill(&mut self, table: usize, solver: usize, goal: Goal<Self::Position>) -> Reply<()>;
    fn start_fill(
        &mut self,
        table: usize,
        solver: usize,
        goal: Goal<Self::Position>,
        slice: Slice,
    ) -> Sliced<()>;
    fn resume_fill(
        &mut self,
        table: usize,
        solver: usize,
        game: usize,
        slice: Slice,
    ) -> Reply<Sliced<()>>;
    /// The outer error is that of `Table::solution`. It gives every query, and the opponent's move.
    fn query(
        &self,
        table: usize,
        game: usize,
        position: Self::Position,
        skill: u8,
        roll: u32,
    ) -> Reply<Reply<(Analysis, Option<i64>)>>;

    /// Checks the game's own way to use a solver: `solve_unsorted` or `values`.
    fn check_own_way(&mut self, solver: usize, goal: Goal<Self::Position>, choice: u32);
    /// Checks `solve` in one call, and baking.
    fn check_without_objects(&self, goal: Goal<Self::Position>, choice: u32);
    /// Checks the rules and the constructors.
    fn check_rules(&self, goal: Goal<Self::Position>, choice: u32);
}

impl Verdict {
    /// Gives the answer, if there is one.
    fn check<T: Debug>(&self, result: Reply<T>, world: &impl Debug) -> Option<T> {
        let is_allowed = match &result {
            Ok(_) => self.may_answer,
            Err(refusal) => self.refusals.contains(refusal),
        };
        assert!(is_allowed, "{result:?} against {self:?}: {world:#?}");
        result.ok()
    }
}

/// Does a [`Slice`] of a search or a fill.
macro_rules! sliced {
    ($work:expr, $slice:expr, $finish:literal, $plain:expr) => {{
        let mut work = $work;
        let poll = work.run($slice.work);
        (
            poll,
            $slice
                .finish
                .then(|| noted($finish, work.finish()).map($plain)),
        )
    }};
}
use sliced;

/// Notes each query on a solution, and gives them all.
macro_rules! queried {
    ($game:ident, $solution:expr, $position:expr, $skill:expr, $roll:expr) => {{
        let (solution, position) = ($solution, $position);
        let name = |query| format!("{}::Solution::{query}", stringify!($game));
        let chosen = noted(&name("choose"), solution.choose(position, $skill, $roll));
        let errors = [
            noted(&name("answer"), solution.answer(position)).err(),
            noted(&name("moves"), solution.moves(position)).err(),
            noted(&name("line"), solution.line(position)).err(),
        ];
        assert!(
            errors.iter().all(|error| *error == chosen.clone().err()),
            "{errors:?}"
        );
        chosen.map(|chosen| {
            (
                compare::$game::analysis(&solution, position).unwrap(),
                chosen.map(i64::from),
            )
        })
    }};
}
use queried;
