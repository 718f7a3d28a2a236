//! `--output` and `--save` write where a shell would, and lose nothing.
#![cfg(unix)]

use std::{
    env, fs,
    io::{self, Write},
    os::unix::{fs::MetadataExt, process::CommandExt},
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{Run, assert_has, finish, output};

const EXPORT: &str = "./plywise export balls --takes 1,2 --output";
const CHECK: &str = "./plywise check balls --seed 1 --timeout 1000000 --save";

/// The user and the group that most systems call "nobody".
const NOBODY: u32 = 65_534;

/// A folder with a copy of the command, in which scripts run.
struct Scratch {
    folder: TempDir,
    /// Who runs them, if that is not whoever runs the tests.
    user: Option<u32>,
}

impl Scratch {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut copy = Command::new("sh");
        copy.args(["-c", r#"cp "$0" plywise && chmod 777 . plywise"#]);
        copy.arg(env!("CARGO_BIN_EXE_plywise")).current_dir(&folder);
        assert!(copy.status().unwrap().success());
        Self { folder, user: None }
    }

    /// For a test of permissions, since root may write anything.
    fn for_an_ordinary_user() -> Option<Self> {
        let mut scratch = Self::new();
        if scratch.folder.path().metadata().unwrap().uid() == 0 {
            scratch.user = Some(NOBODY);
        }
        let tried = scratch.shell("./plywise --version").output();
        if tried.is_ok_and(|tried| tried.status.success()) {
            return Some(scratch);
        }
        // CI sets this. The test harness would hide what `eprintln!` says.
        assert!(env::var_os("PLYWISE_SKIP_NO_TEST").is_none());
        let note = "skipped a test of permissions: no ordinary user can run the command here";
        _ = writeln!(io::stderr(), "{note}");
        None
    }

    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(&self.folder);
        shell.env("TMPDIR", ".");
        if let Some(user) = self.user {
            shell.uid(user).gid(user);
        }
        shell.stdout(Stdio::piped()).stderr(Stdio::piped());
        shell
    }

    fn run(&self, script: &str) -> Run {
        finish(self.shell(script).spawn().unwrap())
    }

    fn facts(&self, name: &str) -> fs::Metadata {
        self.folder.path().join(name).metadata().unwrap()
    }

    #[track_caller]
    fn succeeds(&self, script: &str) -> String {
        let run = self.run(script);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{script}");
        run.out
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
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
fn it_writes_through_links_and_pipes() {
    let scratch = Scratch::new();
    for (before, name) in [
        (":", "file"),
        ("yes old | head -n 9999 > file", "file"),
        ("echo old > file; ln -s file link", "link"),
        ("ln -s file link", "link"),
        (
            "ln -s ../link folder/first; ln -s file link",
            "folder/first",
        ),
        ("echo old > file; ln file link", "link"),
        ("mkfifo link; cat link > file & :", "link"),
    ] {
        scratch.succeeds(&format!("mkdir folder; {before}; {EXPORT} {name} && wait"));
        assert_eq!(scratch.read("file"), header(), "{before}");
        scratch.succeeds("rm -rf folder file link");
        assert_eq!(scratch.succeeds("ls -A"), "plywise\n");
    }
    scratch.succeeds(&format!("({EXPORT} /dev/fd/3; echo z >&3) 3>> open"));
    assert_eq!(scratch.read("open"), header() + "z\n");
}

#[test]
fn an_old_file_is_replaced_with_its_mode_and_a_new_one_has_the_umasks() {
    let scratch = Scratch::new();
    scratch.succeeds("echo old > old; chmod 604 old; ln -s old link");
    let old = scratch.facts("old");
    scratch.succeeds(&format!("umask 027; {EXPORT} link; {EXPORT} new"));
    assert_ne!(scratch.facts("old").ino(), old.ino());
    assert_eq!(scratch.facts("old").mode(), old.mode());
    assert_eq!(scratch.facts("new").mode() & 0o777, 0o640);
}

/// The limit on file sizes fails the first write, or ends the command there with a signal.
#[test]
fn a_failed_or_interrupted_write_leaves_things_as_they_were() {
    let scratch = Scratch::new();
    scratch.succeeds("echo old > file; ln -s file link; ln -s new dangling");
    scratch.succeeds("echo old > shared; ln shared hard");
    let names = scratch.succeeds("ls -A");
    for name in ["file", "link", "new", "dangling", "shared"] {
        let limited = format!("ulimit -c 0; ulimit -f 1; {EXPORT} {name}; exit $?");
        assert_ne!(scratch.run(&limited).status, 0, "{name}");
        let failed = scratch.run(&format!("trap '' XFSZ; {limited}"));
        assert_eq!(failed.status, 1, "{name}");
        assert_has(&failed.err, &[&format!("{name}: cannot write")]);
        assert_eq!(scratch.succeeds("cat file shared"), "old\nold\n", "{name}");
        assert_eq!(scratch.succeeds("ls -A"), names, "{name}");
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_file_is_synced_and_a_failed_sync_leaves_things_as_they_were() {
    let scratch = Scratch::new();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fsync.c");
    fs::copy(source, scratch.folder.path().join("fsync.c")).unwrap();
    scratch.succeeds("cc -Wall -Wextra -Werror -shared -fPIC fsync.c -o fsync.so");
    scratch.succeeds("echo old > file; echo old > shared; ln shared hard; mkfifo pipe");
    let export = format!("LD_PRELOAD=./fsync.so {EXPORT}");

    let names = scratch.succeeds("ls -A");
    for name in ["file", "new", "shared"] {
        let failed = scratch.run(&format!("FULL_FROM=1 {export} {name}"));
        assert_eq!(failed.status, 1, "{name}");
        assert_has(&failed.err, &[&format!("{name}: cannot write"), "uota"]);
        assert_eq!(scratch.succeeds("cat file shared"), "old\nold\n", "{name}");
        assert_eq!(scratch.succeeds("ls -A"), names, "{name}");
    }
    assert_eq!(
        scratch.run(&format!("FULL_FROM=2 {export} shared")).status,
        1
    );

    // A file that is written in place has a draft first.
    for (name, syncs) in [
        ("file", 1),
        ("shared", 2),
        ("log > log", 1),
        ("/dev/null", 0),
        ("pipe & cat pipe; wait", 0),
    ] {
        let run = scratch.run(&format!("{export} {name}"));
        let log = format!("synced {}\n", header().len()).repeat(syncs);
        assert_eq!((run.status, run.err), (0, log), "{name}");
    }
}

#[test]
fn a_name_for_a_missing_folder_makes_no_file() {
    let scratch = Scratch::new();
    scratch.succeeds("ln -s new dangling; ln -s new/. link");
    for name in ["new/.", "new/", "new/./", "new/..", "dangling/.", "link"] {
        let run = scratch.run(&format!("{EXPORT} {name}"));
        assert_eq!(run.status, 1, "{name}");
        assert_has(&run.err, &[&format!("{name}: cannot write")]);
        assert_eq!(scratch.succeeds("ls -A"), "dangling\nlink\nplywise\n");
    }
}

#[test]
fn a_files_permissions_decide_and_not_its_folders() {
    let Some(scratch) = Scratch::for_an_ordinary_user() else {
        return;
    };
    scratch.succeeds("echo old > file; chmod 444 file");
    for script in [format!("{EXPORT} file"), format!("{CHECK} file -- echo 0")] {
        let run = scratch.run(&script);
        assert_eq!(run.status, 1, "{script}");
        assert_has(&run.err, &["file: cannot write"]);
        assert_eq!(scratch.read("file"), "old\n", "{script}");
    }
    scratch.succeeds("mkdir folder; echo old > folder/file; chmod 555 folder");
    scratch.succeeds(&format!("{EXPORT} folder/file; chmod 755 folder"));
    assert_eq!(scratch.read("folder/file"), header());
}

/// If root runs the tests, the file is another user's.
#[test]
fn a_file_keeps_its_owner() {
    let Some(mut scratch) = Scratch::for_an_ordinary_user() else {
        return;
    };
    scratch.succeeds("echo old > file");
    let owners = |file: fs::Metadata| (file.uid(), file.gid());
    let before = owners(scratch.facts("file"));
    scratch.user = None;
    scratch.succeeds(&format!("{EXPORT} file"));
    assert_eq!(scratch.read("file"), header());
    assert_eq!(owners(scratch.facts("file")), before);
}

#[test]
fn no_command_writes_over_its_own_input_or_program() {
    const CASES: &str = "1\n1 1 2\n2\n";
    let scratch = Scratch::new();
    scratch.succeeds(&format!(
        "printf '{CASES}' > cases; ln cases hard; ln -s cases soft"
    ));
    scratch.succeeds("mkdir bin; ln cases bin/solution; chmod +x cases");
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
