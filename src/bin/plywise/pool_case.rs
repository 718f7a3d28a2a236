//! Reading one pool out of a file of judge text, for `--from`.

use std::{convert::Infallible, io, path::Path};

use encoding_rs::Encoding;
use plywise::{
    judge::{PoolEvent, PoolReader},
    pool,
};

use crate::{failure::Failure, input::Input, memory::MAX_NUMBERS, source::Source};

/// Gives the steps and the numbers of the case `wanted`, counted from 1. It reads the whole file,
/// because a fault in a later case can show that this one was misread.
pub fn read(
    path: &Path,
    encoding: &'static Encoding,
    wanted: u64,
) -> Result<(pool::Steps, Vec<i32>), Failure> {
    let (mut cases, mut numbers, mut found) = (0, Vec::new(), None);
    let input = Input::new(PoolReader::new(MAX_NUMBERS as u32), encoding);
    let source = Source::open(path)?;
    let name = source.name.clone();
    source.stream(input, &mut io::sink(), |event, _| {
        match event {
            PoolEvent::Number(number) => numbers.extend((cases + 1 == wanted).then_some(number)),
            PoolEvent::End(steps) => {
                cases += 1;
                found = found.or((cases == wanted).then_some(steps));
            }
        }
        Ok::<(), Infallible>(())
    })?;
    let missing = || {
        Failure::Input(format!(
            "{name}: there is no case {wanted}; it holds {cases}"
        ))
    };
    Ok((found.ok_or_else(missing)?, numbers))
}
