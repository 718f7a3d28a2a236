//! The functions of `include/plywise.h`, which is their reference. They only check and translate.
//!
//! # The header's contract
//!
//! Every `unsafe fn` here relies on it: a pointer is null, misaligned, or valid for its type and
//! count; no other call writes what this one uses; and what a game borrows is still alive. Each
//! function turns its pointers into checked references, and keeps none after it returns.

#![no_std]
#![warn(clippy::undocumented_unsafe_blocks)]
#![expect(
    clippy::missing_safety_doc,
    reason = "the contract above is that of all"
)]

mod balls_game;
mod balls_solver;
mod balls_table;
pub mod capacity;
mod object;
mod plain;
mod pointer;
mod pool_bitmap;
mod pool_game;
mod pool_solver;
mod pool_table;
mod status;
mod table;

pub use {
    balls_game::*, balls_solver::*, balls_table::*, object::Object, plain::*, pool_bitmap::*,
    pool_game::*, pool_solver::*, pool_table::*, status::plywise_status_text,
};

mod agrees_with_the_header {
    use core::mem::offset_of;

    use super::*;

    include!(concat!(env!("OUT_DIR"), "/assertions.rs"));
}

#[unsafe(no_mangle)]
pub extern "C" fn plywise_version() -> u32 {
    const fn part(text: &str) -> u32 {
        match u32::from_str_radix(text, 10) {
            Ok(number) => number,
            Err(_) => 0,
        }
    }
    const {
        part(env!("CARGO_PKG_VERSION_MAJOR")) * 10_000
            + part(env!("CARGO_PKG_VERSION_MINOR")) * 100
            + part(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn plywise_layout() -> u32 {
    capacity::LAYOUT
}
