//! The `plywise` command, through its real binary.

mod analyze;
mod check;
mod doubts;
mod export;
mod flags;
mod forms;
mod generate;
mod headers;
mod pages;
mod pattern;
mod play;
mod processes;
mod refusals;
mod saving;
mod solve;
mod strict;
mod table;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.args(arguments.split_whitespace());
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().expect("no signal ends it"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // It may stop reading early.
        scope.spawn(move || stdin.write_all(input));
        finish(child)
    })
}

/// What a run that must succeed prints.
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, &input);
    let shown: Vec<u8> = input.as_ref().iter().copied().take(300).collect();
    assert_eq!(
        (run.status, run.err.as_str()),
        (0, ""),
        "{arguments} < {}",
        shown.escape_ascii()
    );
    run.out
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
