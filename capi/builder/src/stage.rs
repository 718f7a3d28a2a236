//! Laying out `include/` and `lib/` in the build folder.
//!
//! A stage that is up to date is left alone, with no call to cargo and no write. So `sudo make
//! install` needs no Rust, and leaves nothing in the build folder that belongs to root.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anyhow::Result;

use crate::{
    VERSION, capacities::definition, files, rust, seal, settings::Settings, toolchain::Toolchain,
};

/// All that goes into a stage, from the `capi` folder.
const SOURCES: [&str; 10] = [
    "../Cargo.toml",
    "../src",
    "Cargo.lock",
    "Cargo.toml",
    "archive",
    "build-script",
    "builder/src",
    "include",
    "packaging",
    "src",
];

pub fn update(settings: &Settings) -> Result<()> {
    let record = settings.build.join(format!("{}.built", settings.target));
    let mut lines = variables(settings);
    let recorded = fs::read_to_string(&record).unwrap_or_default();
    let is_recorded = |line: &String| recorded.lines().any(|old| old == line);
    // `sudo` drops the variables, so only other values call for a new build.
    if is_recorded(&digest(settings)?) && lines.iter().all(is_recorded) {
        return Ok(());
    }
    build(settings)?;
    lines.push(digest(settings)?);
    files::write(&record, lines.join("\n"))
}

/// A line for each variable that is set, of those that choose a Rust or its flags.
fn variables(settings: &Settings) -> Vec<String> {
    let for_target = rust::target_flags_variable(settings);
    let mut variables = settings.rust_variables.clone();
    variables.extend(rust::users_flags(settings).map(|flags| ("RUSTFLAGS", flags.join(" "))));
    for name in [&for_target, "CARGO_BUILD_RUSTFLAGS"] {
        variables.extend(env::var(name).map(|flags| (name, flags)));
    }
    let line = |(name, value)| format!("{name}={value:?}");
    variables.into_iter().map(line).collect()
}

/// The files of the stage that are installed.
pub fn contents(settings: &Settings) -> Result<Vec<PathBuf>> {
    let headers = files::below(&settings.stage.join("include"))?;
    Ok([headers, files::below(&settings.stage.join("lib"))?].concat())
}

/// A hash of the settings, the sources, and the stage that was made from them.
fn digest(settings: &Settings) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    (&settings.capacities, &settings.cross, &settings.cargo).hash(&mut hasher);
    let mut paths = contents(settings)?;
    for source in SOURCES {
        paths.extend(files::below(&settings.source.join(source))?);
    }
    for path in paths {
        files::read(&path)?.hash(&mut hasher);
    }
    Ok(hasher.finish().to_string())
}

fn build(settings: &Settings) -> Result<()> {
    if settings.is_probed {
        println!("plywise: building for the Rust target {}", settings.target);
    }
    let toolchain = Toolchain::find(settings)?;
    let archive = seal::archive(settings, &toolchain, &toolchain.build()?)?;
    let archive_name = match settings.target.ends_with("-msvc") {
        true => "plywise.lib",
        false => "libplywise.a",
    };
    let fields = [
        ("@VERSION@", VERSION),
        ("@TARGET@", &settings.target),
        ("@POINTER_BYTES@", &toolchain.pointer_bytes()?.to_string()),
        ("@ARCHIVE@", archive_name),
    ];

    let lib = settings.stage.join("lib");
    files::write(&lib.join(archive_name), archive)?;
    files::write(&settings.stage.join("include/plywise.h"), header(settings))?;
    for (folder, name) in [
        ("pkgconfig", "plywise.pc"),
        ("cmake/plywise", "plywise-config.cmake"),
        ("cmake/plywise", "plywise-config-version.cmake"),
    ] {
        let mut text = files::read_text(&settings.source.join("packaging").join(name))?;
        for (field, value) in fields {
            text = text.replace(field, value);
        }
        files::write(&lib.join(folder).join(name), text)?;
    }
    Ok(())
}

/// `plywise.h`, with this build's capacities.
pub fn header(settings: &Settings) -> String {
    let mut header = settings.header.clone();
    for (name, value) in &settings.capacities {
        let default = definition(&settings.header, name);
        header = header.replace(
            &format!("#define PLYWISE_{name} {default}"),
            &format!("#define PLYWISE_{name} {value}"),
        );
    }
    header
}
