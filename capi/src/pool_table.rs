//! `plywise_pool_table`.

use plywise::pool::{self, for_c};

use crate::{
    PoolAnswer, PoolGame, PoolMove, PoolPosition,
    capacity::{Cell, POOL_MAX_STEP, POOL_TABLE_ENTRIES, length},
    object::{Empty, Object, kind},
    status::{Status, code, ready},
    table::{self, Table},
};

const ENTRIES: usize = length(POOL_TABLE_ENTRIES, u32::MAX);
const WINDOW: usize = length(POOL_MAX_STEP, u32::MAX);

pub struct PoolTable {
    filling: Filling,
    memory: pool::Table<ENTRIES, WINDOW, Cell>,
}

/// The game, while a fill is in progress. Afterwards its numbers may be gone.
// `Nothing` is zero, which `None` need not be. Any other value puts a whole empty table in flash.
#[repr(u32)] // After a narrower tag, a Cortex-M0 copies the game a byte at a time.
enum Filling {
    Nothing = 0,
    Game(PoolGame),
}

kind!(PoolTable, 0x706C_7907, plywise_pool_table_size);

impl Empty for PoolTable {
    const EMPTY: Self = Self {
        filling: Filling::Nothing,
        memory: pool::Table::new(),
    };
}

impl PoolTable {
    fn solution(&self) -> Result<pool::Solution<'_, Cell>, Status> {
        if let Filling::Game(_) = self.filling {
            return Err(Status::NotInTable);
        }
        for_c::solution(&self.memory).ok_or(Status::NotInTable)
    }
}

fn run_slice(
    mut fill: pool::Fill<'_, '_, Cell>,
    work: u32,
    filling: &mut Filling,
) -> Result<(), Status> {
    ready(fill.run(work))?;
    *filling = Filling::Nothing;
    fill.finish()?;
    Ok(())
}

impl Table for PoolTable {
    type Game = PoolGame;
    type Position = PoolPosition;
    type Answer = PoolAnswer;
    type Move = PoolMove;
    type Amount = i32;

    unsafe fn start(&mut self, game: &PoolGame, position: &PoolPosition) -> Result<(), Status> {
        // SAFETY: the game's numbers are alive, by the header's contract.
        let borrowed = unsafe { game.borrow()? };
        _ = self.memory.start(borrowed, position.checked()?);
        self.filling = Filling::Game(*game);
        Ok(())
    }

    unsafe fn run(&mut self, work: u32) -> Result<(), Status> {
        let Filling::Game(game) = &self.filling else {
            return Err(Status::NotStarted);
        };
        // SAFETY: the numbers of a fill in progress are alive, by the header's contract.
        let fill = for_c::resume(&mut self.memory, unsafe { game.borrow()? })?;
        run_slice(fill, work, &mut self.filling)
    }

    unsafe fn fill(
        &mut self,
        game: &PoolGame,
        position: &PoolPosition,
        work: u32,
    ) -> Result<(), Status> {
        // SAFETY: the game's numbers are alive, by the header's contract.
        let borrowed = unsafe { game.borrow()? };
        let fill = self.memory.fill(borrowed, position.checked()?);
        self.filling = Filling::Game(*game);
        run_slice(fill, work, &mut self.filling)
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
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::start(table, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_run(table: *mut Object<PoolTable>, work: u32) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::run(table, work) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_fill(
    table: *mut Object<PoolTable>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
    work: u32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::fill(table, game, position, work) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_solve(
    table: *mut Object<PoolTable>,
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::solve(table, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_answer(
    table: *const Object<PoolTable>,
    position: *const PoolPosition,
    answer: *mut PoolAnswer,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::answer(table, position, answer) })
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
    code(|| unsafe { table::moves(table, position, moves, capacity, count) })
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
    code(|| unsafe { table::choose(table, position, skill, roll, pick) })
}
