//! `plywise_balls_table`.

use plywise::balls;

use super::{
    super::{
        capacity::{BALLS_TABLE_ROWS, length},
        object::{Kind, Object},
        pointer::{output, output_list},
        status::{Status, code},
    },
    Answer, Move, Position,
    game::Game,
    solver::{self, Solver},
};

pub struct Table {
    /// It borrows `game` and `memory`.
    solution: Option<balls::Solution<'static>>,
    game: Game,
    memory: balls::Table<{ length(BALLS_TABLE_ROWS, u32::MAX) }>,
}

impl Kind for Table {
    const MAGIC: u32 = 0x706C_790D;
}

unsafe fn solution<'a>(table: *const Object<Table>) -> Result<&'a balls::Solution<'a>, Status> {
    (*Object::open(table)?)
        .solution
        .as_ref()
        .ok_or(Status::NotInTable)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_init_checked(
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
                game: Game::NONE,
                memory: balls::Table::new(),
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_solve(
    table: *mut Object<Table>,
    solver: *mut Object<Solver>,
    game: *const Object<Game>,
    position: *const Position,
) -> i32 {
    code(|| {
        let (table, solver) = (Object::open(table)?, Object::open(solver)?);
        let (game, position) = (Object::open(game)?, Position::read(position)?);
        (*table).solution = None;
        (*table).game = *game;
        let game = (*table).game.borrow()?;
        (*table).solution = Some(
            (*table)
                .memory
                .solve(solver::claim(solver), game, position)?,
        );
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_answer(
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
pub unsafe extern "C" fn plywise_balls_table_moves(
    table: *const Object<Table>,
    position: *const Position,
    moves: *mut Move,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    code(|| {
        let (solution, position) = (solution(table)?, Position::read(position)?);
        let translate = |balls::Move { take, value, .. }| Move {
            take,
            value: value as i16,
        };
        output_list(moves, capacity, count, || {
            Ok(solution.moves(position)?.map(translate))
        })
    })
}
