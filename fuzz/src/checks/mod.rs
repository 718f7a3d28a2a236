//! A module for each fuzz target.

pub mod balls;
pub mod capi;
pub mod full_size;
pub mod judge;
pub mod play;
pub mod pool;
