//! Checking the caller's pointers.

use core::{mem::MaybeUninit, slice};

use super::status::Status;

#[inline(always)]
pub fn check<T>(pointer: *const T) -> Result<(), Status> {
    if pointer.is_null() || !pointer.is_aligned() {
        return Err(Status::BadPointer);
    }
    Ok(())
}

#[inline(always)]
pub unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    check(pointer)?;
    Ok(&*pointer)
}

/// An array, which may be null if it is empty.
pub unsafe fn array<'a, T>(first: *const T, count: u32) -> Result<&'a [T], Status> {
    if count == 0 {
        return Ok(&[]);
    }
    check(first)?;
    let fits = |&count: &usize| count <= isize::MAX as usize / size_of::<T>();
    let count = usize::try_from(count).ok().filter(fits);
    Ok(slice::from_raw_parts(
        first,
        count.ok_or(Status::BadPointer)?,
    ))
}

/// Runs `compute` if the pointer is good, and writes its result only if that is good too.
#[inline(always)]
pub unsafe fn output<T>(
    pointer: *mut T,
    compute: impl FnOnce() -> Result<T, Status>,
) -> Result<(), Status> {
    check(pointer)?;
    pointer.write(compute()?);
    Ok(())
}

/// Writes a list and its length, or only the length if the array is null with no capacity.
pub unsafe fn output_list<T, I: Iterator<Item = T>>(
    first: *mut T,
    capacity: u32,
    count: *mut u32,
    items: impl Fn() -> Result<I, Status>,
) -> Result<(), Status> {
    let only_count = first.is_null() && capacity == 0;
    let room = array(first.cast::<MaybeUninit<T>>(), capacity)?.len();
    output(count, || {
        // Counts on the first pass and writes on the second. One loop for both saves flash.
        let mut is_writing = false;
        loop {
            let mut needed = 0;
            for item in items()? {
                if is_writing && needed < room {
                    first.add(needed).write(item);
                }
                needed += 1;
            }
            if is_writing || only_count {
                return Ok(needed as u32);
            }
            if needed > room {
                return Err(Status::ArrayFull);
            }
            is_writing = true;
        }
    })
}
