//! Checking the caller's pointers.

use core::slice;

use crate::status::Status;

#[inline(always)] // So that a failure is a jump, and no status is computed.
pub fn check<T>(pointer: *const T) -> Result<(), Status> {
    if pointer.is_null() || !pointer.is_aligned() {
        return Err(Status::BadPointer);
    }
    Ok(())
}

/// The length of an array, which may be null if it is empty.
fn checked_length<T>(first: *const T, count: u32) -> Result<usize, Status> {
    if count != 0 {
        check(first)?;
    }
    let fits = |&count: &usize| count <= isize::MAX as usize / size_of::<T>();
    usize::try_from(count)
        .ok()
        .filter(fits)
        .ok_or(Status::BadPointer)
}

pub unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    check(pointer)?;
    // SAFETY: a pointer that is aligned and not null is valid, by the header's contract.
    Ok(unsafe { &*pointer })
}

pub unsafe fn array<'a, T>(first: *const T, count: u32) -> Result<&'a [T], Status> {
    match checked_length(first, count)? {
        0 => Ok(&[]),
        // SAFETY: it is aligned, not null and not larger than memory, so it is valid for `count`.
        length => Ok(unsafe { slice::from_raw_parts(first, length) }),
    }
}

/// A place for a result. It is not a reference, because it may also be an input.
pub struct Output<T> {
    pointer: *mut T,
}

impl<T> Output<T> {
    pub unsafe fn new(pointer: *mut T) -> Result<Self, Status> {
        check(pointer)?;
        Ok(Self { pointer })
    }

    pub fn set(self, value: impl Into<T>) -> Result<(), Status> {
        // SAFETY: `new` checked the pointer, and its caller vouched for the rest.
        unsafe { self.pointer.write(value.into()) };
        Ok(())
    }
}

/// A place for a list and its length, or for the length alone if the array is null.
pub struct ListOutput<T> {
    first: *mut T,
    room: usize,
    count: Output<u32>,
}

impl<T> ListOutput<T> {
    pub unsafe fn new(first: *mut T, capacity: u32, count: *mut u32) -> Result<Self, Status> {
        let room = checked_length(first, capacity)?;
        // SAFETY: the caller vouches for `count` as for the array.
        let count = unsafe { Output::new(count)? };
        Ok(Self { first, room, count })
    }

    pub fn set<I: Iterator<Item = T>>(
        self,
        items: impl Fn() -> Result<I, Status>,
    ) -> Result<(), Status> {
        // Nothing is written unless all of it fits.
        let count = items()?.count();
        if !self.first.is_null() {
            if count > self.room {
                return Err(Status::ArrayFull);
            }
            for (index, item) in (0..self.room).zip(items()?) {
                // SAFETY: the index is within the array that `new` checked.
                unsafe { self.first.add(index).write(item) };
            }
        }
        self.count.set(count as u32)
    }
}
