//! Which entry points have given which errors. `tests/corpus` holds this against the docs.

use std::{cell::RefCell, collections::BTreeSet, fmt::Debug};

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
pub fn noted<T, E: Debug>(entry: &str, result: Result<T, E>) -> Result<T, String> {
    let result = result.map_err(|error| format!("{error:?}"));
    let outcome = result.as_ref().err().map_or("Ok", String::as_str);
    note(entry, outcome.split(' ').next().unwrap_or(outcome));
    result
}

/// Each entry point with `Ok` or an error's name, on this thread since the last call.
pub fn take() -> BTreeSet<(String, String)> {
    PAIRS.take()
}
