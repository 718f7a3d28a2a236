//! `plywise_pool_bitmap`.

use plywise::pool;

use crate::{
    capacity::{POOL_MAX_NUMBER, length},
    object::{Object, kind},
    pointer::Output,
    status::code,
};

pub type PoolBitmap = pool::Bitmap<{ length(POOL_MAX_NUMBER / 32 + 1, u32::MAX) }>;

kind!(PoolBitmap, 0x706C_7901, plywise_pool_bitmap_size);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_bitmap_init_checked(
    bitmap: *mut Object<PoolBitmap>,
    size: u32,
    layout: u32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::init(bitmap, size, layout, PoolBitmap::new()) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_bitmap_insert(
    bitmap: *mut Object<PoolBitmap>,
    number: i32,
) -> i32 {
    code(|| {
        // SAFETY: the header's contract, for pointers that are checked here.
        let bitmap = unsafe { Object::open_mut(bitmap)? };
        Ok(bitmap.insert(number)?)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_bitmap_remove(
    bitmap: *mut Object<PoolBitmap>,
    number: i32,
) -> i32 {
    // SAFETY: the header's contract, for a pointer that is checked here.
    code(|| unsafe { Object::open_mut(bitmap) }.map(|bitmap| bitmap.remove(number)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_bitmap_contains(
    bitmap: *const Object<PoolBitmap>,
    number: i32,
    found: *mut u32,
) -> i32 {
    // SAFETY: the header's contract, for pointers that are checked here.
    code(|| unsafe {
        let bitmap = Object::open(bitmap)?;
        Output::new(found)?.set(bitmap.contains(number))
    })
}
