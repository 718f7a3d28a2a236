//! `--output` and `--save` write where a shell would, and lose nothing.
#![cfg(unix)]

use std::{
    fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{Run, assert_has, finish, output};

const EXPORT: &str = "./plywise export balls --takes 1,2 --output";
const CHECK: &str = "./plywise check balls --seed 1 --timeout 1000000 --save";

/// A folder with a copy of the command, so that an ordinary user can run it there.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut copy = Command::new("sh");
        copy.args(["-c", r#"cp "$0" plywise && chmod 777 . plywise"#]);
        copy.arg(env!("CARGO_BIN_EXE_plywise")).current_dir(&folder);
        assert!(copy.status().unwrap().success());
        Self(folder)
    }

    /// Runs a script as an ordinary user, since root may write anything.
    fn run(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(&self.0);
        shell.env("TMPDIR", ".");
        if self.0.path().metadata().unwrap().uid() == 0 {
            shell.uid(65_534).gid(65_534);
        }
        finish(
            shell
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    #[track_caller]
    fn succeeds(&self, script: &str) -> String {
        let run = self.run(script);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{script}");
        run.out
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn header() -> String {
    output("export balls --takes 1,2", "")
}

/// The links are the test's own, so that a fault cannot replace the machine's.
#[test]
fn a_name_for_an_own_stream_keeps_what_that_holds() {
    let scratch = Scratch::new();
    scratch.succeeds("ln -s /dev/fd/1 out && ln -s /dev/fd/2 errors");
    scratch.succeeds(&format!("echo earlier > log; {EXPORT} out >> log"));
    assert_eq!(scratch.read("log"), format!("earlier\n{}", header()));
    scratch.succeeds(&format!("(echo a >&2; {EXPORT} errors; echo z >&2) 2> log"));
    assert_eq!(scratch.read("log"), format!("a\n{}z\n", header()));
    assert_eq!(scratch.succeeds(&format!("{EXPORT} out")), header());

    assert_eq!(
        scratch.run(&format!("{CHECK} out -- echo 0 > log")).status,
        1
    );
    let log = scratch.read("log");
    let (input, _) = log.split_once("Wrong answer").unwrap();
    assert_eq!(output("solve balls --strict", input).len(), 10, "{log}");
}

#[test]
fn it_writes_through_links_and_pipes_and_in_a_folder_that_is_read_only() {
    let scratch = Scratch::new();
    for (before, name) in [
        (":", "file"),
        ("yes old | head -n 9999 > file", "file"),
        ("echo old > file; ln -s file link", "link"),
        ("ln -s file link", "link"),
        ("echo old > file; ln file link", "link"),
        ("mkfifo link; cat link > file & :", "link"),
        (
            "echo old > folder/file; ln folder/file .; chmod 555 folder",
            "folder/file",
        ),
    ] {
        let script = format!("mkdir folder; {before}; {EXPORT} {name} && wait");
        scratch.succeeds(&script);
        assert_eq!(scratch.read("file"), header(), "{before}");
        scratch.succeeds("chmod 755 folder; rm -rf folder file link");
        assert_eq!(scratch.succeeds("ls -A"), "plywise\n");
    }
}

#[test]
fn a_refusal_or_a_failed_write_leaves_the_old_file_whole() {
    let scratch = Scratch::new();
    for script in [
        format!("chmod 444 file; {EXPORT} file"),
        format!("chmod 444 file; {CHECK} file -- echo 0"),
        format!("trap '' XFSZ; ulimit -f 1; {EXPORT} file"),
    ] {
        let run = scratch.run(&format!("rm -f file; echo old > file; {script}"));
        assert_eq!(run.status, 1, "{script}");
        assert_has(&run.err, &["file: cannot write"]);
        assert_eq!(scratch.read("file"), "old\n", "{script}");
    }
}

#[test]
fn no_command_writes_over_its_own_input_or_program() {
    const CASES: &str = "1\n1 1 2\n2\n";
    let scratch = Scratch::new();
    scratch.succeeds(&format!(
        "printf '{CASES}' > cases; ln cases hard; ln -s cases soft"
    ));
    scratch.succeeds("mkdir bin; ln cases bin/solution");
    for (arguments, role) in [
        ("export pool --from cases --output ./cases", "the input"),
        ("export pool --from cases --output hard", "the input"),
        ("export pool --from soft --output cases", "the input"),
        ("export pool --from - --output soft", "the input"),
        ("check pool --save cases -- ./cases", "the program"),
        ("check pool --save cases -- solution", "the program"),
        (
            "check pool --save ./cases -- sh cases",
            "a file of the program",
        ),
    ] {
        let run = scratch.run(&format!("PATH=bin ./plywise {arguments} < cases"));
        assert_eq!(run.status, 2, "{arguments}");
        assert_has(&run.err, &[&format!("would overwrite {role},")]);
        for name in ["cases", "hard"] {
            assert_eq!(scratch.read(name), CASES);
        }
    }
}
