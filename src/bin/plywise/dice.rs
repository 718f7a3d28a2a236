//! Random choices that are the same on 32-bit and 64-bit machines, which fastrand's own are not.

use fastrand::Rng;

/// Draws an index below `len`.
pub fn index(dice: &mut Rng, len: usize) -> usize {
    dice.u64(..len as u64) as usize
}

pub fn shuffle<T>(dice: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, index(dice, last + 1));
    }
}
