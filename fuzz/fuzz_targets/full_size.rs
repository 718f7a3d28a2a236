#![no_main]

use libfuzzer_sys::fuzz_target;
use plywise_fuzz::targets::full_size::{Input, check};

fuzz_target!(|input: Input| check(input));
