//! Why a program cannot start, and what to type instead.

use std::{ffi::OsString, fmt::Display, fs, io, path::Path};

use crate::{failure::Failure, output::path_text};

const NO_PROGRAM: &str = "If it is source code, compile it or name its interpreter first.";

/// Source code that is marked executable, as all files are on some disks, would be given to a shell.
pub fn refuse_source(words: &[OsString]) -> Result<(), Failure> {
    let path = Path::new(&words[0]);
    let advice = match path.extension().and_then(|extension| extension.to_str()) {
        Some("c" | "cc" | "cpp" | "cxx" | "rs" | "go" | "pas") => {
            "Compile it, and name the result."
        }
        Some("java" | "class" | "jar") => "Start it through Java, as in: -- java Main",
        Some("py") => "Start it through Python, as in: -- python3 solution.py",
        Some("js") => "Start it through Node.js, as in: -- node solution.js",
        // A bare name is looked for on the PATH, and not in this folder.
        _ if cfg!(unix) && path.components().count() > 1 && is_text(path) => NO_PROGRAM,
        _ => return Ok(()),
    };
    match fs::read(path) {
        Ok(text) if is_runnable(&text) => Ok(()),
        Ok(_) => Err(refusal(path, "it is source code", advice)),
        Err(_) => Ok(()),
    }
}

fn is_text(path: &Path) -> bool {
    path.is_file() && fs::read_to_string(path).is_ok()
}

/// A script that names its interpreter, or a compiled program under an odd name.
fn is_runnable(contents: &[u8]) -> bool {
    (cfg!(unix) && contents.starts_with(b"#!")) || contents.starts_with(b"\x7FELF")
}

pub fn cannot_start(words: &[OsString], error: &io::Error) -> Failure {
    let path = Path::new(&words[0]);
    let name = path_text(path);
    let advice = match error.kind() {
        io::ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
            format!("For a program in this folder, write: -- ./{name}")
        }
        _ if !path.exists() && name.contains(' ') => {
            format!("Leave out the quotes round the command and its arguments: -- {name}")
        }
        io::ErrorKind::NotFound => String::new(),
        _ if path.is_dir() => String::new(),
        _ => NO_PROGRAM.to_owned(),
    };
    refusal(path, error, &advice)
}

fn refusal(path: &Path, cause: impl Display, advice: &str) -> Failure {
    let name = path_text(path);
    Failure::usage(format!("cannot start \"{name}\": {cause}\n{advice}").trim_end())
}
