//! `plywise_pool_bitmap` and `plywise_pool_game`.

use core::ptr::NonNull;

use plywise::pool;

use super::{
    super::{
        capacity::{POOL_MAX_NUMBER, length},
        object::{Kind, Object},
        outcome_code,
        pointer::{array, output, output_list},
        status::{Status, code},
    },
    Position,
};

pub struct Bitmap {
    numbers: pool::Bitmap<{ length(POOL_MAX_NUMBER / 32 + 1, u32::MAX) }>,
    /// Of every insertion, so that a search can tell that its pool has changed.
    checksum: u32,
}

impl Kind for Bitmap {
    const MAGIC: u32 = 0x706C_7901;
}

pub enum Game {
    /// The bitmap is read afresh by every call.
    Bitmap(pool::Steps, *const Object<Bitmap>),
    Sorted(pool::Game<'static>),
}

impl Kind for Game {
    const MAGIC: u32 = 0x706C_7903;
}

/// The bitmap that a game was opened with, if any, and its checksum then.
#[derive(Clone, Copy)]
pub(super) struct Snapshot(Option<(NonNull<Object<Bitmap>>, u32)>);

impl Snapshot {
    pub(super) unsafe fn verify(self) -> Result<(), Status> {
        match self.0 {
            Some((bitmap, checksum)) if (*Object::open(bitmap.as_ptr())?).checksum != checksum => {
                Err(Status::PoolChanged)
            }
            _ => Ok(()),
        }
    }
}

pub(super) unsafe fn open(
    game: *const Object<Game>,
) -> Result<(pool::Game<'static>, Snapshot), Status> {
    Ok(match *Object::open(game)? {
        Game::Sorted(game) => (game, Snapshot(None)),
        Game::Bitmap(steps, object) => {
            let bitmap = &*Object::open(object)?;
            let snapshot = NonNull::new(object.cast_mut()).zip(Some(bitmap.checksum));
            (pool::Game::new(steps, &bitmap.numbers), Snapshot(snapshot))
        }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_bitmap_init_checked(
    bitmap: *mut Object<Bitmap>,
    size: u32,
    layout: u32,
) -> i32 {
    code(|| {
        Object::init(
            bitmap,
            size,
            layout,
            Bitmap {
                numbers: pool::Bitmap::new(),
                checksum: 1,
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_bitmap_insert(
    bitmap: *mut Object<Bitmap>,
    number: i32,
) -> i32 {
    code(|| {
        let bitmap = &mut *Object::open(bitmap)?;
        bitmap.numbers.insert(number)?;
        bitmap.checksum = bitmap.checksum.wrapping_mul(16_777_619) ^ number.cast_unsigned();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_init_checked(
    game: *mut Object<Game>,
    size: u32,
    layout: u32,
    min_step: i32,
    max_step: i32,
    bitmap: *const Object<Bitmap>,
) -> i32 {
    code(|| {
        Object::open(bitmap)?;
        let steps = pool::Steps::new(min_step, max_step)?;
        Object::init(game, size, layout, Game::Bitmap(steps, bitmap))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_init_sorted_checked(
    game: *mut Object<Game>,
    size: u32,
    layout: u32,
    min_step: i32,
    max_step: i32,
    numbers: *const i32,
    count: u32,
) -> i32 {
    code(|| {
        let sorted = pool::Game::sorted(
            pool::Steps::new(min_step, max_step)?,
            array(numbers, count)?,
        )?;
        Object::init(game, size, layout, Game::Sorted(sorted))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_moves(
    game: *const Object<Game>,
    position: *const Position,
    picks: *mut i32,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    code(|| {
        let ((game, _), position) = (open(game)?, Position::read(position)?);
        output_list(picks, capacity, count, || Ok(game.moves(position)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_play(
    game: *const Object<Game>,
    position: *mut Position,
    pick: i32,
) -> i32 {
    code(|| {
        let ((game, _), before) = (open(game)?, Position::read(position)?);
        output(position, || Ok(game.play(before, pick)?.into()))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_outcome(
    game: *const Object<Game>,
    position: *const Position,
    outcome: *mut i16,
) -> i32 {
    code(|| {
        let ((game, _), position) = (open(game)?, Position::read(position)?);
        output(outcome, || Ok(outcome_code(game.outcome(position))))
    })
}
