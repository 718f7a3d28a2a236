//! `plywise solve` on input that it may be misreading.

use crate::{assert_has, output, run};

const FIRST: &str = "+ 0 + 0 -\n";
const SECOND: &str = "0 - 0 + +\n";
const GBK_SPACE: &[u8] = b"\xA1\xA12\n2 1 2\n2 1\n1 1 2\n1\n";

#[track_caller]
fn assert_warns(game: &str, input: &[u8], answers: &str, warnings: &[&str]) {
    let run = run(&format!("solve {game}"), input);
    assert_eq!((run.status, run.out.as_str()), (0, answers), "{}", run.err);
    assert_eq!(run.err.lines().count(), warnings.len(), "{}", run.err);
    assert_has(&run.err, warnings);
}

#[test]
fn a_title_that_looks_like_data_gets_one_warning() {
    for start in ["Input: ", "\u{202A}", "> ", ",", "\""] {
        let line = format!("{start}1 2 3 1 2 3 4 5\n");
        let input = format!("\r\n# note\r\n{line}{line}1 4 5 10 11 12 13 15\n");
        let warning = "line 3: skipped as a title, but it looks like data";
        assert_warns("balls", input.as_bytes(), SECOND, &[warning]);
    }
}

#[test]
fn a_pools_count_of_cases_is_not_dropped_in_silence() {
    for start in ["> ", "Input: ", "\u{200B}"] {
        let input = format!("{start}2\n2 1 2\n2 1\n1 1 2\n1\n");
        assert_warns("pool", input.as_bytes(), "0\n1\n", &["line 1: skipped"]);
    }
}

#[test]
fn a_title_in_another_encoding_names_the_flag_that_reads_it() {
    assert_warns("pool", GBK_SPACE, "0\n1\n", &["like data", "--encoding"]);
    assert_eq!(output("solve pool --encoding gbk", GBK_SPACE), "2\n1\n");

    let titled = b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB\r\n1 2 3\r\n1 2 3 4 5\r\n";
    assert_warns("balls", titled, FIRST, &["--encoding"]);
    assert_eq!(output("solve balls --encoding GB2312", titled), FIRST);
    let no_break = b"1\xA02\xA03 1 2 3 4 5";
    assert_eq!(
        output("solve balls --encoding windows-1252", no_break),
        FIRST
    );
}

#[test]
fn a_byte_order_mark_wins_over_the_label() {
    let marked = "\u{FEFF}\u{3000}1 2 3 1 2 3 4 5";
    assert_eq!(output("solve balls --encoding gbk", marked), FIRST);
}

#[test]
fn a_case_that_ends_within_a_line_gets_one_warning() {
    let numbered: String = (1..=8)
        .map(|id| format!("{id},1,2,3,1,2,3,4,5\n"))
        .collect();
    for (game, input, line) in [
        ("balls", "1 2 3\n1 2 3 4\n1 4 5\n1 2 3 4 5 6\n", 3),
        ("balls", &numbered, 1),
        ("balls", "1;2;3\n1,001;2;3;4;5\n1;2;3\n1;2;3;4\n", 2),
        ("pool", "2\n2 1 2\n1\n1 1 2\n2 2\n", 4),
    ] {
        let run = run(&format!("solve {game}"), input);
        assert_eq!((run.status, run.err.lines().count()), (0, 1), "{input}");
        assert_has(
            &run.err,
            &[&format!("line {line}: a case ends in the middle")],
        );
    }
}

#[test]
fn a_numbered_title_above_a_single_line_is_clean() {
    let input = "Sample Input 1\n1 2 3 1 2 3 4 5 1 4 5 10 11 12 13 15\n\n# 7 8\n";
    assert_eq!(output("solve balls", input), [FIRST, SECOND].concat());
}

#[test]
fn from_takes_an_encoding_and_a_label_with_no_decoder_is_refused() {
    let gbk = b"\xD1\xF9\xC0\xFD\n1\n1 1 2\n2\n";
    let analyze = "analyze pool --from - --json";
    assert_has(&run(analyze, gbk).err, &["--encoding"]);
    assert_has(
        &output(&format!("{analyze} --encoding gbk"), gbk),
        &["\"value\":2"],
    );
    let header = output("export pool --from - --encoding gb2312", gbk);
    assert_has(&header, &["--from - --case 1 --encoding GBK"]);
    let refused = run("solve pool --encoding iso-2022-kr", "0");
    assert_eq!(refused.status, 2);
    assert_has(&refused.err, &["no decoder"]);
}
