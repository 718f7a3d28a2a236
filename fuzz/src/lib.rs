//! What the fuzz targets share: generators of games and texts, and models to compare with.

pub mod c_api;
pub mod generate;
pub mod oracle;
pub mod reached;
pub mod rust_api;
pub mod tally;
pub mod whole_text;

pub use arbitrary;

/// Repeats a short input, differently each time. libFuzzer lengthens its inputs slowly, and until
/// then a target's later choices would never vary.
pub fn stretched(data: &[u8], len: usize) -> Vec<u8> {
    let mut bytes = data.to_vec();
    while !data.is_empty() && bytes.len() < len {
        let earlier = bytes[bytes.len() - data.len()];
        bytes.push(
            earlier
                .wrapping_mul(165)
                .wrapping_add(bytes[bytes.len() - 1].rotate_left(3))
                ^ bytes.len() as u8,
        );
    }
    bytes
}

/// Makes a function the target's check, and `replay` its way in without libFuzzer.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        $crate::target!($check, at_least 0);
    };
    ($check:ident, at_least $len:literal) => {
        pub fn replay(data: &[u8]) {
            let data = $crate::stretched(data, $len);
            let choices = $crate::arbitrary::Unstructured::new(&data);
            if let Ok(input) = $crate::arbitrary::Arbitrary::arbitrary_take_rest(choices) {
                $check(input);
            }
        }

        $crate::entry_point!();

        #[cfg(not(any(fuzzing, test)))]
        fn main() {
            for file in std::env::args_os().skip(1) {
                replay(&std::fs::read(file).unwrap());
            }
        }
    };
}

#[cfg(all(fuzzing, not(feature = "replay")))]
#[macro_export]
macro_rules! entry_point {
    () => {
        libfuzzer_sys::fuzz_target!(|data: &[u8]| replay(data));
    };
}

#[cfg(not(all(fuzzing, not(feature = "replay"))))]
#[macro_export]
macro_rules! entry_point {
    () => {};
}
