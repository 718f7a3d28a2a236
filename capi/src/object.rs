//! The caller's opaque structs. A tag ties each to its address, so that a copy is refused.

use core::mem::MaybeUninit;

use crate::{capacity::LAYOUT, pointer::check, status::Status};

/// What an object holds.
pub trait Kind {
    /// A number that tells this kind from the others. It is odd and above 2^16, so that no tag is 0.
    const MAGIC: u32;
}

/// Contents whose `_init` takes no arguments.
pub trait Empty: Kind {
    const EMPTY: Self;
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
        let pointer_bytes = if usize::BITS < 32 {
            4
        } else {
            usize::BITS as u64 / 8
        };
        let size = bytes + pointers * pointer_bytes;
        size_of::<Self>() as u64 <= size.next_multiple_of(alignment)
            && align_of::<Self>() as u64 <= alignment
    }

    /// Initialises an object, if the header's `size` and `layout` agree with this archive.
    // Inlined, so that large contents are never built on the stack.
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
            (*this).tag = Self::tag(this);
            (&raw mut (*this).contents).cast::<T>().write(contents);
        }
        Ok(())
    }

    pub(crate) unsafe fn init_empty(this: *mut Self, size: u32, layout: u32) -> Result<(), Status>
    where
        T: Empty,
    {
        // SAFETY: the same contract.
        unsafe { Self::init(this, size, layout, T::EMPTY) }
    }

    pub(crate) unsafe fn open<'a>(this: *const Self) -> Result<&'a T, Status> {
        // SAFETY: only `init` writes this address's tag, and it writes the contents with it.
        unsafe { Self::check_tag(this).map(|()| (*this).contents.assume_init_ref()) }
    }

    /// No function takes two objects of one kind, and the kinds' tags differ, so this is unique.
    pub(crate) unsafe fn open_mut<'a>(this: *mut Self) -> Result<&'a mut T, Status> {
        // SAFETY: as in `open`, and no other reference to the object exists during the call.
        unsafe { Self::check_tag(this).map(|()| (*this).contents.assume_init_mut()) }
    }

    unsafe fn check_tag(this: *const Self) -> Result<(), Status> {
        check(this)?;
        // SAFETY: the pointer is aligned and not null, so it is valid. Only the tag is read.
        if unsafe { (*this).tag } != Self::tag(this) {
            return Err(Status::NotInitialised);
        }
        Ok(())
    }

    fn tag(this: *const Self) -> u32 {
        T::MAGIC ^ this.addr() as u32
    }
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
