//! The memory helpers that Arm's ABI has the compiler call, a byte at a time.
//!
//! Rust's own are tuned for speed and take over 1 KiB of flash each, and libgcc has none. Sealing
//! makes these private. The writes are volatile, or the compiler would turn each loop into a call to
//! itself.

unsafe fn fill(to: *mut u8, count: usize, byte: u8) {
    for index in 0..count {
        // SAFETY: the compiler passes a pointer that is valid for `count` bytes.
        unsafe { to.add(index).write_volatile(byte) };
    }
}

/// The two may overlap.
unsafe fn copy(to: *mut u8, from: *const u8, count: usize) {
    let is_upwards = to.addr() < from.addr();
    for step in 0..count {
        let index = if is_upwards { step } else { count - 1 - step };
        // SAFETY: the compiler passes pointers that are valid for `count` bytes.
        unsafe { to.add(index).write_volatile(*from.add(index)) };
    }
}

/// Exports one body under several names. Those that end in 4 or 8 may assume that alignment.
macro_rules! export {
    ($($name:ident),* = $parameters:tt $body:block) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name $parameters {
            // SAFETY: the arguments are the compiler's.
            unsafe { $body }
        }
    )*};
}

export!(__aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8 = (to: *mut u8, count: usize) {
    fill(to, count, 0)
});
export!(__aeabi_memset, __aeabi_memset4, __aeabi_memset8 = (to: *mut u8, count: usize, byte: i32) {
    fill(to, count, byte as u8)
});
export!(__aeabi_memcpy, __aeabi_memcpy4, __aeabi_memcpy8, __aeabi_memmove, __aeabi_memmove4,
    __aeabi_memmove8 = (to: *mut u8, from: *const u8, count: usize) {
    copy(to, from, count)
});
