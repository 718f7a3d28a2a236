//! Writing a file that the user has named, without losing another.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use same_file::Handle;

use crate::{failure::Failure, output::path_text};

/// Refuses an output that is the input too, by any name or link. An input of `-` is standard input.
pub fn refuse_same_file(flag: &str, output: &Path, input: &Path) -> Result<(), Failure> {
    // Opening a pipe may wait, or disturb its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let read = match input == Path::new("-") {
        true => Handle::stdin().ok(),
        false => open(input),
    };
    if read.is_some() && read == open(output) {
        let [output, input] = [output, input].map(path_text);
        return Err(Failure::usage(format!(
            "{flag} {output} would overwrite the input, {input}; name another file"
        )));
    }
    Ok(())
}

pub fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let failure = |error| Failure::Input(format!("{}: cannot write: {error}", path_text(path)));
    replace(path, text).map_err(failure)
}

/// Writes a file in one step, so that a failure leaves the old one whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not be renamed over.
        return fs::write(path, text);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // The crate's own files are private to their owner, which this one should not be.
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    new.write_all(text.as_bytes())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(&path)?;
    Ok(())
}
