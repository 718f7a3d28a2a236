//! Reading and writing files, with the path in every error.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Replaces a file in one step. One that is already right keeps its time, so nothing is linked again.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(());
    }
    let partial = path.with_extension("partial");
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&partial, contents))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The files at or below a path, in order. There are none if it does not exist.
pub fn below(path: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut unseen) = (Vec::new(), vec![path.to_owned()]);
    while let Some(path) = unseen.pop() {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                unseen.push(entry?.path());
            }
        }
    }
    files.sort();
    Ok(files)
}
