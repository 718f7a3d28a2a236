//! Each target's `Input`, whose `Debug` is what `cargo fuzz fmt` prints, and its `check`.

pub mod balls;
pub mod capi;
pub mod full_size;
pub mod judge;
pub mod play;
pub mod pool;
pub mod stored;
