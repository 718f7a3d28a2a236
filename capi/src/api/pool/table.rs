//! `plywise_pool_table`.

use plywise::pool;

use super::{
    super::{
        capacity::{Cell, POOL_TABLE_ENTRIES, length},
        object::{Kind, Object},
        pointer::{output, output_list},
        status::{Status, code},
    },
    Answer, Move, Position,
    game::{self, Game},
    solver::{self, Solver},
};

pub struct Table {
    /// It borrows `memory`.
    solution: Option<pool::Solution<'static, Cell>>,
    memory: pool::Table<{ length(POOL_TABLE_ENTRIES, u32::MAX) }, Cell>,
}

impl Kind for Table {
    const MAGIC: u32 = 0x706C_7907;
}

unsafe fn solution(table: *const Object<Table>) -> Result<pool::Solution<'static, Cell>, Status> {
    (*Object::open(table)?).solution.ok_or(Status::NotInTable)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_init_checked(
    table: *mut Object<Table>,
    size: u32,
    layout: u32,
) -> i32 {
    code(|| {
        Object::init(
            table,
            size,
            layout,
            Table {
                solution: None,
                memory: pool::Table::new(),
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_solve(
    table: *mut Object<Table>,
    solver: *mut Object<Solver>,
    game: *const Object<Game>,
    position: *const Position,
) -> i32 {
    code(|| {
        let (table, solver) = (Object::open(table)?, Object::open(solver)?);
        let ((game, _), position) = (game::open(game)?, Position::read(position)?);
        (*table).solution = None;
        (*table).solution = Some(
            (*table)
                .memory
                .solve(solver::claim(solver), game, position)?,
        );
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_answer(
    table: *const Object<Table>,
    position: *const Position,
    answer: *mut Answer,
) -> i32 {
    code(|| {
        let (solution, position) = (solution(table)?, Position::read(position)?);
        output(answer, || Ok(solution.answer(position)?.into()))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_table_moves(
    table: *const Object<Table>,
    position: *const Position,
    moves: *mut Move,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    code(|| {
        let (solution, position) = (solution(table)?, Position::read(position)?);
        let translate = |pool::Move { pick, value, .. }| Move { pick, value };
        output_list(moves, capacity, count, || {
            Ok(solution.moves(position)?.map(translate))
        })
    })
}
