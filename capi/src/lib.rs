//! The functions of `plywise.h`, which only check and translate.
//!
//! The fuzzer includes this folder, so it has no panic handler and no `crate::` path.
//!
//! # Safety
//!
//! Every `unsafe fn` here has one contract, that of the header's conventions: a pointer is null,
//! misaligned, or valid for its type and count; and what a game borrows stays alive.

#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

pub mod balls;
pub mod capacity;
pub mod object;
mod pointer;
pub mod pool;
pub mod status;

use plywise::{Outcome, Player};

use status::Status;

#[unsafe(no_mangle)]
pub extern "C" fn plywise_version() -> u32 {
    const {
        let major = capacity::parse(env!("CARGO_PKG_VERSION_MAJOR"));
        let minor = capacity::parse(env!("CARGO_PKG_VERSION_MINOR"));
        major * 10_000 + minor * 100 + capacity::parse(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

fn player(turn: u32) -> Result<Player, Status> {
    match turn {
        0 => Ok(Player::First),
        1 => Ok(Player::Second),
        _ => Err(Status::InvalidPosition),
    }
}

fn outcome_code(outcome: Option<Outcome>) -> i16 {
    const UNFINISHED: i16 = 2;
    outcome.map_or(UNFINISHED, |outcome| outcome as i16)
}
