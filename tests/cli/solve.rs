//! `plywise solve` on good input, and its streams.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use crate::{assert_has, command, finish, output, run};

/// The two samples are those of POJ 1678 and the Lanqiao Cup 2016.
#[test]
fn every_bundled_case_gets_its_answers_from_a_file_and_from_standard_input() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
    let mut inputs = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if let Some((game, _)) = name
            .strip_suffix(".in")
            .and_then(|stem| stem.split_once('-'))
        {
            let expected = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!(
                output(&format!("solve {game} tests/cases/{name}"), ""),
                expected
            );
            assert_eq!(
                output(&format!("solve {game}"), fs::read(&path).unwrap()),
                expected
            );
            assert_eq!(
                output(&format!("solve {game} -"), fs::read(&path).unwrap()),
                expected
            );
            inputs += 1;
        }
    }
    assert_eq!(inputs, 6);
}

#[test]
fn small_and_large_numbers_mix_and_no_case_leaks_into_the_next() {
    let text = "4\n4 1 2147483647\n2147483647 5 -2147483648 20000\n3 3 20000\n10016 10015 3\n0 1 1\n1 1 9\n2\n";
    assert_eq!(output("solve pool", text), "2147483647\n10016\n0\n2\n");
    assert_eq!(output("solve pool", "0\n"), "");
}

#[test]
fn a_million_numbers_fit_the_longest_chain_and_the_fullest_window() {
    let pool = |min: i32, max: i32, gap: i32| {
        let numbers: Vec<String> = (1..=1_000_000)
            .map(|index| (index * gap).to_string())
            .collect();
        output(
            "solve pool",
            format!("1\n1000000 {min} {max}\n{}", numbers.join(" ")),
        )
    };
    assert_eq!(pool(1, 1, 1), "-500000\n");
    assert_eq!(pool(2_000_000_000, 2_000_000_001, 2000), "2000000000\n");
}

#[test]
fn any_pile_is_answered() {
    let text =
        "1 2 3\n0 18446744073709551615 18446744073709551613 16777216 5\n1000 999 1\n0 1 2 3 4\n";
    assert_eq!(output("solve balls", text), "0 + - 0 -\n0 + 0 - 0\n");
}

#[test]
fn each_answer_comes_before_the_next_case_is_typed() {
    for (game, cases) in [
        ("pool", [("3\n2 1 2\n1 0\n", "1\n"), ("1 2 2 2 ", "2\n")]),
        (
            "balls",
            [
                ("1,2,3\r1,2,3,4,5\r", "+ 0 + 0 -\n"),
                ("2 3 5 7 8 9 10 11 ", "+ 0 0 0 0\n"),
            ],
        ),
    ] {
        let mut child = command(&format!("solve {game}")).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap());
        for (case, expected) in cases {
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(case.as_bytes())
                .unwrap();
            let mut answer = String::new();
            answers.read_line(&mut answer).unwrap();
            assert_eq!(answer, expected);
        }
        finish(child);
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for path in ["no-such-file", "tests"] {
        let run = run(&format!("solve pool {path}"), "");
        assert_eq!(run.status, 1);
        assert_has(&run.err, &[path, "cannot read"]);
    }
}

const WRITERS: [&str; 5] = [
    "solve pool tests/cases/pool-sample.in",
    "analyze balls --takes 1 --pile 3 --json",
    "pattern --takes 1",
    "play balls",
    "--help",
];

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in WRITERS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(command(arguments).stdout(writer).spawn().unwrap());
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for arguments in WRITERS {
        for file in [fs::File::create("/dev/full"), fs::File::open("/dev/null")] {
            let run = finish(command(arguments).stdout(file.unwrap()).spawn().unwrap());
            assert_eq!(run.status, 1, "{arguments}");
            assert_has(&run.err, &["cannot write"]);
        }
    }
}
