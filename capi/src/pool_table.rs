//! `plywise_pool_table`.

use plywise::pool;

use crate::{
    PoolAnswer, PoolGame, PoolMove, PoolPosition, PoolSolver,
    capacity::{Cell, POOL_TABLE_ENTRIES, length},
    object::{Object, kind},
    pointer::{ListOutput, Output, input},
    status::{code, ready, run_to_end},
};

pub type PoolTable = pool::Table<{ length(POOL_TABLE_ENTRIES, u32::MAX) }, Cell>;

kind!(PoolTable, 0x706C_7907, plywise_pool_table_size);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_init_checked(
    table: *mut Object<PoolTable>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::init(table, size, layout, PoolTable::new()) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_start(
    table: *mut Object<PoolTable>,
    solver: *mut Object<PoolSolver>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, solver, game, position) = unsafe {
            (
                Object::open_mut(table)?,
                Object::open_mut(solver)?,
                *Object::open(game)?,
                input(position)?,
            )
        };
        // SAFETY: the game's numbers are alive, by the same contract.
        _ = table.start(
            &mut solver.memory,
            unsafe { game.borrow()? },
            position.checked()?,
        );
        solver.game = Some(game);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_run(
    table: *mut Object<PoolTable>,
    solver: *mut Object<PoolSolver>,
    work: u32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, solver) = unsafe { (Object::open_mut(table)?, Object::open_mut(solver)?) };
        // SAFETY: the game's numbers are alive, by the same contract.
        let game = unsafe { solver.borrow_game()? };
        let mut fill = table.resume(&mut solver.memory, game)?;
        ready(fill.run(work))?;
        solver.game = None;
        fill.finish()?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_solve(
    table: *mut Object<PoolTable>,
    solver: *mut Object<PoolSolver>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    // SAFETY: both calls have this one's contract.
    unsafe {
        let started = plywise_pool_table_start(table, solver, game, position);
        run_to_end(started, || plywise_pool_table_run(table, solver, u32::MAX))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_answer(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    answer: *mut PoolAnswer,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, position, answer) =
            unsafe { (Object::open(table)?, input(position)?, Output::new(answer)?) };
        answer.set(table.solution()?.answer(position.checked()?)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_moves(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    moves: *mut PoolMove,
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
        moves.set(|| Ok(solution.moves(position)?.map(PoolMove::from)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_choose(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    skill: u32,
    roll: u32,
    pick: *mut i32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (table, position, pick) =
            unsafe { (Object::open(table)?, input(position)?, Output::new(pick)?) };
        let (solution, skill) = (table.solution()?, skill.try_into().unwrap_or(u8::MAX));
        pick.set(
            solution
                .choose(position.checked()?, skill, roll)?
                .unwrap_or(0),
        )
    })
}
