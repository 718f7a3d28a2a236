//! The two games' table functions, as far as they are not about a game.

use core::task::Poll;

use crate::{
    object::{Kind, Object},
    owner::{Link, Solver},
    pointer::{ListOutput, Output, input},
    status::{Status, ready},
};

/// What a table object holds.
pub struct Table<M> {
    /// The solver that is filling it.
    pub(crate) solver: Link,
    pub(crate) memory: M,
}

/// One game's part of a table.
pub trait TableMemory: Sized {
    type Game: Kind;
    type SolverMemory;
    type Position;
    type Answer;
    type Move;
    /// A pick or a take.
    type Amount;

    /// It changes nothing if it fails.
    unsafe fn start(
        &mut self,
        solver: &mut Self::SolverMemory,
        game: &Self::Game,
        position: &Self::Position,
    ) -> Result<(), Status>;

    /// A slice of this table's own fill. The inner result is that of the whole fill.
    unsafe fn run(
        &mut self,
        solver: &mut Self::SolverMemory,
        work: u32,
    ) -> Result<Poll<Result<(), Status>>, Status>;

    fn answer(&self, position: &Self::Position) -> Result<Self::Answer, Status>;
    fn moves(&self, position: &Self::Position) -> Result<impl Iterator<Item = Self::Move>, Status>;
    fn choose(&self, at: &Self::Position, skill: u8, roll: u32) -> Result<Self::Amount, Status>;
}

type SolverObject<M> = Object<Solver<<M as TableMemory>::SolverMemory>>;

impl<M: TableMemory> Table<M>
where
    Self: Kind,
    Solver<M::SolverMemory>: Kind,
{
    pub(crate) unsafe fn start(
        table_object: *mut Object<Self>,
        solver_object: *mut SolverObject<M>,
        game: *const Object<M::Game>,
        position: *const M::Position,
    ) -> Result<(), Status> {
        // SAFETY: the header's contract, for pointers that are checked here.
        unsafe {
            let table = Object::open_mut(table_object)?;
            let solver = Object::open_mut(solver_object)?;
            let game = Object::open(game)?;
            table
                .memory
                .start(&mut solver.memory, game, input(position)?)?;
            table.solver = Link::to(solver_object);
            solver.owner = Link::to(table_object);
        }
        Ok(())
    }

    pub(crate) unsafe fn run(
        table_object: *mut Object<Self>,
        solver_object: *mut SolverObject<M>,
        work: u32,
    ) -> Result<(), Status> {
        // SAFETY: the header's contract, for pointers that are checked here. Once both links hold,
        // the fill is not abandoned, so its numbers are alive.
        unsafe {
            let table = Object::open_mut(table_object)?;
            let solver = Object::open_mut(solver_object)?;
            table.solver.check(solver_object)?;
            solver.owner.check(table_object)?;
            let result = ready(table.memory.run(&mut solver.memory, work)?)?;
            solver.owner = Link::NONE;
            result
        }
    }

    pub(crate) unsafe fn solve(
        table: *mut Object<Self>,
        solver: *mut SolverObject<M>,
        game: *const Object<M::Game>,
        position: *const M::Position,
    ) -> Result<(), Status> {
        // SAFETY: both calls have this one's contract. No table has room for `u32::MAX` of work.
        unsafe {
            Self::start(table, solver, game, position)?;
            Self::run(table, solver, u32::MAX)
        }
    }

    pub(crate) unsafe fn answer(
        table: *const Object<Self>,
        position: *const M::Position,
        answer: *mut M::Answer,
    ) -> Result<(), Status> {
        // SAFETY: the header's contract, for pointers that are checked here.
        unsafe {
            let table = Object::open(table)?;
            let position = input(position)?;
            Output::new(answer)?.set(table.memory.answer(position)?)
        }
    }

    pub(crate) unsafe fn moves(
        table: *const Object<Self>,
        position: *const M::Position,
        moves: *mut M::Move,
        capacity: u32,
        count: *mut u32,
    ) -> Result<(), Status> {
        // SAFETY: the header's contract, for pointers that are checked here.
        unsafe {
            let table = Object::open(table)?;
            let position = input(position)?;
            ListOutput::new(moves, capacity, count)?.set(|| table.memory.moves(position))
        }
    }

    pub(crate) unsafe fn choose(
        table: *const Object<Self>,
        position: *const M::Position,
        skill: u32,
        roll: u32,
        chosen: *mut M::Amount,
    ) -> Result<(), Status> {
        let skill = skill.try_into().unwrap_or(u8::MAX);
        // SAFETY: the header's contract, for pointers that are checked here.
        unsafe {
            let table = Object::open(table)?;
            let position = input(position)?;
            Output::new(chosen)?.set(table.memory.choose(position, skill, roll)?)
        }
    }
}
