//! `plywise_pool_game`.

use core::{ptr::NonNull, slice};

use plywise::pool::{self, for_c};

use crate::{
    PoolBitmap, PoolPosition,
    object::{Object, kind},
    plain::outcome_code,
    pointer::{ListOutput, Output, array, input},
    status::{Status, code},
};

#[derive(Clone, Copy)]
pub struct PoolGame {
    steps: pool::Steps,
    numbers: Numbers,
}

/// Raw pointers, because the caller may write to a bitmap between two calls.
#[derive(Clone, Copy)]
enum Numbers {
    Bitmap(*const Object<PoolBitmap>),
    Sorted {
        first: NonNull<i32>,
        count: usize,
        fingerprint: u32,
    },
}

kind!(PoolGame, 0x706C_7903, plywise_pool_game_size);

impl PoolGame {
    /// The game on the numbers as they are now, for the length of one call.
    #[inline(always)] // So that the game is built where it is used.
    pub(crate) unsafe fn borrow<'a>(&self) -> Result<pool::Game<'a>, Status> {
        // SAFETY: a bitmap or an array outlives its game. `open` checks the bitmap's tag again, and
        // the array was a slice at `_init`.
        Ok(unsafe {
            match self.numbers {
                Numbers::Bitmap(bitmap) => pool::Game::new(self.steps, Object::open(bitmap)?),
                Numbers::Sorted {
                    first,
                    count,
                    fingerprint,
                } => {
                    let numbers = slice::from_raw_parts(first.as_ptr(), count);
                    for_c::game(self.steps, numbers, fingerprint)
                }
            }
        })
    }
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
        let numbers = Numbers::Bitmap(bitmap);
        Object::init(game, size, layout, PoolGame { steps, numbers })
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
        let checked = pool::Game::sorted(steps, array(numbers, count)?)?;
        // The caller's own pointer is kept, since one from the slice would end with the slice.
        let first = NonNull::new(numbers.cast_mut()).filter(|_| count != 0);
        let numbers = Numbers::Sorted {
            first: first.unwrap_or(NonNull::dangling()),
            count: count as usize,
            fingerprint: for_c::fingerprint(checked),
        };
        Object::init(game, size, layout, PoolGame { steps, numbers })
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
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let game = Object::open(game)?.borrow()?;
        let position = input(position)?;
        let picks = ListOutput::new(picks, capacity, count)?;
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
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let game = Object::open(game)?.borrow()?;
        let before = input(position)?.checked()?;
        Output::new(position)?.set(game.play(before, pick)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_game_outcome(
    game: *const Object<PoolGame>,
    position: *const PoolPosition,
    outcome: *mut i16,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let game = Object::open(game)?.borrow()?;
        let position = input(position)?;
        Output::new(outcome)?.set(outcome_code(game.outcome(position.checked()?)))
    })
}
