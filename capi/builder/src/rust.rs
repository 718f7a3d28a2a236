//! Choosing one Rust: the user's cargo, the rustc that goes with it, and the user's flags.

use std::{
    env,
    path::{self, Path, PathBuf},
    process::Command,
    str::SplitWhitespace,
};

use crate::settings::Settings;

pub fn cargo(settings: &Settings) -> Command {
    let (program, arguments) = cargo_words(settings);
    let mut command = command(settings, program.as_ref());
    command.args(arguments).env("RUSTC", rustc_path(settings));
    // Make's flags may name a job server that it has not passed on.
    command.env_remove("MAKEFLAGS");
    command
}

/// A word of `CARGO` such as `+nightly` selects rustc's toolchain too.
pub fn rustc(settings: &Settings) -> Command {
    let mut command = command(settings, &rustc_path(settings));
    let (_, words) = cargo_words(settings);
    command.args(words.filter(|word| word.starts_with('+')));
    command
}

/// `RUSTC` if that is set, or else the rustc beside cargo. Cargo itself would take the first on the
/// path, which may be a distribution's older one. That serves only if there is none beside cargo.
pub fn rustc_path(settings: &Settings) -> PathBuf {
    let named = settings.rust_variables.get("RUSTC");
    if let Some(named) = named.filter(|named| !named.is_empty()) {
        return named.into();
    }
    let cargo = find(cargo_words(settings).0.as_ref());
    // `CARGO` may also start with a program such as `env`, whose folder says nothing of Rust.
    let cargo = cargo.filter(|path| path.file_stem().is_some_and(|stem| stem == "cargo"));
    let beside = cargo.and_then(|cargo| find(&cargo.with_file_name("rustc")));
    let on_path = || find("rustc".as_ref());
    beside.or_else(on_path).unwrap_or_else(|| "rustc".into())
}

/// The flags of the first variable that cargo would read, if one is set.
pub fn users_flags(settings: &Settings) -> Option<Vec<String>> {
    if let Ok(encoded) = env::var("CARGO_ENCODED_RUSTFLAGS") {
        return Some(encoded.split_terminator('\x1F').map(Into::into).collect());
    }
    Some(split_flags(settings.rust_variables.get("RUSTFLAGS")?))
}

pub fn split_flags(spaced: &str) -> Vec<String> {
    spaced.split_whitespace().map(Into::into).collect()
}

/// The name of the variable in which cargo looks for this target's flags.
pub fn target_flags_variable(settings: &Settings) -> String {
    let target = settings.target.to_uppercase().replace(['-', '.'], "_");
    format!("CARGO_TARGET_{target}_RUSTFLAGS")
}

fn command(settings: &Settings, program: &Path) -> Command {
    let mut command = Command::new(program);
    command.envs(&settings.rust_variables);
    command.current_dir(&settings.source);
    command
}

/// The full path of a program, which is looked for on `PATH` if it is a bare name.
fn find(program: &Path) -> Option<PathBuf> {
    let folders = match program.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    let file = program.with_extension(env::consts::EXE_EXTENSION);
    let mut paths = folders.iter().map(|folder| folder.join(&file));
    path::absolute(paths.find(|path| path.is_file())?).ok()
}

/// The program of `CARGO`, whose path may hold spaces, and its arguments.
fn cargo_words(settings: &Settings) -> (&str, SplitWhitespace<'_>) {
    let text = settings.cargo.trim();
    let word_ends = text.match_indices(' ').map(|(end, _)| end);
    let mut word_ends = word_ends.chain([text.len()]);
    let path_end = word_ends
        .clone()
        .find(|&end| Path::new(&text[..end]).is_file());
    let (program, arguments) = text.split_at(path_end.or(word_ends.next()).unwrap_or_default());
    (program, arguments.split_whitespace())
}
