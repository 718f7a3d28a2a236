//! What the fuzz targets share: generators of games and texts, and models to compare with.

pub mod c_api;
pub mod generate;
pub mod tally;
pub mod whole_text;

pub use arbitrary;

/// Makes a function the target's check, and `replay` its way in without libFuzzer.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        pub fn replay(data: &[u8]) {
            let choices = $crate::arbitrary::Unstructured::new(data);
            if let Ok(input) = $crate::arbitrary::Arbitrary::arbitrary_take_rest(choices) {
                $check(input);
            }
        }

        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|data: &[u8]| replay(data));

        #[cfg(not(any(fuzzing, test)))]
        fn main() {
            for file in std::env::args_os().skip(1) {
                replay(&std::fs::read(file).unwrap());
            }
        }
    };
}
