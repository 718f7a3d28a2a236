//! The build script. `plywise.h` is the one source of the statuses and the default capacities, and
//! the build fails, on every target, where the Rust side does not fit its types or prototypes.

mod assertions;

use std::{env, fmt::Write, fs, path::Path};

const HEADER: &str = "include/plywise.h";

/// Each with the most that it may be.
const CAPACITIES: [(&str, u32); 6] = [
    ("POOL_MAX_NUMBER", 2_147_483_647),
    ("POOL_MAX_STEP", 100_000_000),
    ("POOL_TABLE_ENTRIES", 100_000_000),
    ("BALLS_MAX_TAKE", 65_535),
    ("BALLS_MAX_TAKES", 255),
    ("BALLS_TABLE_ROWS", 1_000_000_000),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={HEADER}");
    let header = fs::read_to_string(HEADER)?;
    let out = env::var("OUT_DIR")?;
    let write = |name: &str, code: String| fs::write(Path::new(&out).join(name), code);
    write("capacities.rs", capacities(&header))?;
    write("statuses.rs", statuses(&header))?;
    write("assertions.rs", assertions::of(&header))?;
    Ok(())
}

/// What follows `#define PLYWISE_{name}`.
fn definition<'a>(header: &'a str, name: &str) -> &'a str {
    let prefix = format!("#define PLYWISE_{name} ");
    let found = header.lines().find_map(|line| line.strip_prefix(&prefix));
    found.unwrap_or_else(|| panic!("{HEADER} lacks {prefix}"))
}

fn capacities(header: &str) -> String {
    let mut code = String::new();
    for (name, most) in CAPACITIES {
        println!("cargo::rerun-if-env-changed=PLYWISE_{name}");
        let text = env::var(format!("PLYWISE_{name}"));
        match text.as_deref().unwrap_or(definition(header, name)).parse() {
            Ok(value) if (1..=most).contains(&value) => {
                _ = writeln!(code, "pub const {name}: u32 = {value};");
            }
            _ => println!("cargo::error={name} must be from 1 to {most}"),
        }
    }
    code
}

/// From the lines `#define PLYWISE_NAME NUMBER /* text */` under `plywise_status`.
fn statuses(header: &str) -> String {
    let lines = header.lines();
    let lines = lines.skip_while(|line| !line.ends_with(" plywise_status;"));
    let (mut variants, mut texts) = (String::new(), String::new());
    for line in lines.skip(1).take_while(|line| !line.is_empty()) {
        let words: Vec<_> = line.split_whitespace().collect();
        let [_, name, number, "/*", text @ .., "*/"] = words.as_slice() else {
            panic!("not a status: {line}");
        };
        if *number != "0" {
            _ = writeln!(variants, "{} = {number},", rust_name(name));
        }
        _ = writeln!(texts, "{number} => c{:?}.as_ptr(),", text.join(" "));
    }
    format!("statuses!({{ {variants} }}, {{ {texts} }});")
}

/// `PoolGame` for `plywise_pool_game`.
fn rust_name(name: &str) -> String {
    let words = name.split('_').skip(1);
    words
        .map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase())
        .collect()
}
