//! `plywise check`: its verdicts. `processes.rs` has what it does to processes.
//!
//! No test here depends on how fast the machine is.
#![cfg(unix)]

use std::{fs, path::Path, process::Command};

use crate::{Run, assert_has, command, finish, output, run};

/// Without this, a right program would run out of time on a machine that is slow enough.
pub const NO_TIME_LIMIT: &str = "--timeout 1000000";

/// Shrinking stops when its time runs out, and says so. Only one that ended is held to a result.
#[track_caller]
fn is_fully_shrunk(report: &str) -> bool {
    let has_ended = report.contains("as small as could be");
    assert!(
        has_ended || report.contains("allowed for making it smaller"),
        "{report}"
    );
    has_ended
}

fn compile(game: &str, folder: &Path) -> String {
    let program = folder.join(game);
    let source = format!("{}/tests/solutions/{game}.c", env!("CARGO_MANIFEST_DIR"));
    let flags = ["-O2", "-Wall", "-Wextra", "-Werror", &source, "-o"];
    assert!(
        Command::new("cc")
            .args(flags)
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    program.display().to_string()
}

fn check_script(options: &str, script: &str) -> Run {
    let mut check = command(&format!("check balls --seed 1 {options} -- sh -c"));
    finish(check.arg(script).spawn().unwrap())
}

#[test]
fn a_right_solution_passes_and_each_usual_mistake_is_found_and_shrunk() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("saved").display().to_string();
    // Each with the most numbers that its shrunk input may hold.
    let pool = [
        ("gap-leaks", 5),
        ("may-pass", 7),
        ("largest-step-left-out", 6),
        ("not-cleared", 10),
        ("sign-dropped", 6),
        ("copies-cancel", 7),
    ];
    let balls = [
        ("both-even-loses", 8),
        ("first-take-is-smallest", 8),
        ("last-ball-stays", 8),
        ("pile-999-left-out", 8),
    ];
    for (game, mistakes) in [("pool", &pool[..]), ("balls", &balls)] {
        let program = compile(game, folder.path());
        let passed = output(
            &format!("check {game} --seed 1 --rounds 60 {NO_TIME_LIMIT} -- {program}"),
            "",
        );
        assert_has(&passed, &["Passed", "60 inputs"]);
        for (mistake, most) in mistakes {
            let found = run(
                &format!(
                    "check {game} --seed 1 --rounds 500 {NO_TIME_LIMIT} --save {saved} -- {program} {mistake}"
                ),
                "",
            );
            assert_eq!((found.status, found.err.as_str()), (1, ""), "{mistake}");
            let right = output(&format!("solve {game} --strict {saved}"), "");
            assert_has(&found.out, &["Wrong answer"]);
            if !is_fully_shrunk(&found.out) {
                continue;
            }
            let text = fs::read_to_string(&saved).unwrap();
            assert!(
                text.split_whitespace().count() <= *most,
                "{mistake}: {text}"
            );
            assert_has(
                &found.out,
                &[text.lines().last().unwrap(), right.lines().last().unwrap()],
            );
            let (_, advice) = found.out.split_once("\n  plywise ").unwrap();
            assert_has(
                &output(advice.lines().next().unwrap(), ""),
                &["the player to move"],
            );
        }
    }
}

#[test]
fn each_trouble_is_named_and_gets_no_lesson_on_the_game() {
    let right = format!("{} solve balls", env!("CARGO_BIN_EXE_plywise"));
    for (script, parts) in [
        ("echo oops >&2; kill -SEGV $$", ["Crash", "SIGSEGV", "oops"]),
        (
            &format!("{right}; exit 3"),
            ["Crash", "status: 3", "must also end"],
        ),
        ("sleep 1000000", ["Time-out", "0.2 s", "ran out of time"]),
        (
            "head -c 2000000 /dev/zero | tr '\\0' '\\33'",
            ["far too much", "\\u{1b}", "..."],
        ),
        (
            "cat >/dev/null",
            ["Wrong answer", "printed nothing", "(nothing)"],
        ),
        (
            &format!("{right}; echo done"),
            ["Wrong answer", "other text", "\"done\""],
        ),
        (
            &format!("echo Enter:; {right}"),
            ["Wrong answer", "other text", "\"Enter:\""],
        ),
        (
            &format!("{right} | tr -d ' '"),
            ["Wrong answer", "other text", "with spaces between"],
        ),
        (
            &format!("{right} | cut -c 1-5"),
            ["Wrong answer", "3 answers, not 5", "five of"],
        ),
        (
            "echo 0 0 0 0 0",
            ["Wrong answer", "never read its input", "in.txt"],
        ),
        (
            "echo Could not find Main >&2; exit 1",
            ["Crash", "before it had read any", "find Main"],
        ),
        (
            "echo RecursionError >&2; exit 1",
            ["Crash", "ran out of stack", "recursion"],
        ),
        (
            "echo java.lang.OutOfMemoryError >&2; exit 1",
            ["Out of memory", "ran out of memory", "java"],
        ),
    ] {
        let timeout = if script == "sleep 1000000" {
            "--timeout 0.2"
        } else {
            NO_TIME_LIMIT
        };
        let run = check_script(timeout, script);
        assert_eq!(run.status, 1, "{script}");
        assert_has(&run.out, &parts);
        assert!(!run.out.contains("plywise analyze"), "{script}");
    }
    assert_eq!(
        check_script(
            &format!("--rounds 3 {NO_TIME_LIMIT}"),
            &format!("{right} | sed 's/$/  \\r/'")
        )
        .status,
        0
    );
    assert_has(&check_script(NO_TIME_LIMIT, "yes").out, &["far too much"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_opens_its_input_by_name_still_counts_as_reading_it() {
    let script = format!(
        "{} solve balls /dev/stdin | tr - +",
        env!("CARGO_BIN_EXE_plywise")
    );
    assert_has(
        &check_script(NO_TIME_LIMIT, &script).out,
        &["plywise analyze balls"],
    );
}

#[test]
fn a_program_that_cannot_start_exits_with_2_and_gets_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "solution",
        "solution.cpp",
        "solution.py",
        "marked",
        "damaged",
    ] {
        let text: &[u8] = if name == "damaged" {
            b"\x7FELF\0\xFF"
        } else {
            b"text"
        };
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut chmod = Command::new("chmod");
    chmod.args(["+x", "marked", "damaged"]).current_dir(&folder);
    assert!(chmod.status().unwrap().success());
    for (program, hint) in [
        ("./no-such-program", "No such file"),
        ("solution", "-- ./solution"),
        ("./solution.cpp", "source code\nCompile it"),
        ("solution.py", "-- python3"),
        ("./marked", "name its interpreter"),
        ("./damaged", "name its interpreter"),
        ("python3 solution.py", "Leave out the quotes"),
    ] {
        let mut check = command(&format!("check pool {NO_TIME_LIMIT} --"));
        let run = finish(check.arg(program).current_dir(&folder).spawn().unwrap());
        assert_eq!(run.status, 2);
        assert_has(&run.err, &["cannot start", program, hint]);
    }
}

#[test]
fn memory_and_stack_are_measured_and_limited() {
    let folder = tempfile::tempdir().unwrap();
    let program = compile("greedy", folder.path());
    let right = format!("{} solve pool", env!("CARGO_BIN_EXE_plywise"));
    let check = |options: &str, script: String| {
        let mut check = command(&format!(
            "check pool --seed 1 --rounds 1 {NO_TIME_LIMIT} {options} -- sh -c"
        ));
        finish(check.arg(script).spawn().unwrap())
    };
    // It ends at once, or it stays as a child of the shell, which is never waited for.
    for script in [
        format!("{program} 60; {right}"),
        format!("{program} 60 stay & sleep 1000000"),
        // These leave the shell's process group, and the second its session and its parent too.
        #[cfg(target_os = "linux")]
        format!("timeout 1000000 {program} 60 stay; true"),
        #[cfg(target_os = "linux")]
        format!("setsid -f {program} 60 stay; sleep 1000000"),
    ] {
        let over = check("--memory 40", script);
        assert_eq!(over.status, 1);
        assert!(
            over.out.starts_with("Too much memory: over 40 MiB"),
            "{}",
            over.out
        );
    }
    let within = check("--memory 100", format!("{program} 60; {right}"));
    assert_has(
        &within.out,
        &[
            "Passed",
            "slowest run",
            "1 s and 10,000 KB",
            "too much memory there",
        ],
    );
    let deep = check("", format!("exec {program} 0 recurse"));
    assert_has(&deep.out, &["Crash", "out of stack"]);
    let early = check("", format!("exec {program} 0 array"));
    assert_has(
        &early.out,
        &["Crash", "huge local array", "before it had read"],
    );
    assert!(!early.out.contains("in.txt"), "{}", early.out);
}

#[test]
#[cfg(target_os = "linux")]
fn a_small_program_is_not_charged_with_the_commands_own_memory() {
    let folder = tempfile::tempdir().unwrap();
    let program = compile("balls", folder.path());
    let passed = output(
        &format!("check balls --seed 1 --rounds 20 {NO_TIME_LIMIT} -- {program}"),
        "",
    );
    let (_, figure) = passed.split_once("the largest had ").unwrap();
    let kilobytes: String = figure.chars().filter(char::is_ascii_digit).collect();
    let is_its_own = kilobytes.parse::<u32>().unwrap() < 2048;
    assert!(is_its_own || figure.starts_with("at most "), "{passed}");
    assert_has(
        &output(
            &format!("check balls --seed 1 --rounds 20 {NO_TIME_LIMIT} --memory 2 -- {program}"),
            "",
        ),
        &["Passed"],
    );
}

#[test]
fn shrinking_drops_every_case_that_does_not_matter() {
    let folder = tempfile::tempdir().unwrap();
    let (program, saved) = (compile("pool", folder.path()), folder.path().join("saved"));
    for seed in 1..=4 {
        let options = format!(
            "--seed {seed} --rounds 500 {NO_TIME_LIMIT} --save {}",
            saved.display()
        );
        let found = run(&format!("check pool {options} -- {program} crash-on-9"), "");
        assert_has(&found.out, &["Crash"]);
        if is_fully_shrunk(&found.out) {
            assert_eq!(fs::read_to_string(&saved).unwrap(), "1\n1 1 2\n9\n");
        }
    }
}

/// Going back to the boldest edit after every success takes over 8,000 runs here.
#[test]
fn shrinking_a_long_game_takes_few_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (program, runs) = (compile("pool", folder.path()), folder.path().join("runs"));
    let mut check = command(&format!(
        "check pool --seed 2 --rounds 48 {NO_TIME_LIMIT} -- sh -c"
    ));
    check.arg(r#"echo >> "$0"; exec "$1" top-left-out"#);
    let found = finish(check.arg(&runs).arg(program).spawn().unwrap());
    assert_has(&found.out, &["Wrong answer"]);
    let runs = fs::metadata(runs).unwrap().len();
    assert!(runs < 1000, "{runs} runs");
}

#[test]
fn the_verdict_stands_when_nobody_reads_it() {
    let mut child = command("check balls -- true").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
