//! `plywise_balls_game`.

use plywise::balls;

use super::{
    super::{
        capacity::BALLS_MAX_TAKES,
        object::{Kind, Object},
        outcome_code,
        pointer::{array, output, output_list},
        status::{Status, code},
    },
    Position, rule,
};

/// Solvers and tables keep a copy, so the caller's game is free after each call.
#[derive(Clone, Copy)]
pub struct Game {
    takes: [u16; BALLS_MAX_TAKES as usize],
    count: u8,
    rule: balls::Rule,
}

impl Kind for Game {
    const MAGIC: u32 = 0x706C_7909;
}

impl Game {
    pub(super) const NONE: Self = Self {
        takes: [0; BALLS_MAX_TAKES as usize],
        count: 0,
        rule: balls::Rule::Odd,
    };

    /// Each take is kept once, so that repeats need no room.
    fn new(game: balls::Game<'_>) -> Result<Self, Status> {
        let mut copy = Self {
            rule: game.rule(),
            ..Self::NONE
        };
        for take in game.takes() {
            *copy
                .takes
                .get_mut(usize::from(copy.count))
                .ok_or(Status::TooManyTakes)? = take;
            copy.count += 1;
        }
        Ok(copy)
    }

    #[inline(always)]
    pub(super) fn borrow(&self) -> Result<balls::Game<'_>, Status> {
        let takes = self.takes.get(..self.count.into()).unwrap_or_default();
        Ok(balls::Game::new(takes, self.rule)?)
    }
}

unsafe fn open<'a>(game: *const Object<Game>) -> Result<balls::Game<'a>, Status> {
    (*Object::open(game)?).borrow()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_init_checked(
    game: *mut Object<Game>,
    size: u32,
    layout: u32,
    takes: *const u16,
    count: u32,
    rule_code: u32,
) -> i32 {
    code(|| {
        let copy = Game::new(balls::Game::new(array(takes, count)?, rule(rule_code)?)?)?;
        Object::init(game, size, layout, copy)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_moves(
    game: *const Object<Game>,
    position: *const Position,
    takes: *mut u16,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    code(|| {
        let (game, position) = (open(game)?, Position::read(position)?);
        output_list(takes, capacity, count, || Ok(game.moves(position)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_play(
    game: *const Object<Game>,
    position: *mut Position,
    take: u16,
) -> i32 {
    code(|| {
        let (game, before) = (open(game)?, Position::read(position)?);
        output(position, || Ok(game.play(before, take)?.into()))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_game_outcome(
    game: *const Object<Game>,
    position: *const Position,
    outcome: *mut i16,
) -> i32 {
    code(|| {
        let (game, position) = (open(game)?, Position::read(position)?);
        output(outcome, || Ok(outcome_code(game.outcome(position))))
    })
}
