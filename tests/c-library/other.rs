//! A second Rust static library, with `std` and so with its own panic handler and helpers.

#[unsafe(no_mangle)]
pub extern "C" fn other_rust_library(count: i32) -> i32 {
    std::hint::black_box((0..count).collect::<Vec<_>>())
        .iter()
        .sum()
}
