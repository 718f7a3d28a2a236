//! `plywise solve --strict`.

use crate::{assert_has, output, run};

#[test]
fn the_contests_own_text_passes_at_every_limit() {
    let full = format!("10000 99 100\r\n-9999 {}100 \r\n", "9999 ".repeat(9998));
    let pools = format!("20\n{}1 1 2\n2", full.repeat(19));
    assert_eq!(
        output("solve pool --strict", pools),
        "100\n".repeat(19) + "2\n"
    );
    let balls = "1 99 1  \r\n1 2 3 4 999\n";
    assert_eq!(
        output("solve balls --strict", balls),
        output("solve balls", balls)
    );
}

#[test]
fn anything_else_is_refused_at_its_line_after_the_answers_before_it() {
    for (game, rest, parts) in [
        ("balls", "1 2 100\n", ["line 3, case 2", "1 to 99"]),
        (
            "balls",
            "1 2 3\n1 2 3 4 0\n",
            ["line 4, case 2", "1 to 999"],
        ),
        ("balls", "1 2 3\n1 2 3 4 1000\n", ["line 4", "\"1000\""]),
        (
            "balls",
            "1 2 3 1 2 3 4 5\n",
            ["line 3", "expected the end of the line"],
        ),
        ("balls", "1 2\n3\n", ["line 3", "found the end of the line"]),
        ("balls", "\n", ["line 3", "found the end of the line"]),
        ("balls", "1 2 3\n", ["line 3", "missing"]),
        ("balls", " 1 2 3\n", ["line 3", "an extra space"]),
        ("balls", "1,2,3\n", ["line 3", "\"1,2,3\""]),
        ("balls", "# note\n", ["line 3", "\"#\""]),
        ("balls", "１ 2 3\n", ["line 3", "\"１\""]),
        ("pool", "1 2 2\n2\n", ["line 4, case 2", "3 to 100"]),
        ("pool", "1 2 101\n2\n", ["line 4", "3 to 100"]),
        ("pool", "0 1 2\n\n", ["line 4", "1 to 10000"]),
        ("pool", "10001 1 2\n", ["line 4", "1 to 10000"]),
        (
            "pool",
            "1 1 2\n-10000\n",
            ["line 5, case 2", "-9999 to 9999"],
        ),
    ] {
        let (first, answer) = match game {
            "pool" => ("2\n1 1 2\n2\n", "2\n"),
            _ => ("1 2 3\n1 2 3 4 5\n", "+ 0 + 0 -\n"),
        };
        let run = run(&format!("solve {game} --strict"), [first, rest].concat());
        assert_eq!((run.status, run.out.as_str()), (1, answer), "{rest:?}");
        assert_has(&run.err, &parts);
    }
    for (input, line) in [
        ("21\n", "line 1, before case 1"),
        ("0\n", "line 1"),
        ("\u{FEFF}1\n1 1 2\n2\n", "line 1"),
        ("Sample\n1\n1 1 2\n2\n", "line 1"),
        ("1\n1 1 2\n2\n\n", "line 4, after case 1"),
        (&" ".repeat(2 << 20), "1 MiB"),
    ] {
        let run = run("solve pool --strict", input);
        assert_eq!(run.status, 1, "{line}");
        assert_has(&run.err, &[line]);
    }
}
