//! The functions of `plywise.h` with a panic handler, which is all that a static library adds.

#![no_std]

// Only builds that unwind, which are those of the tests and the linter, need `std`.
#[cfg(panic = "unwind")]
extern crate std;

extern crate plywise_ffi;

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod arm_memory;

/// No function can get here. The proof is that a sealed archive does not refer to `abort`.
#[cfg(not(panic = "unwind"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
