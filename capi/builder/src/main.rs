//! Builds `libplywise.a` and installs it with its header and packages. Make and CMake only call this.
//!
//! [`stage`] has cargo build an archive, [`seal`]s it, and lays out `include/` and `lib/` in the
//! build folder. [`install`] copies that tree. [`probe`] reads a C compiler's processor,
//! and [`target`] chooses the Rust target for that. [`rust`] chooses the cargo and the rustc.

#[path = "../../build-script/capacities.rs"]
mod capacities;
mod files;
mod install;
mod probe;
mod rust;
mod seal;
mod settings;
mod stage;
mod target;
mod toolchain;

use std::{env, ffi::OsString, process::ExitCode};

use anyhow::{Result, bail};

use settings::Settings;

const HOST: &str = env!("HOST");
const VERSION: &str = env!("CARGO_PKG_VERSION");

const USAGE: &str = "\
Usage:
  plywise-builder install [NAME=VALUE..]     build, and install into PREFIX
  plywise-builder stage [NAME=VALUE..]       only build, into BUILD
  plywise-builder dist [NAME=VALUE..]        build, and pack a tarball
  plywise-builder configure [NAME=VALUE..]   for CMake: write the header, and print rustc's path

NAME is PREFIX, DESTDIR, TARGET, BUILD, STAGE, CROSS, CARGO, or a capacity of plywise.h such as
POOL_MAX_NUMBER. Each may also come from the environment, as PLYWISE_NAME. So may RUSTC,
RUSTFLAGS and RUSTUP_TOOLCHAIN, under their own names. In place of TARGET, CMake gives PROBE, the
object that it made of probe.c.";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    if let Err(error) = run(&arguments) {
        eprintln!("plywise: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(arguments: &[OsString]) -> Result<()> {
    let command = arguments.first().and_then(|command| command.to_str());
    match (command, arguments.get(1..).unwrap_or_default()) {
        (Some("stage"), settings) => stage::update(&Settings::new(settings)?)?,
        (Some("install"), settings) => install::install(&Settings::new(settings)?)?,
        (Some("dist"), settings) => install::pack(&Settings::new(settings)?)?,
        (Some("configure"), settings) => install::configure(&Settings::new(settings)?)?,
        (Some("help" | "--help" | "-h"), _) => println!("{USAGE}"),
        _ => bail!("expected one of these commands.\n{USAGE}"),
    }
    Ok(())
}
