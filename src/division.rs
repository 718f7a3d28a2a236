//! Long division, because `%` costs a Cortex-M0 1.4 KB of flash for a `u64`, and 0.4 for a `u32`.

pub(crate) struct Division {
    pub(crate) quotient: u64,
    pub(crate) remainder: u32,
}

pub(crate) const fn divide(dividend: u64, divisor: u32) -> Division {
    debug_assert!(divisor >= 1 && divisor <= 1 << 31);
    // The dividend's bits leave this at the top, as the quotient's come in at the bottom.
    let mut digits = dividend;
    let mut steps = u64::BITS;
    // Skipping an empty high word takes a third off a lookup in a small pile.
    if digits >> 32 == 0 {
        digits <<= 32;
        steps = 32;
    }
    let mut remainder = 0;
    while steps > 0 {
        remainder = 2 * remainder + (digits >> 63) as u32;
        digits <<= 1;
        if remainder >= divisor {
            remainder -= divisor;
            digits += 1;
        }
        steps -= 1;
    }
    Division {
        quotient: digits,
        remainder,
    }
}
