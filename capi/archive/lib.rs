//! The C interface. `include/plywise.h` is its reference.

#![no_std]

// Only builds that unwind, which are those of the tests and the linter, need `std`.
#[cfg(panic = "unwind")]
extern crate std;

mod api;

/// No function can get here. The proof is that a sealed archive does not refer to `abort`.
#[cfg(not(panic = "unwind"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
