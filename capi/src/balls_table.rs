//! `plywise_balls_table`.

use core::task::Poll;

use plywise::balls::{self, internal};

use crate::{
    BallsAnswer, BallsGame, BallsMove, BallsPosition, BallsSolver,
    balls_solver::BallsSolverMemory,
    capacity::{BALLS_TABLE_ROWS, length},
    object::{Empty, Object, kind},
    owner::Link,
    status::{Status, code},
    table::{Table, TableMemory},
};

pub struct BallsTableMemory {
    /// That of the latest fill.
    game: BallsGame,
    table: balls::Table<{ length(BALLS_TABLE_ROWS, u32::MAX) }>,
}

pub type BallsTable = Table<BallsTableMemory>;

kind!(BallsTable, 0x706C_790D, plywise_balls_table_size);

impl Empty for BallsTable {
    const EMPTY: Self = Self {
        solver: Link::NONE,
        memory: BallsTableMemory {
            game: BallsGame::NONE,
            table: balls::Table::new(),
        },
    };
}

impl BallsTableMemory {
    fn solution(&self) -> Result<balls::Solution<'_>, Status> {
        Ok(internal::solution(&self.table, self.game.borrow())?)
    }
}

impl TableMemory for BallsTableMemory {
    type Game = BallsGame;
    type SolverMemory = BallsSolverMemory;
    type Position = BallsPosition;
    type Answer = BallsAnswer;
    type Move = BallsMove;
    type Amount = u16;

    unsafe fn start(
        &mut self,
        solver: &mut BallsSolverMemory,
        game: &BallsGame,
        position: &BallsPosition,
    ) -> Result<(), Status> {
        _ = self
            .table
            .start(&mut solver.solver, game.borrow(), position.checked()?);
        self.game = *game;
        Ok(())
    }

    unsafe fn run(
        &mut self,
        solver: &mut BallsSolverMemory,
        work: u32,
    ) -> Result<Poll<Result<(), Status>>, Status> {
        let mut fill = internal::fill(&mut self.table, &mut solver.solver, self.game.borrow());
        Ok(fill
            .run(work)
            .map(|()| fill.finish().map(drop).map_err(Status::from)))
    }

    fn answer(&self, position: &BallsPosition) -> Result<BallsAnswer, Status> {
        Ok(self.solution()?.answer(position.checked()?)?.into())
    }

    fn moves(&self, position: &BallsPosition) -> Result<impl Iterator<Item = BallsMove>, Status> {
        Ok(self
            .solution()?
            .moves(position.checked()?)?
            .map(BallsMove::from))
    }

    fn choose(&self, position: &BallsPosition, skill: u8, roll: u32) -> Result<u16, Status> {
        let take = self.solution()?.choose(position.checked()?, skill, roll)?;
        Ok(take.unwrap_or(0))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_init_checked(
    table: *mut Object<BallsTable>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::init_empty(table, size, layout) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_start(
    table: *mut Object<BallsTable>,
    solver: *mut Object<BallsSolver>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::start(table, solver, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_run(
    table: *mut Object<BallsTable>,
    solver: *mut Object<BallsSolver>,
    work: u32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::run(table, solver, work) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_solve(
    table: *mut Object<BallsTable>,
    solver: *mut Object<BallsSolver>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::solve(table, solver, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_answer(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    answer: *mut BallsAnswer,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::answer(table, position, answer) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_moves(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    moves: *mut BallsMove,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::moves(table, position, moves, capacity, count) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_choose(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    skill: u32,
    roll: u32,
    take: *mut u16,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::choose(table, position, skill, roll, take) })
}
