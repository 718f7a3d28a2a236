//! The fuzz targets' bodies. `tests/corpus.rs` includes this file to replay the corpus, so nothing
//! here uses a `crate::` path or libFuzzer.

pub mod checks;
mod generate;
mod tally;
mod whole_text;

#[path = "../../src/bin/plywise/input/mod.rs"]
pub mod input;
#[path = "../../tests/reference/mod.rs"]
pub mod reference;
#[path = "../../tests/support/mod.rs"]
pub mod support;
