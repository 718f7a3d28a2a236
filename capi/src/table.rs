//! The two games' table functions, as far as they are not about a game.

use crate::{
    object::{Kind, Object},
    pointer::{ListOutput, Output, input},
    status::Status,
};

/// What one game's table does, once the caller's pointers are checked.
pub trait Table: Kind {
    type Game: Kind;
    type Position;
    type Answer;
    type Move;
    /// A pick or a take.
    type Amount;

    /// Begins a fill. If this fails, nothing has changed.
    unsafe fn start(&mut self, game: &Self::Game, position: &Self::Position) -> Result<(), Status>;
    /// Runs a slice of the fill in progress.
    unsafe fn run(&mut self, work: u32) -> Result<(), Status>;
    /// Runs a slice of the work that is left before the table covers a position.
    unsafe fn fill(
        &mut self,
        game: &Self::Game,
        position: &Self::Position,
        work: u32,
    ) -> Result<(), Status>;

    fn answer(&self, position: &Self::Position) -> Result<Self::Answer, Status>;
    fn moves(&self, position: &Self::Position) -> Result<impl Iterator<Item = Self::Move>, Status>;
    fn choose(&self, at: &Self::Position, skill: u8, roll: u32) -> Result<Self::Amount, Status>;
}

pub unsafe fn start<T: Table>(
    table: *mut Object<T>,
    game: *const Object<T::Game>,
    position: *const T::Position,
) -> Result<(), Status> {
    // SAFETY: the header's contract, for pointers that are checked here.
    unsafe { Object::open_mut(table)?.start(Object::open(game)?, input(position)?) }
}

pub unsafe fn run<T: Table>(table: *mut Object<T>, work: u32) -> Result<(), Status> {
    // SAFETY: the header's contract, for a pointer that is checked here.
    unsafe { Object::open_mut(table)?.run(work) }
}

pub unsafe fn fill<T: Table>(
    table: *mut Object<T>,
    game: *const Object<T::Game>,
    position: *const T::Position,
    work: u32,
) -> Result<(), Status> {
    // SAFETY: the header's contract, for pointers that are checked here.
    unsafe { Object::open_mut(table)?.fill(Object::open(game)?, input(position)?, work) }
}

pub unsafe fn solve<T: Table>(
    table: *mut Object<T>,
    game: *const Object<T::Game>,
    position: *const T::Position,
) -> Result<(), Status> {
    // SAFETY: both calls have this one's contract. No table has room for `u32::MAX` of work.
    unsafe {
        start(table, game, position)?;
        run(table, u32::MAX)
    }
}

pub unsafe fn answer<T: Table>(
    table: *const Object<T>,
    position: *const T::Position,
    answer: *mut T::Answer,
) -> Result<(), Status> {
    // SAFETY: the header's contract, for pointers that are checked here.
    unsafe {
        let table = Object::open(table)?;
        let position = input(position)?;
        Output::new(answer)?.set(table.answer(position)?)
    }
}

pub unsafe fn moves<T: Table>(
    table: *const Object<T>,
    position: *const T::Position,
    moves: *mut T::Move,
    capacity: u32,
    count: *mut u32,
) -> Result<(), Status> {
    // SAFETY: the header's contract, for pointers that are checked here.
    unsafe {
        let table = Object::open(table)?;
        let position = input(position)?;
        ListOutput::new(moves, capacity, count)?.set(|| table.moves(position))
    }
}

pub unsafe fn choose<T: Table>(
    table: *const Object<T>,
    position: *const T::Position,
    skill: u32,
    roll: u32,
    chosen: *mut T::Amount,
) -> Result<(), Status> {
    let skill = skill.try_into().unwrap_or(u8::MAX);
    // SAFETY: the header's contract, for pointers that are checked here.
    unsafe {
        let table = Object::open(table)?;
        let position = input(position)?;
        Output::new(chosen)?.set(table.choose(position, skill, roll)?)
    }
}
