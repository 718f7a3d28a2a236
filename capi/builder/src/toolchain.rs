//! Running cargo, rustc, and the tools that Rust ships.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    str::SplitWhitespace,
};

use anyhow::{Context, Result, bail};

use crate::{HOST, files, settings::Settings};

const INSTALL_RUST: &str = "Install Rust with rustup, and put it on the path.";

/// What a command prints. `advice` says what to do if it does not exist.
pub fn run(command: &mut Command, advice: &str) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = match command.output() {
        Ok(output) => output,
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            bail!("{name} is missing. {advice}")
        }
        Err(error) => bail!("cannot start {name}: {error}"),
    };
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        bail!("{name} failed:\n{}", errors.trim_end());
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub struct Toolchain<'a> {
    settings: &'a Settings,
    sysroot: PathBuf,
}

impl<'a> Toolchain<'a> {
    pub fn find(settings: &'a Settings) -> Result<Self> {
        let sysroot = rustc(settings, &["--print", "sysroot"])?.into();
        Ok(Self { settings, sysroot })
    }

    /// Gives cargo's archive, which is not sealed yet.
    pub fn build(&self) -> Result<PathBuf> {
        let Settings { target, build, .. } = self.settings;
        let profile = match self.settings.is_bare_metal() {
            true => "firmware",
            false => "release",
        };
        let mut cargo = cargo(self.settings);
        cargo.args(["build", "--quiet", "--locked", "--package", "plywise-capi"]);
        cargo.args(["--profile", profile, "--target", target]);
        cargo.arg("--target-dir").arg(build);
        for (name, value) in &self.settings.capacities {
            cargo.env(format!("PLYWISE_{name}"), value.to_string());
        }
        let target_flags = self.target_flags()?;
        if !target_flags.is_empty() {
            let flags = [target_flags, users_flags().unwrap_or_default()].concat();
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1F"));
        }
        run(&mut cargo, INSTALL_RUST)?;

        let name = match target.ends_with("-msvc") {
            true => "plywise_capi.lib",
            false => "libplywise_capi.a",
        };
        Ok(build.join(target).join(profile).join(name))
    }

    pub fn pointer_bytes(&self) -> Result<u32> {
        let arguments = ["--print", "cfg", "--target", &self.settings.target];
        let mut arguments = arguments.map(str::to_owned).to_vec();
        arguments.extend(self.target_flags()?);
        let facts = rustc(self.settings, &arguments)?;
        let width = |line| str::strip_prefix(line, "target_pointer_width=");
        let bits = facts.lines().find_map(width).context("no pointer width")?;
        Ok(bits.trim_matches('"').parse::<u32>()? / 8)
    }

    /// A tool that ships with rustc, if this one has it. It finds its libraries as under rustc.
    pub fn shipped(&self, name: &str) -> Result<Option<Command>> {
        let tools = self.sysroot.join("lib/rustlib").join(HOST).join("bin");
        let path = tools.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        if !path.is_file() {
            return Ok(None);
        }
        let (variable, folder) = match env::consts::OS {
            "windows" => ("PATH", "bin"),
            "macos" => ("DYLD_LIBRARY_PATH", "lib"),
            _ => ("LD_LIBRARY_PATH", "lib"),
        };
        let mut folders = vec![self.sysroot.join(folder)];
        folders.extend(env::var_os(variable).iter().flat_map(env::split_paths));
        let mut command = Command::new(path);
        command.env(variable, env::join_paths(folders)?);
        Ok(Some(command))
    }

    /// The flags that rustc needs for the target, or else how to install that.
    fn target_flags(&self) -> Result<Vec<String>> {
        let target = &self.settings.target;
        let mut flags = Vec::new();
        if !has_core(&self.sysroot, target) {
            let built = self.built_sysroot()?;
            if !has_core(&built, target) {
                let remedy = match target.as_str() {
                    "avr-none" => self
                        .settings
                        .source
                        .join("build-core")
                        .display()
                        .to_string(),
                    _ => "rustup target add".to_owned(),
                };
                bail!("the Rust target {target} is not installed. Run: {remedy} {target}");
            }
            flags.push(format!("--sysroot={}", built.display()));
        }
        if target == "avr-none" {
            flags.push("-Ctarget-cpu=atmega328p".to_owned());
        }
        Ok(flags)
    }

    /// Where `capi/build-core` puts the targets that rustup lacks.
    fn built_sysroot(&self) -> Result<PathBuf> {
        let banner = rustc(self.settings, &["--version"])?;
        let version = banner.split(' ').nth(1).unwrap_or_default();
        let usual = || env::home_dir().unwrap_or_default().join(".cache");
        let cache = env::var_os("XDG_CACHE_HOME").map_or_else(usual, PathBuf::from);
        Ok(cache.join(format!("plywise/sysroot-{version}")))
    }
}

/// The flags in the environment, from the first variable that cargo would read.
pub fn users_flags() -> Option<Vec<String>> {
    if let Ok(encoded) = env::var("CARGO_ENCODED_RUSTFLAGS") {
        return Some(encoded.split_terminator('\x1F').map(Into::into).collect());
    }
    let spaced = env::var("RUSTFLAGS").ok()?;
    Some(spaced.split_whitespace().map(Into::into).collect())
}

fn has_core(sysroot: &Path, target: &str) -> bool {
    let libraries = files::below(&sysroot.join("lib/rustlib").join(target).join("lib"));
    let mut names = libraries
        .iter()
        .flatten()
        .filter_map(|path| path.file_name());
    names.any(|name| name.to_string_lossy().starts_with("libcore-"))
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

fn cargo(settings: &Settings) -> Command {
    let (program, arguments) = cargo_words(settings);
    let mut command = Command::new(program);
    command.args(arguments);
    // Make's flags may name a job server that it has not passed on.
    command
        .current_dir(&settings.source)
        .env_remove("MAKEFLAGS");
    command
}

/// The rustc that the chosen cargo runs, which a word such as `+nightly` selects.
fn rustc(settings: &Settings, arguments: &[impl AsRef<str>]) -> Result<String> {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let (_, words) = cargo_words(settings);
    command.args(words.filter(|word| word.starts_with('+')));
    command.args(arguments.iter().map(AsRef::as_ref));
    run(command.current_dir(&settings.source), INSTALL_RUST)
}
