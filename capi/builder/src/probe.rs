//! Asking a C compiler which macros it defines.

use std::{ffi::OsString, path::Path, process::Command};

use anyhow::{Context, Result};

use crate::{target::Macros, toolchain::run};

/// Preprocesses `probe.c`, since `-E` is the one flag that GCC, clang and MSVC all have.
pub fn macros(compiler: &OsString, flags: &[OsString]) -> Result<Macros> {
    let probe = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/probe.c");
    let mut command = Command::new(compiler);
    command.args(flags).arg("-E").arg(probe);
    let text = run(&mut command, "Install it, or name another compiler.")
        .context("cannot ask the C compiler for its processor")?;
    let facts = text.lines().filter_map(|line| {
        let (name, value) = line.trim().strip_prefix("plywise \"")?.split_once('"')?;
        Some((name.to_owned(), value.trim().to_owned()))
    });
    // A name that is no macro comes back as itself.
    Ok(Macros(
        facts.filter(|(name, value)| name != value).collect(),
    ))
}
