//! The capacities, which the environment sets at build time. The header has the same names.

macro_rules! capacity {
    ($name:ident, $default:expr, $most:expr) => {
        pub const $name: u32 = {
            let value = match option_env!(concat!("PLYWISE_", stringify!($name))) {
                Some(text) => parse(text),
                None => $default,
            };
            assert!(
                value >= 1 && value <= $most,
                concat!(stringify!($name), " must be from 1 to ", $most)
            );
            value
        };
    };
}

capacity!(POOL_MAX_NUMBER, 9999, 2_147_483_647);
capacity!(POOL_MAX_STEP, 100, 100_000_000);
capacity!(POOL_TABLE_ENTRIES, 9999, 100_000_000);
capacity!(BALLS_MAX_TAKE, 99, 65_535);
capacity!(BALLS_MAX_TAKES, 3, 255);
capacity!(BALLS_TABLE_ROWS, 999, 1_000_000_000);

/// `PLYWISE_LAYOUT`: a hash of the capacities, by which a header and an archive are compared.
pub const LAYOUT: u32 = {
    let mut layout = 0u32;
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

pub const fn parse(text: &str) -> u32 {
    match u32::from_str_radix(text, 10) {
        Ok(number) => number,
        Err(_) => panic!("a capacity must be a decimal number"),
    }
}
