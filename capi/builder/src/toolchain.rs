//! Running cargo, rustc, and the tools that Rust ships.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};

use crate::{HOST, files, rust, settings::Settings};

const INSTALL_RUST: &str = "Install Rust with rustup, and put it on the path.";
/// An Arm firmware's start-up code may make unaligned access a fault, with no compiler flag to show it.
const STRICT_ALIGNMENT: &str = "-Ctarget-feature=+strict-align";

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
        let (profile, opt_level) = match self.settings.is_bare_metal() {
            true => ("firmware", "opt-level='s'"),
            false => ("release", "opt-level=3"),
        };
        let mut cargo = rust::cargo(self.settings);
        cargo.args(["build", "--quiet", "--locked", "--package", "plywise-capi"]);
        cargo.args(["--profile", profile, "--target", target]);
        cargo.arg("--target-dir").arg(build);
        fix_profile(&mut cargo, profile, opt_level);
        for (name, value) in &self.settings.capacities {
            cargo.env(format!("PLYWISE_{name}"), value.to_string());
        }
        self.add_flags(&mut cargo)?;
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

    /// Adds the target's flags to the user's. Cargo takes flags from only one place, so they must go
    /// where the user's are.
    fn add_flags(&self, cargo: &mut Command) -> Result<()> {
        let (flags, users) = (self.target_flags()?, rust::users_flags(self.settings));
        let variable = rust::target_flags_variable(self.settings);
        let for_target = env::var(&variable).unwrap_or_default();
        if users.is_none() && flags == [STRICT_ALIGNMENT] {
            // Cargo joins this variable with the target's flags in its configuration files.
            cargo.env(variable, format!("{STRICT_ALIGNMENT} {for_target}"));
        } else if !flags.is_empty() {
            // A sysroot's path may have spaces, which only this variable can hold.
            let users = users.unwrap_or_else(|| rust::split_flags(&for_target));
            cargo.env(
                "CARGO_ENCODED_RUSTFLAGS",
                [flags, users].concat().join("\x1F"),
            );
        }
        Ok(())
    }

    /// The flags that rustc needs for the target, or else how to install that.
    fn target_flags(&self) -> Result<Vec<String>> {
        let target = &self.settings.target;
        let mut flags = Vec::new();
        if !has_core(&self.sysroot, target) {
            let built = self.built_sysroot()?;
            if !has_core(&built, target) {
                let remedy = self.command_to_add_target();
                bail!("the Rust target {target} is not installed. Run: {remedy}");
            }
            flags.push(format!("--sysroot={}", built.display()));
        }
        if target == "avr-none" {
            flags.push("-Ctarget-cpu=atmega328p".to_owned());
        }
        let is_arm = target.starts_with("thumb") || target.starts_with("arm");
        // The flag is not stable, so the processors that are always strict go without it.
        let is_strict = target.starts_with("thumbv6m") || target.starts_with("thumbv8m.base");
        if is_arm && !is_strict && self.settings.is_bare_metal() {
            flags.push(STRICT_ALIGNMENT.to_owned());
        }
        Ok(flags)
    }

    /// The command names this Rust, because the shell that it is pasted into may find another.
    fn command_to_add_target(&self) -> String {
        let Settings { target, source, .. } = self.settings;
        if target == "avr-none" {
            let rustc = quoted(&self.sysroot.join("bin/rustc"));
            let script = quoted(&source.join("build-core"));
            return format!("RUSTC={rustc} {script} {target}");
        }
        let mut command = format!("rustup target add {target}");
        if let (Some(folder), Some(name)) = (self.sysroot.parent(), self.sysroot.file_name())
            && folder.ends_with("toolchains")
        {
            command += &format!(" --toolchain {}", name.display());
        }
        command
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

/// Sets all that sealing and the proofs rest on. Cargo's command line outranks the user's variables
/// and configuration files, which a profile in `Cargo.toml` does not.
fn fix_profile(cargo: &mut Command, profile: &str, opt_level: &str) {
    cargo.env("CARGO_INCREMENTAL", "0");
    let mut set = |setting: &str| {
        cargo.args(["--config", &format!("profile.{profile}.{setting}")]);
    };
    set("lto=true");
    set("panic='abort'");
    for setting in [
        opt_level,
        "codegen-units=1",
        "overflow-checks=false",
        "debug-assertions=false",
        "debug=false",
    ] {
        set(setting);
        // A profile may have other values for all dependencies, or for one package.
        for package in ["*", "heapless", "plywise", "plywise-capi", "plywise-ffi"] {
            set(&format!("package.'{package}'.{setting}"));
        }
    }
}

/// A path as one word of a POSIX shell.
fn quoted(path: &Path) -> String {
    format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"))
}

fn has_core(sysroot: &Path, target: &str) -> bool {
    let libraries = files::below(&sysroot.join("lib/rustlib").join(target).join("lib"));
    let mut names = libraries
        .iter()
        .flatten()
        .filter_map(|path| path.file_name());
    names.any(|name| name.to_string_lossy().starts_with("libcore-"))
}

/// What the chosen rustc prints.
fn rustc(settings: &Settings, arguments: &[impl AsRef<str>]) -> Result<String> {
    let arguments = arguments.iter().map(AsRef::as_ref);
    run(rust::rustc(settings).args(arguments), INSTALL_RUST)
}
