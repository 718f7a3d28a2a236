//! Long division, because `%` costs a Cortex-M0 1.4 KB of flash for a `u64`, and 0.4 for a `u32`.

/// The low word of the quotient, and the remainder. The divisor is from 1 to 2^31.
#[inline(never)]
pub(crate) const fn divide(mut dividend: u64, divisor: u32) -> (u32, u32) {
    let (mut remainder, mut bits) = (0, u64::BITS);
    if dividend >> 32 == 0 {
        (dividend, bits) = (dividend << 32, 32);
    }
    // The quotient's bits come in as the dividend's go out.
    while bits > 0 {
        remainder = 2 * remainder + (dividend >> 63) as u32;
        (dividend, bits) = (dividend << 1, bits - 1);
        if remainder >= divisor {
            (dividend, remainder) = (dividend | 1, remainder - divisor);
        }
    }
    (dividend as u32, remainder)
}
