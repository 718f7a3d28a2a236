//! Real C programs against the static library. They need only the system's C compiler.
#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn run(command: &mut Command) -> String {
    let output = command.current_dir(ROOT).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}\n{out}{err}");
    out
}

fn compile_and_run(source: &str) -> String {
    let build = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let cargo = [
        "build",
        "--release",
        "--manifest-path=capi/Cargo.toml",
        "--package",
        "plywise-capi",
        "--target-dir",
    ];
    run(Command::new(env!("CARGO")).args(cargo).arg(build));

    let program = build.join(Path::new(source).file_stem().unwrap());
    run(Command::new(env::var_os("CC").unwrap_or("cc".into()))
        .args([
            "-std=c99",
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Werror",
            "-DEXPORTED",
            "-Icapi/include",
            source,
        ])
        .arg("-I")
        .arg(build)
        .arg(build.join("release/libplywise_capi.a"))
        .arg("-o")
        .arg(&program));
    run(&mut Command::new(program))
}

#[test]
fn the_manuals_c_example_is_the_one_that_runs() {
    let read = |path| fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    assert!(
        read("README.md").contains(&read("capi/example.c")),
        "copy capi/example.c into README.md again"
    );
    assert_eq!(compile_and_run("capi/example.c"), "take 2 to win\n");
}

#[test]
#[cfg(feature = "cli")]
fn a_c_program_uses_every_name_of_the_archive_and_of_exported_headers() {
    for (name, game) in [
        ("toy", "balls --takes 1,2,3 --max-pile 21"),
        ("deck", "pool --min-step 1 --max-step 2 --numbers 1,2,3,5"),
    ] {
        let header = format!("{}/{name}.h", env!("CARGO_TARGET_TMPDIR"));
        let mut export = Command::new(env!("CARGO_BIN_EXE_plywise"));
        run(export
            .arg("export")
            .args(game.split(' '))
            .args(["--name", name, "--output", &header]));
    }
    assert_eq!(compile_and_run("tests/released/main.c"), "0 failures\n");
}

#[test]
fn the_c_library_has_the_crates_version() {
    let read = |path| fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    let version = format!("\nversion = \"{}\"\n", env!("CARGO_PKG_VERSION"));
    assert!(
        read("capi/Cargo.toml").contains(&version),
        "give capi/Cargo.toml the same version"
    );
}
