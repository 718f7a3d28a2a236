//! `plywise solve` on bad input.

use std::io::Write;

use crate::{assert_has, command, finish, run};

#[test]
fn a_refusal_names_its_line_and_cause_and_loses_no_answer_before_it() {
    let long = "1".repeat(33);
    for (rest, parts) in [
        (
            "1 two 3",
            &[
                "line 3",
                "case 2",
                "take 2 of 3",
                "\"two\"",
                "not a whole number",
            ][..],
        ),
        ("1 2 3\n1 2.5", &["line 4", "\"2.5\""]),
        ("1 2 3 # late", &["line 3", "\"#\""]),
        ("Sample Output", &["line 3", "\"Sample\""]),
        (
            "1 2 65536",
            &["line 3", "1 to 65535", "\"65536\"", "out of range"],
        ),
        (&long, &["line 3", "over 32 characters"]),
        ("1 2 3\n1 2\n", &["line 4", "pile 3 of 5", "missing"]),
        ("1,,2", &["line 3", "empty field"]),
        ("1,\n, 2", &["line 4", "empty field"]),
        ("1 2 3\n1 2 3 4 1,000\n", &["line 4", "ambiguous"]),
        ("1 2 3\n1,000 2 3 4\n", &["line 4", "ambiguous"]),
        ("1 2 3\n1,2,3,4,5 6\n", &["line 4", "ambiguous"]),
        ("\x1A\n1", &["line 4", "Ctrl-Z"]),
        (
            "\r# note\r\n\x1B[2J\u{2028}",
            &["line 5", "\\u{1b}[2J\\u{2028}"],
        ),
    ] {
        let run = run("solve balls", format!("1 2 3\n1 2 3 4 5\n{rest}"));
        assert_eq!(
            (run.status, run.out.as_str()),
            (1, "+ 0 + 0 -\n"),
            "{rest:?}"
        );
        assert_has(&run.err, &["standard input"]);
        assert_has(&run.err, parts);
    }
}

#[test]
fn a_refusal_points_back_at_a_line_whose_count_was_off() {
    let run = run("solve balls", "1 2 3\n1 2 3 4\n1 4 5\n10 11 12 13 15\n");
    assert_has(
        &run.err,
        &[
            "line 4",
            "line 2 held 4 numbers, expected 5; answers from case 1 on may be shifted",
        ],
    );
}

#[test]
fn input_that_never_gets_to_a_case_is_refused() {
    let long_title = format!("{}\n0\n", "x".repeat(4096));
    for (input, parts) in [
        ("", ["line 1", "no numbers at all"]),
        ("\n# nothing", ["line 2", "no numbers at all"]),
        (
            "Test 1\nn=0 a=1 b=1",
            ["line 2", "every line was skipped as a title"],
        ),
        (" * 1\n * 0 1 1\n", ["line 1", "looks like data"]),
        (&long_title, ["line 1", "4 KiB"]),
        ("Title\0\n0", ["line 1", "NUL"]),
        ("1\n1000001 1 2\n", ["line 2", "0 to 1000000"]),
        ("0\n5", ["line 2", "after the last case"]),
    ] {
        let run = run("solve pool", input);
        assert_eq!((run.status, run.out.as_str()), (1, ""), "{input:?}");
        assert_has(&run.err, &parts);
    }
}

#[test]
fn a_refusal_names_the_file() {
    let run = run("solve pool tests/cases/balls-sample.in", "");
    assert_has(&run.err, &["tests/cases/balls-sample.in: line 2, case 1"]);
}

#[test]
fn an_endless_token_or_binary_stream_gets_a_short_clean_message() {
    for byte in [b'7', b'x', 0, 0x1B, 0x9B, 0xFF] {
        let mut child = command("solve pool").spawn().unwrap();
        let blocks = (0..1000).take_while(|_| {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(&[byte; 4096])
                .is_ok()
        });
        assert!(blocks.count() < 1000, "it kept reading {byte:#x}");
        let run = finish(child);
        assert_eq!(run.status, 1);
        assert!(
            run.err.len() < 400 && run.err.chars().all(|c| c == '\n' || !c.is_control()),
            "{}",
            run.err
        );
    }
}
