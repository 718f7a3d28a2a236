//! Writing a file that the user has named, without losing another.

mod replace;

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
};

use same_file::Handle;

use crate::{failure::Failure, output::path_text};
use replace::{replace, write_and_sync};

/// Refuses an output that is also a file which the command reads, by any name or link. `role` says what
/// that file is to the user. A path of `-` is standard input.
pub fn refuse_same_file(flag: &str, output: &Path, role: &str, read: &Path) -> Result<(), Failure> {
    // Opening a pipe may wait, or disturb its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let handle = match read == Path::new("-") {
        true => Handle::stdin().ok(),
        false => open(read),
    };
    if handle.is_some() && handle == open(output) {
        let [output, read] = [output, read].map(path_text);
        return Err(Failure::usage(format!(
            "{flag} {output} would overwrite {role}, {read}; name another file"
        )));
    }
    Ok(())
}

/// Writes where a shell's `>` would, except that the command's own streams keep what they hold.
pub fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let written = match own_stream(path) {
        Some(stream) if is_on_disk(&stream).unwrap_or(false) => write_and_sync(&stream, text),
        Some(mut stream) => match stream.write_all(text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written,
        },
        None => write(path, text),
    };
    written.map_err(|error| Failure::Input(format!("{}: cannot write: {error}", path_text(path))))
}

/// Standard output or standard error, if the path names the same file.
#[cfg(unix)]
fn own_stream(path: &Path) -> Option<File> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};

    let identity = |file: fs::Metadata| (file.dev(), file.ino());
    let named = identity(fs::metadata(path).ok()?);
    let (out, errors) = (io::stdout(), io::stderr());
    let streams = [out.as_fd(), errors.as_fd()].map(|stream| stream.try_clone_to_owned());
    let mut streams = streams.into_iter().flatten().map(File::from);
    streams.find(|stream| stream.metadata().is_ok_and(|file| identity(file) == named))
}

/// Windows has no name for a stream that is redirected.
#[cfg(not(unix))]
fn own_stream(_: &Path) -> Option<File> {
    None
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    // Opening it changes nothing, and shows whether the user may write it.
    match fs::OpenOptions::new().write(true).open(path) {
        Ok(old) if is_on_disk(&old)? => replace(path, Some(old), text),
        Ok(mut device_or_pipe) => device_or_pipe.write_all(text.as_bytes()),
        Err(error) if error.kind() == ErrorKind::NotFound => replace(path, None, text),
        Err(error) => Err(error),
    }
}

#[cfg(unix)]
fn is_on_disk(file: &File) -> io::Result<bool> {
    Ok(file.metadata()?.is_file())
}

/// To `std`, a device such as `NUL` may pass for a file.
#[cfg(windows)]
fn is_on_disk(file: &File) -> io::Result<bool> {
    Ok(winapi_util::file::typ(file)?.is_disk())
}
