#![no_main]

use libfuzzer_sys::fuzz_target;
use plywise_fuzz::targets::pool::{Input, check};

fuzz_target!(|input: Input| check(input));
