//! `plywise_balls_game`.

use core::mem;

use plywise::balls::{self, for_c};

use crate::{
    BallsPosition,
    capacity::BALLS_MAX_TAKES,
    object::{Object, kind},
    plain::{outcome_code, rule},
    pointer::{ListOutput, Output, array, input},
    status::{Status, code},
};

/// Solvers and tables keep a copy, so the caller's game is free after each call.
#[derive(Clone, Copy)]
pub struct BallsGame {
    takes: [u16; BALLS_MAX_TAKES as usize],
    count: u8,
    rule: balls::Rule,
}

kind!(BallsGame, 0x706C_7909, plywise_balls_game_size);

impl BallsGame {
    pub(crate) const NONE: Self = Self {
        takes: [0; BALLS_MAX_TAKES as usize],
        count: 0,
        rule: balls::Rule::Odd,
    };

    pub(crate) fn is_none(&self) -> bool {
        self.count == 0
    }

    /// It goes a take at a time, because `==` on the arrays may need a `memcmp` from the firmware.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.rule == other.rule && self.takes.iter().eq(&other.takes)
    }

    fn new(takes: &[u16], rule: balls::Rule) -> Result<Self, Status> {
        balls::Game::new(takes, rule)?;
        let mut copy = Self { rule, ..Self::NONE };
        for &take in takes {
            copy.insert(take)?;
        }
        Ok(copy)
    }

    /// Keeps the takes ascending and each once, so that repeats need no room. A free slot is 0.
    fn insert(&mut self, mut take: u16) -> Result<(), Status> {
        for slot in &mut self.takes {
            if *slot == 0 {
                *slot = take;
                self.count += 1;
            }
            if *slot == take {
                return Ok(());
            }
            if *slot > take {
                mem::swap(slot, &mut take);
            }
        }
        Err(Status::TooManyTakes)
    }

    pub(crate) fn borrow(&self) -> balls::Game<'_> {
        debug_assert!(usize::from(self.count) <= self.takes.len());
        let takes = self.takes.get(..self.count.into()).unwrap_or(&self.takes);
        for_c::game(takes, self.rule)
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_init_checked(
    game: *mut Object<BallsGame>,
    size: u32,
    layout: u32,
    takes: *const u16,
    count: u32,
    rule_code: u32,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let copy = BallsGame::new(array(takes, count)?, rule(rule_code)?)?;
        Object::init(game, size, layout, copy)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_moves(
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
    takes: *mut u16,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let game = Object::open(game)?.borrow();
        let position = input(position)?;
        let takes = ListOutput::new(takes, capacity, count)?;
        let position = position.checked()?;
        takes.set(|| Ok(game.moves(position)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_play(
    game: *const Object<BallsGame>,
    position: *mut BallsPosition,
    take: u32,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let game = Object::open(game)?.borrow();
        let before = input(position)?.checked()?;
        let take = take.try_into().map_err(|_| Status::IllegalMove)?;
        Output::new(position)?.set(game.play(before, take)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_outcome(
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
    outcome: *mut i16,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let game = Object::open(game)?.borrow();
        let position = input(position)?;
        Output::new(outcome)?.set(outcome_code(game.outcome(position.checked()?)))
    })
}
