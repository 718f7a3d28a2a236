//! The caller's opaque structs. A tag ties each to its address, so that a copy is refused.

use core::mem::MaybeUninit;

use crate::{capacity::LAYOUT, pointer::check, status::Status};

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
    pub(crate) const SIZE: u32 = size_of::<Self>() as u32;

    /// Whether the header's `PLYWISE_OPAQUE_(Word, bytes, pointers)` has room for this.
    pub const fn fits<Word>(bytes: u64, pointers: u64) -> bool {
        let alignment = align_of::<(Word, *const ())>() as u64;
        let size = bytes
            + pointers
                * if usize::BITS < 32 {
                    4
                } else {
                    usize::BITS as u64 / 8
                };
        size_of::<Self>() as u64 <= size.next_multiple_of(alignment)
            && align_of::<Self>() as u64 <= alignment
    }

    /// Initialises an object, if the header's `size` and `layout` agree with this archive.
    /// Inlined, so that large contents are never built on the stack.
    #[inline(always)]
    pub(crate) unsafe fn init(
        this: *mut Self,
        size: u32,
        layout: u32,
        contents: T,
    ) -> Result<(), Status> {
        check(this)?;
        if size < Self::SIZE || layout != LAYOUT {
            return Err(Status::HeaderMismatch);
        }
        // SAFETY: the pointer is aligned, and valid for `size` bytes, which are enough.
        unsafe {
            (*this).tag = tag(this.cast(), T::MAGIC);
            (&raw mut (*this).contents).cast::<T>().write(contents);
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) unsafe fn open<'a>(this: *const Self) -> Result<&'a T, Status> {
        // SAFETY: only `init` writes this address's tag, and it writes the contents with it.
        unsafe { Self::check_tag(this).map(|()| (*this).contents.assume_init_ref()) }
    }

    /// No function takes two objects of one kind, and the kinds' tags differ, so this is unique.
    #[inline(always)]
    pub(crate) unsafe fn open_mut<'a>(this: *mut Self) -> Result<&'a mut T, Status> {
        // SAFETY: as in `open`, and no other reference to the object exists during the call.
        unsafe { Self::check_tag(this).map(|()| (*this).contents.assume_init_mut()) }
    }

    #[inline(always)]
    unsafe fn check_tag(this: *const Self) -> Result<(), Status> {
        // SAFETY: the caller vouches for the object, whose first field is the tag.
        unsafe { check_tag(this.cast(), T::MAGIC, align_of::<Self>() - 1) }
    }
}

fn tag(object: *const u32, magic: u32) -> u32 {
    magic ^ object.addr() as u32
}

/// One copy serves every kind, which saves flash.
#[inline(never)]
unsafe fn check_tag(object: *const u32, magic: u32, misaligned_bits: usize) -> Result<(), Status> {
    if object.is_null() || object.addr() & misaligned_bits != 0 {
        return Err(Status::BadPointer);
    }
    // SAFETY: the pointer is aligned and not null, so it is valid. Only the tag is read.
    if unsafe { *object } != tag(object, magic) {
        return Err(Status::NotInitialised);
    }
    Ok(())
}

/// Makes a type the contents of an object, and exports the function that gives that one's size.
macro_rules! kind {
    ($contents:ty, $magic:expr, $size:ident) => {
        impl $crate::object::Kind for $contents {
            const MAGIC: u32 = $magic;
        }

        #[unsafe(no_mangle)]
        pub extern "C" fn $size() -> u32 {
            $crate::Object::<$contents>::SIZE
        }
    };
}
pub(crate) use kind;
