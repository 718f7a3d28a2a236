//! The two contests, and the limits in their problem statements.

use std::ops::RangeInclusive;

pub const POOL_CASES: RangeInclusive<i32> = 1..=20;
pub const POOL_SIZE: RangeInclusive<i32> = 1..=10_000;
pub const NUMBER: RangeInclusive<i32> = -9999..=9999;
/// The smallest step is at least 1, and below the largest.
pub const LARGEST_STEP: i32 = 100;

pub const TAKE: RangeInclusive<i32> = 1..=99;
pub const PILE: RangeInclusive<i32> = 1..=999;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum GameName {
    Pool,
    Balls,
}
