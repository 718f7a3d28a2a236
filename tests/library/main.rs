//! The library, through its public API.

mod balls;
mod controls;
mod defmt;
mod exhaustive;
mod fill;
mod judge;
mod messages;
mod periods;
mod pool;
mod published;
mod random;
mod resume;
mod stored;
