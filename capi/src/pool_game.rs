//! `plywise_pool_game`.

use core::{ptr::NonNull, slice};

use plywise::pool;

use crate::{
    PoolBitmap, PoolPosition,
    object::{Object, kind},
    plain::outcome_code,
    pointer::{ListOutput, Output, array, input},
    status::{Status, code},
};

/// Raw pointers, because the caller may write to a bitmap between two calls.
#[derive(Clone, Copy)]
pub struct PoolGame {
    steps: pool::Steps,
    /// A bitmap, or the first of `length` sorted numbers.
    numbers: NonNull<()>,
    length: usize,
}

/// No array is this long.
const BITMAP: usize = usize::MAX;

kind!(PoolGame, 0x706C_7903, plywise_pool_game_size);

impl PoolGame {
    /// The game on the numbers as they are now, for the length of one call.
    #[inline(always)]
    pub(crate) unsafe fn borrow<'a>(self) -> Result<pool::Game<'a>, Status> {
        if self.length == BITMAP {
            // SAFETY: the bitmap outlives the game, and `open` checks its tag again.
            let bitmap: &PoolBitmap = unsafe { Object::open(self.numbers.cast().as_ptr())? };
            return Ok(pool::Game::new(self.steps, bitmap));
        }
        // SAFETY: these were a slice at `_init`, and the array outlives the game.
        let numbers = unsafe { slice::from_raw_parts(self.numbers.cast().as_ptr(), self.length) };
        Ok(pool::Game::assume_sorted(self.steps, numbers))
    }
}

/// One copy of the checks, for the functions whose stack has no budget.
#[inline(never)]
unsafe fn open<'a>(game: *const Object<PoolGame>) -> Result<pool::Game<'a>, Status> {
    // SAFETY: the header's contract, for a pointer that is checked here.
    unsafe { Object::open(game)?.borrow() }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_init_checked(
    game: *mut Object<PoolGame>,
    size: u32,
    layout: u32,
    min_step: i32,
    max_step: i32,
    bitmap: *const Object<PoolBitmap>,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        Object::open(bitmap)?;
        let steps = pool::Steps::new(min_step, max_step)?;
        let numbers = NonNull::new(bitmap.cast_mut())
            .ok_or(Status::BadPointer)?
            .cast();
        Object::init(
            game,
            size,
            layout,
            PoolGame {
                steps,
                numbers,
                length: BITMAP,
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_init_sorted_checked(
    game: *mut Object<PoolGame>,
    size: u32,
    layout: u32,
    min_step: i32,
    max_step: i32,
    numbers: *const i32,
    count: u32,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let steps = pool::Steps::new(min_step, max_step)?;
        pool::Game::sorted(steps, array(numbers, count)?)?;
        // The caller's own pointer is kept, since one from the slice would end with the slice.
        let first = NonNull::new(numbers.cast_mut()).filter(|_| count > 0);
        let (numbers, length) = (first.unwrap_or(NonNull::dangling()).cast(), count as usize);
        Object::init(
            game,
            size,
            layout,
            PoolGame {
                steps,
                numbers,
                length,
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_moves(
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
    picks: *mut i32,
    capacity: u32,
    count: *mut u32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (game, position, picks) = unsafe {
            (
                open(game)?,
                input(position)?,
                ListOutput::new(picks, capacity, count)?,
            )
        };
        let position = position.checked()?;
        picks.set(|| Ok(game.moves(position)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_play(
    game: *const Object<PoolGame>,
    position: *mut PoolPosition,
    pick: i32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (game, before, after) = unsafe {
            (
                open(game)?,
                input(position)?.checked()?,
                Output::new(position)?,
            )
        };
        after.set(game.play(before, pick)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_outcome(
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
    outcome: *mut i16,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let (game, position, outcome) =
            unsafe { (open(game)?, input(position)?, Output::new(outcome)?) };
        outcome.set(outcome_code(game.outcome(position.checked()?)))
    })
}
