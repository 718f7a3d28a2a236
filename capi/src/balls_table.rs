//! `plywise_balls_table`.

use plywise::balls;

use crate::{
    BallsAnswer, BallsGame, BallsMove, BallsPosition, BallsSolver,
    capacity::{BALLS_TABLE_ROWS, length},
    object::{Object, kind},
    pointer::{ListOutput, Output, input},
    status::{Status, code, ready, run_to_end},
};

pub struct BallsTable {
    /// That of the latest fill.
    game: BallsGame,
    memory: balls::Table<{ length(BALLS_TABLE_ROWS, u32::MAX) }>,
}

kind!(BallsTable, 0x706C_790D, plywise_balls_table_size);

impl BallsTable {
    fn solution(&self) -> Result<balls::Solution<'_>, Status> {
        Ok(self.memory.solution(self.game.borrow())?)
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_init_checked(
    table: *mut Object<BallsTable>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe {
        Object::init(
            table,
            size,
            layout,
            BallsTable {
                game: BallsGame::NONE,
                memory: balls::Table::new(),
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_start(
    table: *mut Object<BallsTable>,
    solver: *mut Object<BallsSolver>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, solver, game, position) = unsafe {
            (
                Object::open_mut(table)?,
                Object::open_mut(solver)?,
                Object::open(game)?,
                input(position)?,
            )
        };
        _ = table
            .memory
            .start(&mut solver.memory, game.borrow(), position.checked()?);
        table.game = *game;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_run(
    table: *mut Object<BallsTable>,
    solver: *mut Object<BallsSolver>,
    work: u32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, solver) = unsafe { (Object::open_mut(table)?, Object::open_mut(solver)?) };
        let mut fill = table
            .memory
            .resume(&mut solver.memory, table.game.borrow())?;
        ready(fill.run(work))?;
        fill.finish()?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_solve(
    table: *mut Object<BallsTable>,
    solver: *mut Object<BallsSolver>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
) -> i32 {
    // SAFETY: both calls have this one's contract.
    unsafe {
        let started = plywise_balls_table_start(table, solver, game, position);
        run_to_end(started, || plywise_balls_table_run(table, solver, u32::MAX))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_answer(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    answer: *mut BallsAnswer,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, position, answer) =
            unsafe { (Object::open(table)?, input(position)?, Output::new(answer)?) };
        answer.set(table.solution()?.answer(position.checked()?)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_moves(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    moves: *mut BallsMove,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, position, moves) = unsafe {
            (
                Object::open(table)?,
                input(position)?,
                ListOutput::new(moves, capacity, count)?,
            )
        };
        let (solution, position) = (table.solution()?, position.checked()?);
        moves.set(|| Ok(solution.moves(position)?.map(BallsMove::from)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_choose(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    skill: u32,
    roll: u32,
    take: *mut u16,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, position, take) =
            unsafe { (Object::open(table)?, input(position)?, Output::new(take)?) };
        let (solution, skill) = (table.solution()?, skill.try_into().unwrap_or(u8::MAX));
        take.set(
            solution
                .choose(position.checked()?, skill, roll)?
                .unwrap_or(0),
        )
    })
}
