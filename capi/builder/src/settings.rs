//! What to build and where to put it, from `NAME=VALUE` arguments and the environment.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Error, Result, ensure};

use crate::{
    HOST, VERSION,
    capacities::{CAPACITIES, definition},
    files, probe,
};

const NAMES: [&str; 9] = [
    "PREFIX", "DESTDIR", "TARGET", "PROBE", "BUILD", "STAGE", "CROSS", "CARGO", "SOURCE",
];

/// Variables that cargo or rustup reads. They come from the environment under these very names.
const RUST_VARIABLES: [&str; 3] = ["RUSTC", "RUSTFLAGS", "RUSTUP_TOOLCHAIN"];

pub struct Settings {
    /// The `capi` folder.
    pub source: PathBuf,
    pub header: String,
    pub target: String,
    /// Whether the target was chosen for the user.
    pub is_probed: bool,
    pub capacities: BTreeMap<&'static str, u32>,
    /// The prefix of GNU binutils, to use in place of the tools that Rust ships.
    pub cross: Option<String>,
    /// The command, which may have arguments.
    pub cargo: String,
    /// The value of each of [`RUST_VARIABLES`] that is set, even if to nothing.
    pub rust_variables: BTreeMap<&'static str, String>,
    pub build: PathBuf,
    pub stage: PathBuf,
    pub prefix: PathBuf,
    pub destdir: Option<PathBuf>,
}

impl Settings {
    pub fn new(arguments: &[OsString]) -> Result<Self> {
        let mut given = Given::parse(arguments)?;
        let builder = Path::new(env!("CARGO_MANIFEST_DIR"));
        // Make names the folder, because a checkout may have moved since this was compiled.
        let compiled_in = builder.parent().unwrap_or(builder).to_owned();
        let source = given.path("SOURCE")?.unwrap_or(compiled_in);
        let header = files::read_text(&source.join("include/plywise.h"))?;
        let probed = given
            .path("PROBE")?
            .map(|object| probe::target_of_object(&object))
            .transpose()?;
        let is_probed = probed.is_some();
        let target = probed
            .or(given.take("TARGET"))
            .unwrap_or_else(|| HOST.to_owned());
        let default_build = source.with_file_name("target").join("capi");
        let build = given.path("BUILD")?.unwrap_or(default_build);
        let default_stage = build.join(format!("plywise-{VERSION}-{target}"));
        Ok(Self {
            capacities: capacities(&mut given, &header, &target)?,
            cross: given.take("CROSS"),
            cargo: given.take("CARGO").unwrap_or_else(|| "cargo".to_owned()),
            rust_variables: RUST_VARIABLES
                .into_iter()
                .filter_map(|name| given.0.remove_entry(name))
                .collect(),
            stage: given.path("STAGE")?.unwrap_or(default_stage),
            prefix: given.path("PREFIX")?.unwrap_or_else(|| "/usr/local".into()),
            destdir: given.path("DESTDIR")?,
            source,
            header,
            target,
            is_probed,
            build,
        })
    }

    pub fn is_bare_metal(&self) -> bool {
        self.target.contains("-none")
    }
}

/// The settings that the caller gave. An empty one counts as not given.
struct Given(BTreeMap<&'static str, String>);

impl Given {
    fn parse(arguments: &[OsString]) -> Result<Self> {
        let capacities = CAPACITIES.map(|capacity| capacity.name);
        let names = || NAMES.into_iter().chain(capacities);
        let mut given = BTreeMap::new();
        for name in names() {
            if let Some(value) = env::var_os(format!("PLYWISE_{name}")) {
                given.insert(name, text(&value)?.to_owned());
            }
        }
        for name in RUST_VARIABLES {
            if let Some(value) = env::var_os(name) {
                given.insert(name, text(&value)?.to_owned());
            }
        }
        for argument in arguments {
            let unknown = || format!("{argument:?} is not a setting; --help lists them");
            let (name, value) = text(argument)?.split_once('=').with_context(unknown)?;
            let mut known = names().chain(RUST_VARIABLES);
            let name = known.find(|&known| known == name.trim_start_matches("PLYWISE_"));
            given.insert(name.with_context(unknown)?, value.to_owned());
        }
        Ok(Self(given))
    }

    fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name).filter(|value| !value.is_empty())
    }

    /// Not every shell expands `~` after an equals sign.
    fn path(&mut self, name: &str) -> Result<Option<PathBuf>> {
        let Some(text) = self.take(name) else {
            return Ok(None);
        };
        let path = match (text.strip_prefix("~/"), env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => text.into(),
        };
        Ok(Some(path::absolute(path)?))
    }
}

fn text(value: &OsString) -> Result<&str> {
    let refusal = || format!("{value:?} is not valid Unicode");
    value.to_str().with_context(refusal)
}

fn capacities(
    given: &mut Given,
    header: &str,
    target: &str,
) -> Result<BTreeMap<&'static str, u32>> {
    let mut values = BTreeMap::new();
    for capacity in CAPACITIES {
        let name = capacity.name;
        let default = match (name, target) {
            // The judge's table is larger than a 16-bit object can be.
            ("POOL_TABLE_ENTRIES", "avr-none") => "100",
            _ => definition(header, name),
        };
        let text = given.take(name).unwrap_or_else(|| default.to_owned());
        values.insert(name, capacity.parse(&text).map_err(Error::msg)?);
    }
    if target == "avr-none" {
        check_for_16_bits(&values)?;
    }
    Ok(values)
}

/// The compiler would refuse these too, but in pages of errors.
fn check_for_16_bits(capacities: &BTreeMap<&str, u32>) -> Result<()> {
    let is_wide = capacities["POOL_MAX_NUMBER"] > 32_767;
    let pair_bits = if is_wide { 64 } else { 32 };
    for (name, bits_each) in [
        ("POOL_MAX_NUMBER", 1),
        ("POOL_MAX_STEP", pair_bits),
        ("POOL_TABLE_ENTRIES", pair_bits),
        ("BALLS_MAX_TAKE", 8),
        ("BALLS_TABLE_ROWS", 8),
    ] {
        ensure!(
            u64::from(capacities[name]) * bits_each / 8 < 32_768,
            "{name} makes an object of over 32 KiB, which AVR cannot hold. Make it smaller."
        );
    }
    Ok(())
}
