//! The caller's opaque structs.
//!
//! Solvers and tables point into themselves. Their fields are therefore reached through raw
//! pointers, one at a time, and a tag ties every object to its address, so that a copy is refused.

use core::mem::MaybeUninit;

use super::{capacity::LAYOUT, pointer::check, status::Status};

/// What an object holds.
pub trait Kind {
    /// Different for each kind. Odd and above 2^16, so that no object's tag is 0.
    const MAGIC: u32;
}

#[repr(C)]
pub struct Object<T> {
    tag: u32,
    contents: MaybeUninit<T>,
}

impl<T: Kind> Object<T> {
    /// Initialises an object, if the header's `size` and `layout` agree with this archive.
    /// Inlined, so that large contents are never built on the stack.
    #[inline(always)]
    pub unsafe fn init(this: *mut Self, size: u32, layout: u32, contents: T) -> Result<(), Status> {
        check(this)?;
        if u64::from(size) < size_of::<Self>() as u64 || layout != LAYOUT {
            return Err(Status::HeaderMismatch);
        }
        (*this).tag = Self::tag(this);
        (&raw mut (*this).contents).cast::<T>().write(contents);
        Ok(())
    }

    /// The contents of an initialised object. Write to them only if the caller's pointer allows it.
    #[inline(always)]
    pub unsafe fn open(this: *const Self) -> Result<*mut T, Status> {
        check(this)?;
        if (*this).tag != Self::tag(this) {
            return Err(Status::NotInitialised);
        }
        Ok((&raw const (*this).contents).cast::<T>().cast_mut())
    }

    fn tag(this: *const Self) -> u32 {
        T::MAGIC ^ this.addr() as u32
    }
}
