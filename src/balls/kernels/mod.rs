//! Faster ways to the same rows. The rest of the game can be read without them.

pub(super) mod short_piles;
pub(super) mod three_takes;
