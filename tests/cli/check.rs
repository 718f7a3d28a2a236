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
fn each_trouble_is_named_and_gets_no_lesson_on_the_game() {
    let right = format!("{} solve balls", env!("CARGO_BIN_EXE_plywise"));
    for (script, parts) in [
        ("echo oops >&2; kill -SEGV $$", ["Crash", "SIGSEGV", "oops"]),
        (
            &format!("{right}; exit 3"),
            ["Crash", "status: 3", "must also end"],
        ),
        ("sleep 60", ["Time-out", "0.2 s", "ran out of time"]),
        (
            "head -c 2000000 /dev/zero | tr '\\0' '\\33'",
            ["far too much", "\\u{1b}", "..."],
        ),
        (
            "cat >/dev/null",
            ["Wrong answer", "printed nothing", "1 1 1 1 1"],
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
        let timeout = if script == "sleep 60" { 0.2 } else { 30.0 };
        let run = check_script(&format!("--timeout {timeout}"), script);
        assert_eq!(run.status, 1, "{script}");
        assert_has(&run.out, &parts);
        assert!(!run.out.contains("plywise analyze"), "{script}");
    }
    assert_eq!(
        check_script("--rounds 3", &format!("{right} | sed 's/$/  \\r/'")).status,
        0
    );
    assert_has(&check_script("", "yes").out, &["far too much"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_opens_its_input_by_name_still_counts_as_reading_it() {
    let script = format!(
        "{} solve balls /dev/stdin | tr - +",
        env!("CARGO_BIN_EXE_plywise")
    );
    assert_has(&check_script("", &script).out, &["plywise analyze balls"]);
}

#[test]
fn a_program_that_cannot_start_exits_with_2_and_gets_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["solution", "solution.cpp", "solution.py"] {
        fs::write(folder.path().join(name), "text").unwrap();
    }
    for (program, hint) in [
        ("./no-such-program", "No such file"),
        ("solution", "-- ./solution"),
        ("./solution.cpp", "source code\nCompile it"),
        ("solution.py", "-- python3"),
        ("python3 solution.py", "Leave out the quotes"),
    ] {
        let mut check = command("check pool --");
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
            "check pool --seed 1 --rounds 1 {options} -- sh -c"
        ));
        finish(check.arg(script).spawn().unwrap())
    };
    // It ends at once, or it stays as a child of the shell, which is never waited for.
    for script in [
        format!("{program} 60; {right}"),
        format!("{program} 60 stay & sleep 600"),
        // These leave the shell's process group, and the second its session and its parent too.
        #[cfg(target_os = "linux")]
        format!("timeout 600 {program} 60 stay; true"),
        #[cfg(target_os = "linux")]
        format!("setsid -f {program} 60 stay; sleep 600"),
    ] {
        let over = check("--memory 40 --timeout 600", script);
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
        &format!("check balls --seed 1 --rounds 20 -- {program}"),
        "",
    );
    let (_, figure) = passed.split_once("the largest had ").unwrap();
    let kilobytes: String = figure.chars().filter(char::is_ascii_digit).collect();
    let is_its_own = kilobytes.parse::<u32>().unwrap() < 2048;
    assert!(is_its_own || figure.starts_with("at most "), "{passed}");
    assert_has(
        &output(
            &format!("check balls --seed 1 --rounds 20 --memory 2 -- {program}"),
            "",
        ),
        &["Passed"],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_the_shell_gave_the_command_is_left_alone() {
    let script = r#"exec "$0" check balls --rounds 2 -- "$0" solve balls > >(cat)"#;
    let done = Command::new("bash")
        .args(["-c", script, env!("CARGO_BIN_EXE_plywise")])
        .output()
        .unwrap();
    assert!(done.stdout.starts_with(b"Passed"), "{done:?}");
}

#[test]
fn shrinking_drops_every_case_that_does_not_matter() {
    let folder = tempfile::tempdir().unwrap();
    let (program, saved) = (compile("pool", folder.path()), folder.path().join("saved"));
    for seed in 1..=4 {
        let options = format!("--seed {seed} --rounds 500 --save {}", saved.display());
        let found = run(&format!("check pool {options} -- {program} crash-on-9"), "");
        assert_has(&found.out, &["Crash", "as small as could be"]);
        assert_eq!(fs::read_to_string(&saved).unwrap(), "1\n1 1 2\n9\n");
    }
}

/// Going back to the boldest edit after every success takes over 8,000 runs here.
#[test]
fn shrinking_a_long_game_takes_few_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (program, runs) = (compile("pool", folder.path()), folder.path().join("runs"));
    let mut check = command("check pool --seed 2 --rounds 48 -- sh -c");
    check.arg(r#"echo >> "$0"; exec "$1" top-left-out"#);
    let found = finish(check.arg(&runs).arg(program).spawn().unwrap());
    assert_has(&found.out, &["Wrong answer", "as small as could be"]);
    let runs = fs::metadata(runs).unwrap().len();
    assert!(runs < 1000, "{runs} runs");
}

#[test]
fn the_verdict_stands_when_nobody_reads_it() {
    let mut child = command("check balls -- true").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_suspension_and_ignored_signals_do_not_fail_a_right_program() {
    let plywise = env!("CARGO_BIN_EXE_plywise");
    for (ignored, meanwhile) in [
        ("CHLD", "true"),
        ("HUP", "kill -HUP $PPID"),
        (
            "USR1",
            "kill -STOP $PPID; setsid -f sh -c \"sleep 3; kill -CONT $PPID\"; sleep 0.1",
        ),
    ] {
        let mut shell = Command::new("bash");
        shell.args([
            "-c",
            &format!("trap '' {ignored}; exec \"$@\""),
            "bash",
            plywise,
        ]);
        shell.args("check balls --rounds 1 --timeout 2 -- sh -c".split(' '));
        let done = shell
            .arg(format!("{meanwhile}; {plywise} solve balls"))
            .output()
            .unwrap();
        assert!(done.status.success(), "{ignored}: {done:?}");
    }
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
    let starts = ["sleep 600", "timeout 600 sleep 600", "setsid sleep 600"];
    let script = starts
        .map(|start| format!("{start} & echo $! >> {}", list.display()))
        .join("; ");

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

/// On 32-bit machines too.
#[test]
fn a_seed_gives_one_text() {
    assert_eq!(
        output("generate pool --seed 5", ""),
        "1\n6 5 6\n5 28 11 17 34 22\n"
    );
    assert_eq!(
        output("generate balls --seed 5", ""),
        "7 1 7\n23 28 1 15 16\n"
    );
}
