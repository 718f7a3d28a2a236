//! The crate as a Rust firmware uses it, behind C functions that can be measured and proved.

#![no_std]

mod baked;
mod run_time;
mod rust_only;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
