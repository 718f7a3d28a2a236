//! The capacities, which the environment sets at build time. The header has the same names.

include!(concat!(env!("OUT_DIR"), "/capacities.rs"));

/// `PLYWISE_LAYOUT_`: a hash of the ABI's version and the capacities, by which a header and an
/// archive are compared.
pub const LAYOUT: u32 = {
    let mut layout = ABI;
    let mut rest: &[u32] = &[
        POOL_MAX_NUMBER,
        POOL_MAX_STEP,
        POOL_TABLE_ENTRIES,
        BALLS_MAX_TAKE,
        BALLS_MAX_TAKES,
        BALLS_TABLE_ROWS,
    ];
    while let [capacity, later @ ..] = rest {
        layout = layout.wrapping_mul(16_777_619).wrapping_add(*capacity);
        rest = later;
    }
    layout
};

/// The narrowest cell that holds `POOL_MAX_NUMBER`.
pub type Cell = <Narrow<{ POOL_MAX_NUMBER <= i16::MAX as u32 }> as Width>::Cell;

pub struct Narrow<const FITS: bool>;

pub trait Width {
    type Cell;
}

impl Width for Narrow<true> {
    type Cell = i16;
}

impl Width for Narrow<false> {
    type Cell = i32;
}

/// A capacity as a length, but no more than `most`.
pub const fn length(capacity: u32, most: u32) -> usize {
    let length = if capacity < most { capacity } else { most };
    assert!(
        length as u64 <= isize::MAX as u64,
        "a capacity is too large for this target"
    );
    length as usize
}
