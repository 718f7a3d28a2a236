//! `plywise check` and `plywise generate`.
#![cfg(unix)]

use std::{collections::BTreeSet, fs, path::Path, process::Command, thread, time::Duration};

use crate::{Run, assert_has, command, finish, output, run};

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
        ("first-case-only", 9),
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
            &format!("check {game} --seed 1 --rounds 60 -- {program}"),
            "",
        );
        assert_has(&passed, &["Passed", "60 inputs"]);
        for (mistake, most) in mistakes {
            let found = run(
                &format!(
                    "check {game} --seed 1 --rounds 500 --save {saved} -- {program} {mistake}"
                ),
                "",
            );
            assert_eq!((found.status, found.err.as_str()), (1, ""), "{mistake}");
            let right = output(&format!("solve {game} --strict {saved}"), "");
            let text = fs::read_to_string(&saved).unwrap();
            assert!(
                text.split_whitespace().count() <= *most,
                "{mistake}: {text}"
            );
            assert_has(
                &found.out,
                &[
                    "Wrong answer",
                    text.lines().last().unwrap(),
                    right.lines().last().unwrap(),
                ],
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
fn a_crash_a_hang_a_flood_and_extra_words_are_told_apart() {
    let right = format!("{} solve balls", env!("CARGO_BIN_EXE_plywise"));
    for (script, parts) in [
        ("echo oops >&2; kill -SEGV $$", ["Crash", "SIGSEGV", "oops"]),
        (
            &format!("{right}; exit 3"),
            ["Crash", "status: 3", "must also end"],
        ),
        ("sleep 60", ["Time-out", "0.2 s", "(nothing)"]),
        (
            "head -c 2000000 /dev/zero | tr '\\0' '\\33'",
            ["far too much", "\\u{1b}", "..."],
        ),
        ("true", ["Wrong answer", "(nothing)", "1 1 1 1 1"]),
        (
            &format!("{right}; echo done"),
            ["Wrong answer", "done", "more follows"],
        ),
    ] {
        let timeout = if script == "sleep 60" { 0.2 } else { 30.0 };
        let run = check_script(&format!("--timeout {timeout}"), script);
        assert_eq!(run.status, 1, "{script}");
        assert_has(&run.out, &parts);
    }
    assert_eq!(
        check_script("--rounds 3", &format!("{right} | sed 's/$/  \\r/'")).status,
        0
    );
    assert_has(&check_script("", "yes").out, &["far too much"]);
}

#[test]
fn a_program_that_cannot_start_exits_with_2() {
    let run = run("check pool -- ./no-such-program", "");
    assert_eq!(run.status, 2);
    assert_has(&run.err, &["cannot start", "no-such-program"]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind_even_by_an_interrupt() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("pids");
    let pids = || fs::read_to_string(&list).unwrap_or_default();
    let is_running = |pid: &str| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let eventually = |fact: &dyn Fn() -> bool| {
        (0..2000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            fact()
        })
    };
    let script = format!("sleep 600 & echo $! >> {}", list.display());

    let mut check = command("check balls --timeout 600 -- sh -c");
    let child = check.arg(format!("{script}; wait")).spawn().unwrap();
    assert!(eventually(&|| pids().lines().any(is_running)));
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(finish(child).status, 130);

    assert_eq!(check_script("", &script).status, 1);
    assert!(eventually(&|| !pids().lines().any(is_running)));
}

#[test]
fn generated_text_is_strict_repeatable_and_reaches_every_limit() {
    let mut seen = BTreeSet::new();
    for (game, size, cases) in [
        ("pool", "small", 20),
        ("pool", "full", 20),
        ("balls", "small", 500),
        ("balls", "full", 500),
    ] {
        let generate = |seed| {
            output(
                &format!("generate {game} --size {size} --cases {cases} --seed {seed}"),
                "",
            )
        };
        assert!(generate(1) == generate(1) && generate(1) != generate(2));
        for text in (1..=4).map(generate) {
            let answers = output(&format!("solve {game} --strict"), &text);
            assert_eq!(answers.lines().count(), cases);
            if game == "balls" {
                assert!(answers.matches('0').count() < 5 * cases / 2, "mostly draws");
            }
            seen.extend(
                text.lines()
                    .filter(|line| line.len() < 13)
                    .map(str::to_owned),
            );
            seen.extend(text.split_whitespace().map(|word| format!("{game} {word}")));
        }
    }
    for limit in [
        "10000 1 2",
        "10000 1 100",
        "10000 99 100",
        "pool -9999",
        "pool 0",
        "pool 9999",
        "99 1 1",
        "balls 999",
    ] {
        assert!(seen.contains(limit), "{limit}");
    }
}
