//! Reading which macros a compiler defines, from what it made of `probe.c`.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, anyhow, bail};

use crate::{
    HOST, files,
    target::{self, Macros},
};

const WAY_OUT: &str = "Set PLYWISE_RUST_TARGET to the Rust target for your processor.";

/// The Rust target for the code in an object file, as CMake compiles it.
pub fn target_of_object(object: &Path) -> Result<String> {
    let bytes = files::read(object).map_err(|error| anyhow!("{error:#}. {WAY_OUT}"))?;
    target_in(&String::from_utf8_lossy(&bytes))
}

/// A universal object for macOS has the string once for each processor.
fn target_in(text: &str) -> Result<String> {
    let starts = text.split("plywise-macros(").skip(1);
    let lists = starts.filter_map(|rest| Some(rest.split_once(")plywise-macros")?.0));
    let targets = lists.map(|list| target::choose(&macros(list), HOST));
    let mut targets = targets.collect::<Result<BTreeSet<_>>>()?;
    match targets.pop_first() {
        Some(target) if targets.is_empty() => Ok(target),
        Some(_) => {
            bail!("an archive is for one processor, and these flags name several. {WAY_OUT}")
        }
        None => bail!("cannot read the processor from what the compiler made. {WAY_OUT}"),
    }
}

fn macros(list: &str) -> Macros {
    let facts = list.split(';').filter_map(|fact| fact.split_once('='));
    // A name that is no macro comes back as itself.
    let defined = facts.filter(|(name, value)| name != value);
    Macros(
        defined
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_must_name_one_processor() {
        let object =
            |core| format!("\0plywise-macros(__arm__=1;__ARM_ARCH_{core}__=1;)plywise-macros\0");
        assert_eq!(
            target_in(&object("6M").repeat(2)).unwrap(),
            "thumbv6m-none-eabi"
        );
        for (text, cause) in [
            (object("6M") + &object("7M"), "several"),
            (String::new(), "cannot read"),
        ] {
            let refusal = target_in(&text).unwrap_err().to_string();
            assert!(
                refusal.contains(cause) && refusal.contains("PLYWISE_RUST_TARGET"),
                "{refusal}"
            );
        }
    }
}
