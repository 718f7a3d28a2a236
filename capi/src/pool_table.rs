//! `plywise_pool_table`.

use core::task::Poll;

use plywise::pool::{self, internal};

use crate::{
    PoolAnswer, PoolGame, PoolMove, PoolPosition, PoolSolver,
    capacity::{Cell, POOL_TABLE_ENTRIES, length},
    object::{Empty, Object, kind},
    owner::Link,
    pool_solver::PoolSolverMemory,
    status::{Status, code},
    table::{Table, TableMemory},
};

type Memory = pool::Table<{ length(POOL_TABLE_ENTRIES, u32::MAX) }, Cell>;
pub type PoolTable = Table<Memory>;

kind!(PoolTable, 0x706C_7907, plywise_pool_table_size);

impl Empty for PoolTable {
    const EMPTY: Self = Self {
        solver: Link::NONE,
        memory: Memory::new(),
    };
}

impl TableMemory for Memory {
    type Game = PoolGame;
    type SolverMemory = PoolSolverMemory;
    type Position = PoolPosition;
    type Answer = PoolAnswer;
    type Move = PoolMove;
    type Amount = i32;

    unsafe fn start(
        &mut self,
        solver: &mut PoolSolverMemory,
        game: &PoolGame,
        position: &PoolPosition,
    ) -> Result<(), Status> {
        // SAFETY: the game's numbers are alive, by the header's contract.
        let borrowed = unsafe { game.borrow()? };
        internal::start_fill(self, &mut solver.solver, borrowed, position.checked()?);
        solver.game.write(*game);
        Ok(())
    }

    unsafe fn run(
        &mut self,
        solver: &mut PoolSolverMemory,
        work: u32,
    ) -> Result<Poll<Result<(), Status>>, Status> {
        // SAFETY: the caller has checked that the work is not abandoned.
        let game = unsafe { solver.borrow_game()? };
        let mut fill = internal::fill(self, &mut solver.solver, game)?;
        Ok(fill
            .run(work)
            .map(|()| fill.finish().map(drop).map_err(Status::from)))
    }

    fn answer(&self, position: &PoolPosition) -> Result<PoolAnswer, Status> {
        Ok(self.solution()?.answer(position.checked()?)?.into())
    }

    fn moves(&self, position: &PoolPosition) -> Result<impl Iterator<Item = PoolMove>, Status> {
        Ok(self
            .solution()?
            .moves(position.checked()?)?
            .map(PoolMove::from))
    }

    fn choose(&self, position: &PoolPosition, skill: u8, roll: u32) -> Result<i32, Status> {
        let pick = self.solution()?.choose(position.checked()?, skill, roll)?;
        Ok(pick.unwrap_or(0))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_init_checked(
    table: *mut Object<PoolTable>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::init_empty(table, size, layout) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_start(
    table: *mut Object<PoolTable>,
    solver: *mut Object<PoolSolver>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::start(table, solver, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_run(
    table: *mut Object<PoolTable>,
    solver: *mut Object<PoolSolver>,
    work: u32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::run(table, solver, work) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_solve(
    table: *mut Object<PoolTable>,
    solver: *mut Object<PoolSolver>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::solve(table, solver, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_answer(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    answer: *mut PoolAnswer,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::answer(table, position, answer) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_moves(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    moves: *mut PoolMove,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::moves(table, position, moves, capacity, count) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_choose(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    skill: u32,
    roll: u32,
    pick: *mut i32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { Table::choose(table, position, skill, roll, pick) })
}
