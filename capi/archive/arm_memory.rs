//! The memory helpers that Arm's ABI has the compiler call, a byte at a time.
//!
//! Rust's own are tuned for speed and take over 1 KiB of flash, and libgcc has none. Sealing makes
//! these private. The writes are volatile, or the compiler would turn each loop into a call to itself.

/// Defines each name as a loop that writes `byte` at every `index` of `to`.
macro_rules! helpers {
    ($($name:ident)*, $parameters:tt, $to:ident, $count:ident, |$index:pat_param| $byte:expr) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name $parameters {
            for index in 0..$count {
                let $index = index;
                // SAFETY: the compiler passes pointers that are valid for `count` bytes.
                unsafe { $to.add(index).write_volatile($byte) };
            }
        }
    )*};
}

helpers!(__aeabi_memclr __aeabi_memclr4 __aeabi_memclr8, (to: *mut u8, count: usize), to, count, |_| 0);
helpers!(__aeabi_memset __aeabi_memset4 __aeabi_memset8, (to: *mut u8, count: usize, byte: i32), to, count, |_| byte as u8);
helpers!(__aeabi_memcpy __aeabi_memcpy4 __aeabi_memcpy8, (to: *mut u8, from: *const u8, count: usize), to, count, |index| *from.add(index));
