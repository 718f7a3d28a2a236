//! `plywise_balls_table`.

use plywise::balls::{self, for_c};

use crate::{
    BallsAnswer, BallsGame, BallsMove, BallsPosition,
    capacity::{BALLS_TABLE_ROWS, length},
    object::{Empty, Object, kind},
    status::{Status, code, ready},
    table::{self, Table},
};

pub struct BallsTable {
    /// The game of the latest fill.
    game: BallsGame,
    is_filling: bool,
    memory: balls::Table<{ length(BALLS_TABLE_ROWS, u32::MAX) }>,
}

kind!(BallsTable, 0x706C_790D, plywise_balls_table_size);

impl Empty for BallsTable {
    const EMPTY: Self = Self {
        game: BallsGame::NONE,
        is_filling: false,
        memory: balls::Table::new(),
    };
}

impl BallsTable {
    fn clear(&mut self, game: &BallsGame) {
        self.game = *game;
        for_c::clear(&mut self.memory, game.borrow());
    }

    fn aim_at(&mut self, position: balls::Position) {
        for_c::aim_at(&mut self.memory, position);
        self.is_filling = true;
    }

    fn solution(&self) -> Result<balls::Solution<'_>, Status> {
        match for_c::solution(&self.memory, self.game.borrow()) {
            Some(solution) if !self.is_filling => Ok(solution),
            _ => Err(Status::NotInTable),
        }
    }
}

impl Table for BallsTable {
    type Game = BallsGame;
    type Position = BallsPosition;
    type Answer = BallsAnswer;
    type Move = BallsMove;
    type Amount = u16;

    unsafe fn start(&mut self, game: &BallsGame, position: &BallsPosition) -> Result<(), Status> {
        let position = position.checked()?;
        self.clear(game);
        self.aim_at(position);
        Ok(())
    }

    unsafe fn run(&mut self, work: u32) -> Result<(), Status> {
        if !self.is_filling {
            return Err(Status::NotStarted);
        }
        let mut fill = for_c::latest_fill(&mut self.memory, self.game.borrow());
        ready(fill.run(work))?;
        self.is_filling = false;
        fill.finish()?;
        Ok(())
    }

    unsafe fn fill(
        &mut self,
        game: &BallsGame,
        position: &BallsPosition,
        work: u32,
    ) -> Result<(), Status> {
        let position = position.checked()?;
        if !self.game.is_same(game) {
            self.clear(game);
        }
        self.aim_at(position);
        // SAFETY: a ball table borrows nothing.
        unsafe { self.run(work) }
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
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::start(table, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_run(table: *mut Object<BallsTable>, work: u32) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::run(table, work) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_fill(
    table: *mut Object<BallsTable>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
    work: u32,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::fill(table, game, position, work) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_solve(
    table: *mut Object<BallsTable>,
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::solve(table, game, position) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_table_answer(
    table: *const Object<BallsTable>,
    position: *const BallsPosition,
    answer: *mut BallsAnswer,
) -> i32 {
    // SAFETY: the header's contract.
    code(|| unsafe { table::answer(table, position, answer) })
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
    code(|| unsafe { table::moves(table, position, moves, capacity, count) })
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
    code(|| unsafe { table::choose(table, position, skill, roll, take) })
}
