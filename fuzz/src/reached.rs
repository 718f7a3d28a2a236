//! Which entry points have given which errors. `tests/corpus` holds this against the docs.

use std::{cell::RefCell, collections::BTreeSet, error::Error};

thread_local! {
    static PAIRS: RefCell<BTreeSet<(String, String)>> = RefCell::default();
}

#[cfg(not(all(fuzzing, target_os = "linux")))]
pub fn note(entry: &str, outcome: &str) {
    PAIRS.with_borrow_mut(|pairs| pairs.insert((entry.to_owned(), outcome.to_owned())));
}

/// Tells libFuzzer, which then seeks each pair and keeps an input for it, as it does for a branch.
#[cfg(all(fuzzing, target_os = "linux"))]
pub fn note(entry: &str, outcome: &str) {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

    #[used]
    #[unsafe(link_section = "__libfuzzer_extra_counters")]
    static COUNTERS: [AtomicU8; 1 << 15] = [const { AtomicU8::new(0) }; 1 << 15];
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((entry, outcome));
    COUNTERS[hash as usize % COUNTERS.len()].store(1, Relaxed);
}

/// Notes a result, and gives its error as text, so that both games' errors have one type.
pub fn noted<T, E: Error>(entry: &str, result: Result<T, E>) -> Result<T, String> {
    let result = result.map_err(|error| described(&error));
    let outcome = result.as_ref().err().map_or("Ok", String::as_str);
    note(entry, outcome.split(' ').next().unwrap_or(outcome));
    result
}

/// An error's name and fields. Its message must have words, and every number of those fields.
fn described(error: &impl Error) -> String {
    let (fields, message) = (format!("{error:?}"), error.to_string());
    let mut numbers = fields.split(|each: char| !each.is_ascii_digit());
    assert!(
        message.contains(' ') && numbers.all(|number| message.contains(number)),
        "{fields} says {message:?}"
    );
    fields
}

/// Each entry point with `Ok` or an error's name, on this thread since the last call.
pub fn take() -> BTreeSet<(String, String)> {
    PAIRS.take()
}
