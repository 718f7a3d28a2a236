//! Running a target's check without libFuzzer.

use std::{fmt::Debug, fs, panic};

use arbitrary::{Arbitrary, Unstructured};

/// Checks every file in `fuzz/kept/TARGET`.
pub fn kept<I: for<'a> Arbitrary<'a> + Debug>(target: &str, check: fn(I)) {
    let folder = format!("{}/kept/{target}", env!("CARGO_MANIFEST_DIR"));
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    assert!(!files.is_empty(), "{target} has no kept inputs");
    for file in files {
        let name = format!("fuzz/kept/{target}/{}", file.file_name().display());
        bytes(&name, &fs::read(file.path()).unwrap(), check);
    }
}

/// A failure gives the name, and shows the input as `cargo fuzz fmt` does.
pub fn bytes<I: for<'a> Arbitrary<'a> + Debug>(name: &str, bytes: &[u8], check: fn(I)) {
    let input = || I::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
    let has_passed = panic::catch_unwind(|| check(input())).is_ok();
    assert!(has_passed, "{name} fails:\n{:#?}", input());
}
