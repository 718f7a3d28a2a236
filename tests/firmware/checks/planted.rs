// Faults that the proofs must find. This is appended to a copy of the C library.

#[unsafe(no_mangle)]
extern "C" fn plywise_planted_panic(divisor: u32) -> u32 {
    100 / divisor
}

#[unsafe(no_mangle)]
extern "C" fn plywise_planted_recursion(depth: u32) -> u32 {
    match depth {
        0 | 1 => depth,
        _ => plywise_planted_recursion(depth - 1) ^ (plywise_planted_recursion(depth - 2) << 1),
    }
}

#[unsafe(no_mangle)]
extern "C" fn plywise_planted_callback(number: u32) -> u32 {
    !core::hint::black_box(u32::swap_bytes as fn(u32) -> u32)(number)
}
