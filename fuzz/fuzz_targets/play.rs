#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| plywise_fuzz::checks::play::check(data));
