//! `plywise check` ends all that it started, and nothing else.
//!
//! These tests wait for events, however long those take, and never for a time.
#![cfg(target_os = "linux")]

use std::{
    fs,
    os::unix::process::CommandExt,
    path::Path,
    process::{Command, Output},
    thread,
    time::{Duration, Instant},
};

use crate::{assert_has, check::NO_TIME_LIMIT, command, finish};

/// Leaves three processes that outlive their shell, each in another group, and lists them in `pids`.
const LEAVE_THREE: &str = "for start in env 'timeout 1000000' setsid; do
    $start sleep 1000000 & echo $! >> pids
done";

/// After running `before`, a shell turns into `check`, whose program is the script `program`.
fn check(folder: &Path, before: &str, program: &str) -> Output {
    let options = format!("--rounds 1 {NO_TIME_LIMIT}");
    let script = format!(
        r#"{before}
        echo $$ > check; exec "$PLYWISE" check balls {options} -- sh -c "$0""#
    );
    let mut shell = Command::new("bash");
    shell.args(["-c", &script, program]).current_dir(folder);
    shell.env("PLYWISE", env!("CARGO_BIN_EXE_plywise"));
    shell.output().unwrap()
}

fn running(list: &Path) -> Vec<bool> {
    let pids = fs::read_to_string(list).unwrap();
    let stat = |pid| fs::read_to_string(format!("/proc/{pid}/stat"));
    let is_running = |pid| stat(pid).is_ok_and(|stat| !stat.contains(") Z"));
    pids.lines().map(is_running).collect()
}

#[test]
fn the_orphan_of_a_child_that_the_shell_left_lives_on_but_the_programs_do_not() {
    let folder = tempfile::tempdir().unwrap();
    // The job becomes an orphan while the program runs.
    let before = "mkfifo started orphaned
        ( (read < started; sleep 1000000 & echo $! > job); echo > orphaned) &> /dev/null &";
    let program =
        format!(r#"{LEAVE_THREE}; echo > started; read x < orphaned; "$PLYWISE" solve balls"#);
    let done = check(folder.path(), before, &program);
    assert!(done.stdout.starts_with(b"Passed"), "{done:?}");
    assert_eq!(running(&folder.path().join("pids")), [false; 3]);

    let job = running(&folder.path().join("job"));
    let mut kill = Command::new("sh");
    _ = kill
        .args(["-c", "kill $(cat job)"])
        .current_dir(&folder)
        .status();
    assert_eq!(job, [true]);
}

#[test]
fn every_signal_that_ends_it_ends_the_program_too() {
    for (before, signal) in [
        ("", "TERM"),
        ("", "USR1"),
        ("", "ALRM"),
        ("", "INT"),
        ("", "QUIT"),
        ("trap '' INT", "HUP"),
        ("trap '' TERM; exec 3> >(cat)", "HUP"),
    ] {
        // A shell cannot restore a signal that the test itself was started without.
        let mut probe = Command::new("sh");
        let script = format!("trap 'exit 1' {signal}; kill -{signal} $$");
        if probe.args(["-c", &script]).status().unwrap().success() {
            continue;
        }
        let folder = tempfile::tempdir().unwrap();
        let program = format!("{LEAVE_THREE}; kill -{signal} $(cat check); wait");
        let done = check(folder.path(), before, &program);
        assert_eq!(done.status.code(), Some(130), "{signal}: {done:?}");
        assert_eq!(running(&folder.path().join("pids")), [false; 3], "{signal}");
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["CHLD", "HUP", "INT", "QUIT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let program = format!(r#"kill -{signal} $(cat check); "$PLYWISE" solve balls"#);
        let done = check(folder.path(), &format!("trap '' {signal}"), &program);
        assert!(done.status.success(), "{signal}: {done:?}");
    }
}

/// The program breaks its limit on output after the Ctrl-Z, and would then run for ever.
#[test]
fn ctrl_z_takes_effect_once_the_run_has_been_held_to_its_limits() {
    let folder = tempfile::tempdir().unwrap();
    let program =
        "echo $$ >> pids; kill -TSTP $PPID; head -c 2000000 /dev/zero; exec sleep 1000000";
    let mut check = command(&format!("check balls {NO_TIME_LIMIT} -- sh -c"));
    // A shell gives a job its own group. Without that, the system may discard the signal.
    check.arg(program).current_dir(&folder).process_group(0);
    let check = check.spawn().unwrap();
    let stat = || fs::read_to_string(format!("/proc/{}/stat", check.id())).unwrap();
    // It ends without a stop if the test itself was started with that signal ignored.
    while !stat().contains(") T") && !stat().contains(") Z") {
        thread::sleep(Duration::from_millis(10));
    }
    let while_suspended = running(&folder.path().join("pids"));

    let end = format!("kill -TERM {0}; kill -CONT {0}", check.id());
    assert!(
        Command::new("sh")
            .args(["-c", &end])
            .status()
            .unwrap()
            .success()
    );
    finish(check);
    assert!(!while_suspended.contains(&true));
}

/// `grep` reads the mask, because a shell may change its own.
#[test]
fn the_program_starts_with_the_signal_mask_that_check_was_given() {
    let show = ["grep", "SigBlk", "/proc/self/status"];
    let given = Command::new(show[0]).args(&show[1..]).output().unwrap();
    let given = String::from_utf8(given.stdout).unwrap();
    let (_, mask) = given.trim().split_once('\t').unwrap();
    let mut check = command(&format!("check balls --seed 1 {NO_TIME_LIMIT} --"));
    assert_has(&finish(check.args(show).spawn().unwrap()).out, &[mask]);
}

/// On any machine, the time that is charged and the two seconds together fit in the whole.
#[test]
fn the_time_of_a_suspension_is_not_charged_to_the_program() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let program = r#""$PLYWISE" solve balls; kill -STOP $PPID; sleep 2; kill -CONT $PPID"#;
    let report = String::from_utf8(check(folder.path(), "", program).stdout).unwrap();
    let (_, charged) = report.split_once("slowest run took ").unwrap();
    let charged: f64 = charged.split(' ').next().unwrap().parse().unwrap();
    assert!(charged + 1.0 < start.elapsed().as_secs_f64(), "{report}");
}
