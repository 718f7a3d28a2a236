//! `plywise solve` and `--from` on files that could be misread.

use crate::{assert_has, output, run};

const FIRST: &str = "+ 0 + 0 -\n";
const SECOND: &str = "0 - 0 + +\n";

#[track_caller]
fn assert_refused(game: &str, input: impl AsRef<[u8]>, parts: &[&str]) {
    let from = (game == "pool").then_some("analyze pool --from -");
    for arguments in from.into_iter().chain([format!("solve {game}").as_str()]) {
        let run = run(arguments, &input);
        assert_eq!(run.status, 1, "{}", input.as_ref().escape_ascii());
        assert_has(&run.err, parts);
    }
}

#[test]
fn a_title_that_is_data_behind_a_prefix_is_refused() {
    for start in ["Input: ", "Input:", "x", "> ", ",", "\""] {
        let input = format!("\r\n# note\r\n{start}1 2 3 1 2 3 4 5\n1 4 5 10 11 12 13 15\n");
        assert_refused("balls", input, &["line 3", "looks like data", "own lines"]);
    }
    assert_refused("pool", "> 2\n0 1 2\n", &["line 1", "looks like data"]);
}

#[test]
fn a_pools_count_of_cases_shares_its_line_only_with_the_whole_input() {
    for (input, line) in [
        ("Input: 2\n2 1 2\n2 1\n1 1 2\n1\n", "line 2,"),
        ("2 1 2\n2 1\n1 1 2\n1\n", "line 1,"),
        ("2 1 1 2 1\n1 1 2 2\n", "line 1,"),
    ] {
        assert_refused("pool", input, &[line, "count of cases alone", "one line"]);
    }
}

#[test]
fn a_case_lies_within_one_line_or_has_its_lines_to_itself() {
    let numbered: String = (1..=8)
        .map(|id| format!("{id},1,2,3,1,2,3,4,5\n"))
        .collect();
    for (game, input, line, odd_line) in [
        ("balls", "1 2 3\n1 2 3 4\n1 4 5\n1 2 3 4 5 6\n", 3, 2),
        ("balls", &numbered, 1, 1),
        ("balls", "1;2;3\n1,001;2;3;4;5\n1;2;3\n1;2;3;4\n", 2, 2),
        ("pool", "2\n2 1 2\n1\n1 1 2\n2 2\n", 4, 3),
    ] {
        let (place, shift) = (
            format!("line {line}, case 2"),
            format!("line {odd_line} held"),
        );
        assert_refused(
            game,
            input,
            &[&place, "lines to itself", &shift, "one line"],
        );
    }
}

#[test]
fn a_ball_case_on_several_lines_has_a_break_after_its_takes() {
    for second in [
        "10 11 12 13 15\n1 4 5\n",
        "1 4 5 10\n11 12 13 15\n",
        "3 1 4 5\n4 10 11 12 13 15\n",
    ] {
        let input = format!("1 2 3\n1 2 3 4 5\n{second}");
        assert_refused(
            "balls",
            &input,
            &["line 3, case 2", "after the three takes"],
        );
        assert_eq!(run("solve balls", input).out, FIRST);
    }
    let columns = "1,1\n2,4\n3,5\n1,10\n2,11\n3,12\n4,13\n5,15\n";
    assert_refused("balls", columns, &["line 1, case 1"]);
}

#[test]
fn a_pool_case_on_several_lines_does_not_start_with_two_or_four_numbers() {
    assert_refused(
        "pool",
        "1\n1 2\n2 3\n",
        &["line 2, case 1", "n a b", "two numbers"],
    );
    let second = "2\r\n1 1 2\r\n2\r\n2 1 2 1\r\n3\r\n";
    assert_refused("pool", second, &["line 4, case 2", "four numbers"]);
    assert_eq!(run("solve pool", second).out, "2\n");
    for good in [
        "1\n4\n1\n2\n1\n2\n3\n5\n",
        "1\n4\n1 2\n1 2 3 5\n",
        "1\n4 1 2\n1 2\n3 5\n",
        "1\n4 1 2 1 2\n3 5\n",
        "1\n4 1 2 1 2 3 5\n",
        "1\n1 1 4 4\n",
    ] {
        assert_eq!(output("solve pool", good), "4\n");
    }
}

#[test]
fn a_spreadsheets_error_value_is_no_comment() {
    const GOOD: &str = "1,2,3,1,2,3,4,5\n";
    let english = ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#VALUE!"];
    for cell in english
        .into_iter()
        .chain(["#ЗНАЧ!", "#NV", "#Н/Д", "#YOK", "#TODO"])
    {
        let (bad, named) = (
            format!("{cell},4,5,10,11,12,13,15\n"),
            format!("\"{cell}\""),
        );
        for (input, line) in [
            (format!("{GOOD}{bad}"), "line 2"),
            (format!("{bad}{GOOD}"), "line 1"),
            (format!("{GOOD} {cell}"), "line 2"),
            (format!("{GOOD}{cell};;;;;;;\r\n"), "line 2"),
            (format!("{cell}\n").repeat(8) + GOOD, "line 1"),
        ] {
            assert_refused("balls", input, &[line, &named, "spreadsheet"]);
        }
        assert_eq!(run("solve balls", format!("{GOOD}{bad}")).out, FIRST);
    }
    for comment in [
        "#cases",
        "#1 2 3",
        "#TODO check this",
        "#Case 1",
        "#样例 1",
        "## Case 2: takes 1, 4, 5",
        "### Test 1 - small ###",
        "########",
        "#1ST",
        "#done!",
        "# N/A",
        "#!",
        "#See #REF!",
        "#n1,n2,n3",
        "### Round 1 ###",
        "#case 2 of 3",
        "# takes 1 2 3",
        "#1,2,3,1,2,3,4,5",
        "#-1 2 3 4",
        "#case 1 of 2\n#case 2 of 2",
    ] {
        assert_eq!(
            output("solve balls", format!("{comment}\n{GOOD}{comment}")),
            FIRST
        );
    }
}

#[test]
fn a_lone_error_value_never_shifts_a_pool() {
    let words = "3 #NV 1 2 #NV 3 5 2 1 2 1 2 1 1 2 1".replace(' ', "\n");
    assert_refused("pool", &words, &["line 2", "\"#NV\"", "spreadsheet"]);
    let mended = words.replacen("#NV", "3", 1).replacen("#NV", "1", 1);
    assert_eq!(output("solve pool", mended), "3\n2\n1\n");
}

#[test]
fn numbers_in_quotes_are_refused_for_their_quotes() {
    const ROW: &str = r#""1","2","3","1","2","3","4","5""#;
    for (input, line) in [
        (ROW.to_owned(), "line 1"),
        (format!("\"n1\",\"n2\",\"n3\"\r\n{ROW}\r\n"), "line 2"),
        (format!("1,2,3,1,2,3,4,5\n{ROW}\n"), "line 2"),
        (ROW.replace('"', "'") + "\n", "line 1"),
        ("1,2,3,\"1,000\",2,3,4\n".to_owned(), "line 1"),
    ] {
        let refused = run("solve balls", &input);
        assert_eq!(refused.status, 1, "{input}");
        assert_has(&refused.err, &[line, "remove the quotes"]);
        assert!(!refused.err.contains("prefix"), "{}", refused.err);
    }
    assert_refused("pool", "\"1\"\n\"0\",\"1\",\"2\"\n", &["quotes"]);
}

#[test]
fn a_row_is_no_comment_in_any_language() {
    const GOOD: &[u8] = b"1;2;3;1;2;3;4;5\n";
    let cells = ["#NV", "#N/D", "#Н/Д", "#DIV/0 !", "#", "#\x1B[0m"].map(str::as_bytes);
    let mut rows = Vec::from(cells.map(|cell| [cell, b";4;5;10;11;12;13;15"].concat()));
    rows.push(b"#\xA1REF!;4;5;10;11;12;13;15".into());
    rows.extend(["#NV", "####"].map(|cell| [cell; 8].join("\t").into()));
    let typed = [
        "#takes 1 -2 ３",
        "#NV;Err:502;5;10",
        "####;4;5;10",
        "####;Err:502;5;10",
    ];
    rows.extend(typed.map(Vec::from));
    for row in rows {
        for (input, line, answers) in [
            ([GOOD, &row].concat(), "line 2", FIRST),
            ([&row, &b"\n"[..], GOOD].concat(), "line 1", ""),
        ] {
            let refused = run("solve balls", &input);
            let found = (refused.status, refused.out.as_str());
            assert_eq!(found, (1, answers), "{}", input.escape_ascii());
            assert_has(&refused.err, &[line, "spreadsheet", "a space after the #"]);
            assert!(!refused.err.contains('\x1B'));
        }
    }
}

#[test]
fn bytes_of_another_encoding_are_named_first() {
    let header = "甲,乙,丙,一,二,三,四,五\n1,2,3,1,2,3,4,5\n";
    for (text, line) in [(header, 1), ("1 2 3\n1，2，3，4，5\n", 2)] {
        let bytes = encoding_rs::GBK.encode(text).0;
        let refused = run("solve balls", &bytes);
        let first = refused.err.lines().next().unwrap();
        assert_has(
            first,
            &[&format!("line {line} is not valid UTF-8"), "--encoding"],
        );
        assert!(!refused.err.contains("prefix"), "{}", refused.err);
        assert_eq!(output("solve balls --encoding gbk", &bytes), FIRST);
    }
    let long_word = format!("1 {}", "甲".repeat(20));
    assert!(!run("solve balls", long_word).err.contains("--encoding"));
}

#[test]
fn a_title_in_another_encoding_passes_unless_it_may_hold_data() {
    let titled = b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB 1\r\n1 2 3\r\n1 2 3 4 5\r\n";
    assert_eq!(output("solve balls", titled), FIRST);

    let indented = b"\xA1\xA12\n2 1 2\n2 1\n1 1 2\n1\n";
    assert_refused("pool", indented, &["--encoding"]);
    assert_eq!(output("solve pool --encoding gbk", indented), "2\n1\n");

    let full_width = b"\xA3\xB1 \xA3\xB2 \xA3\xB3\n1 2 3 4 5\n";
    assert_refused("balls", full_width, &["line 1", "--encoding"]);
    assert_eq!(output("solve balls --encoding GB2312", full_width), FIRST);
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
fn a_numbered_title_above_a_single_line_is_clean() {
    let input = "Sample Input 1\n1 2 3 1 2 3 4 5 1 4 5 10 11 12 13 15\n\n# 7 8\n";
    assert_eq!(output("solve balls", input), [FIRST, SECOND].concat());
}

#[test]
fn from_takes_an_encoding_and_a_label_with_no_decoder_is_refused() {
    let gbk = b"\xD1\xF9\xC0\xFD\n1\n1 1 2\n2\n";
    let analyze = "analyze pool --from - --json";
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
