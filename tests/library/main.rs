//! The library, through its public API.

#[path = "../reference/mod.rs"]
mod reference;
#[path = "../support/mod.rs"]
mod support;

mod balls;
mod controls;
mod exhaustive;
mod judge;
mod messages;
mod periods;
mod pool;
mod published;
mod random;
mod resume;
