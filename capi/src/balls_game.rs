//! `plywise_balls_game`.

use core::mem;

use plywise::balls;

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
    /// So that a chip copies it in words, with no call.
    _alignment: [u32; 0],
}

kind!(BallsGame, 0x706C_7909, plywise_balls_game_size);

impl BallsGame {
    pub(crate) const NONE: Self = Self {
        takes: [0; BALLS_MAX_TAKES as usize],
        count: 0,
        rule: balls::Rule::Odd,
        _alignment: [],
    };

    /// An insertion sort that keeps each take once, so that repeats need no room.
    fn new(takes: &[u16], rule: balls::Rule) -> Result<Self, Status> {
        balls::Game::new(takes, rule)?;
        let mut copy = Self { rule, ..Self::NONE };
        'takes: for &(mut take) in takes {
            for slot in &mut copy.takes {
                if *slot == 0 || *slot >= take {
                    mem::swap(slot, &mut take);
                }
                if take == 0 || take == *slot {
                    copy.count += u8::from(take == 0);
                    continue 'takes;
                }
            }
            return Err(Status::TooManyTakes);
        }
        Ok(copy)
    }

    #[inline(always)]
    pub(crate) fn borrow(&self) -> balls::Game<'_> {
        let takes = self.takes.get(..self.count.into()).unwrap_or(&self.takes);
        balls::Game::assume_valid(takes, self.rule)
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
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (game, position, takes) = unsafe {
            (
                Object::open(game)?.borrow(),
                input(position)?,
                ListOutput::new(takes, capacity, count)?,
            )
        };
        let position = position.checked()?;
        takes.set(|| Ok(game.moves(position)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_play(
    game: *const Object<BallsGame>,
    position: *mut BallsPosition,
    take: u16,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (game, before, after) = unsafe {
            (
                Object::open(game)?.borrow(),
                input(position)?.checked()?,
                Output::new(position)?,
            )
        };
        after.set(game.play(before, take)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_outcome(
    game: *const Object<BallsGame>,
    position: *const BallsPosition,
    outcome: *mut i16,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (game, position, outcome) = unsafe {
            (
                Object::open(game)?.borrow(),
                input(position)?,
                Output::new(outcome)?,
            )
        };
        outcome.set(outcome_code(game.outcome(position.checked()?)))
    })
}
