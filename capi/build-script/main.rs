//! The build script. `plywise.h` is the one source of the statuses and the default capacities, and
//! the build fails, on every target, where the Rust side does not fit its types or prototypes.

mod assertions;
mod capacities;

use std::{env, fmt::Write, fs, path::Path};

use capacities::{CAPACITIES, definition};

const HEADER: &str = "include/plywise.h";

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

fn capacities(header: &str) -> String {
    let mut code = format!("const ABI: u32 = {};\n", definition(header, "ABI_"));
    for capacity in CAPACITIES {
        let name = capacity.name;
        println!("cargo::rerun-if-env-changed=PLYWISE_{name}");
        let text = env::var(format!("PLYWISE_{name}"));
        match capacity.parse(text.as_deref().unwrap_or(definition(header, name))) {
            Ok(value) => _ = writeln!(code, "pub const {name}: u32 = {value};"),
            Err(advice) => println!("cargo::error={advice}"),
        }
    }
    code
}

/// Makes the statuses from the lines `#define PLYWISE_NAME NUMBER /* text */` under `plywise_status`.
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
