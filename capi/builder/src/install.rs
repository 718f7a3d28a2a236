//! Copying a finished stage to its prefix, or into a tarball.

use std::{
    path::{Component, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{files, rust, settings::Settings, stage, toolchain::run};

/// How `plywise.pc` finds its prefix, wherever it is moved.
const RELATIVE_PREFIX: &str = "${pcfiledir}/../..";

/// Nothing is written to the prefix until the build has succeeded.
pub fn install(settings: &Settings) -> Result<()> {
    stage::update(settings)?;
    let destination = match &settings.destdir {
        Some(destdir) => destdir.join(without_root(&settings.prefix)),
        None => settings.prefix.clone(),
    };
    for staged in stage::contents(settings)? {
        let mut contents = files::read(&staged)?;
        // ".." does not lead back through a symbolic link.
        if staged.ends_with("plywise.pc") && destination.join("lib").is_symlink() {
            let prefix = settings.prefix.to_string_lossy();
            let package = String::from_utf8(contents)?;
            contents = package.replace(RELATIVE_PREFIX, &prefix).into();
        }
        let name = staged.strip_prefix(&settings.stage)?;
        files::write(&destination.join(name), contents)?;
    }
    Ok(())
}

/// Gives CMake what needs no build: the header, and the rustc to remember for a shorter `PATH`.
pub fn configure(settings: &Settings) -> Result<()> {
    print!("{}", rust::rustc_path(settings).display());
    let path = settings.prefix.join("include/plywise.h");
    files::write(&path, stage::header(settings))
}

/// Linux, macOS and Windows all come with `tar`.
pub fn pack(settings: &Settings) -> Result<()> {
    stage::update(settings)?;
    let stage = &settings.stage;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        let text = files::read(&settings.source.with_file_name(licence))?;
        files::write(&stage.join(licence), text)?;
    }
    let name = stage.file_name().context("STAGE must name a folder")?;
    let tarball = format!("{}.tar.gz", name.display());
    let mut tar = Command::new("tar");
    tar.current_dir(stage.parent().unwrap_or(stage));
    run(tar.args(["-czf", &tarball]).arg(name), "Install it.")?;
    println!("Packed {}", stage.with_file_name(tarball).display());
    Ok(())
}

fn without_root(path: &Path) -> PathBuf {
    let is_root = |part: &Component<'_>| matches!(part, Component::Prefix(_) | Component::RootDir);
    path.components().skip_while(is_root).collect()
}
