//! The reader of judge text.

use plywise::{
    judge::{BallsReader, Error, Format, PoolEvent, PoolReader, Reader},
    pool::Steps,
};

/// The events, and the refusal in words.
type Reading<E> = (Vec<E>, Option<String>);

fn read_in_chunks<F: Format>(mut reader: Reader<F>, text: &str, size: usize) -> Reading<F::Event> {
    let mut events = Vec::new();
    let mut read = || {
        for mut chunk in text.as_bytes().chunks(size) {
            loop {
                reader.skim(&mut chunk, |event| {
                    events.push(event);
                    Ok(())
                })?;
                let Some(event) = reader.read(&mut chunk)? else {
                    break;
                };
                events.push(event);
            }
        }
        while let Some(event) = reader.finish()? {
            events.push(event);
            assert!(events.len() <= text.len(), "the events never end");
        }
        Ok::<(), Error>(())
    };
    let refusal = read().err().map(|error| {
        let place = reader.place();
        assert_eq!(
            reader.read(&mut &b"1 1 "[..]).err(),
            Some(error),
            "an error is final"
        );
        assert_eq!(reader.finish().err(), Some(error));
        let shift = place
            .shift
            .map(|shift| format!("; {shift}"))
            .unwrap_or_default();
        format!(
            "{place}; {error:?} '{}'{shift}",
            reader.found().escape_ascii()
        )
    });
    (events, refusal)
}

/// Reads whole, and also checks that smaller chunks change nothing.
fn read<F: Format<Event: PartialEq + std::fmt::Debug> + Clone>(
    reader: Reader<F>,
    text: &str,
) -> Reading<F::Event> {
    let whole = read_in_chunks(reader.clone(), text, usize::MAX);
    for size in [1, 3, 101] {
        assert_eq!(
            read_in_chunks(reader.clone(), text, size),
            whole,
            "chunks of {size}: {text:?}"
        );
    }
    whole
}

fn pool(text: &str) -> Reading<PoolEvent> {
    read(PoolReader::new(500), text)
}

fn end(min: i32, max: i32) -> PoolEvent {
    PoolEvent::End(Steps::new(min, max).unwrap())
}

#[test]
fn line_breaks_are_free_and_signs_and_zeros_are_taken() {
    let expected = vec![
        PoolEvent::Number(7),
        PoolEvent::Number(-5),
        end(1, 5),
        end(3, 3),
    ];
    for text in [
        "2\n2 1 5\n7 -5\n0 3 3\n",
        "2 2 1 +5 007 -5 0 3 3",
        "\r\n2\r\r2\t1\n\n5  7\r\n-5 -0 3 3 \n\n",
    ] {
        assert_eq!(pool(text), (expected.clone(), None), "{text:?}");
    }
    assert_eq!(pool("0"), (vec![], None));
}

#[test]
fn every_limit_is_reachable() {
    let text = format!("1 2 2147483647 2147483647 -2147483648 {:032}", i32::MAX);
    let expected = vec![
        PoolEvent::Number(i32::MIN),
        PoolEvent::Number(i32::MAX),
        end(i32::MAX, i32::MAX),
    ];
    assert_eq!(pool(&text), (expected, None));

    let (cases, refusal) = read(BallsReader::new(99), "99 1 5 0 1 2 3 18446744073709551615");
    assert_eq!(
        (cases[0].takes, cases[0].piles, refusal),
        ([99, 1, 5], [0, 1, 2, 3, u64::MAX], None)
    );
}

#[test]
fn a_pool_refusal_gives_the_line_the_case_and_what_was_expected_and_found() {
    const NUMBER: &str = "(-2147483648 to 2147483647)";
    let long = "1".repeat(32);
    for (text, message) in [
        (
            "",
            "line 1, before case 1: expected the count of cases (0 to 18446744073709551615); Missing ''",
        ),
        (
            "1\r501",
            "line 2, case 1: expected the count of numbers (0 to 500); OutOfRange '501'",
        ),
        (
            "1\r\n\r\n1 0 2",
            "line 3, case 1: expected the smallest step (1 to 2147483647); OutOfRange '0'",
        ),
        (
            "1\n\r1 3 2",
            "line 3, case 1: expected the largest step (3 to 2147483647); OutOfRange '2'",
        ),
        (
            "1\n3 1 2\n1 2.5",
            &format!("line 3, case 1: expected number 2 of 3 {NUMBER}; NotANumber '2.5'"),
        ),
        (
            "1\n3 1 2\n- 1",
            &format!("line 3, case 1: expected number 1 of 3 {NUMBER}; NotANumber '-'"),
        ),
        (
            "1\n1 1 2\n2147483648",
            &format!("line 3, case 1: expected number 1 of 1 {NUMBER}; OutOfRange '2147483648'"),
        ),
        (
            "1\n3 1 2\n1 2\n\n",
            &format!("line 3, case 1: expected number 3 of 3 {NUMBER}; Missing ''"),
        ),
        (
            &format!("1\n1 1 2\n{long}1"),
            &format!("line 3, case 1: expected number 1 of 1 {NUMBER}; TooLong '{long}'"),
        ),
        (
            "1\n1 1 2\n1\n7",
            "line 4, after case 1: expected the end of the input; Surplus '7'",
        ),
        (
            "2 1\n1 2\n1\nx",
            "line 4, case 2: expected the count of numbers (0 to 500); NotANumber 'x'; \
             line 1 held 2 numbers, expected 1; answers from case 1 on may be shifted",
        ),
    ] {
        assert_eq!(pool(text).1.as_deref(), Some(message), "{text:?}");
    }
}

#[test]
fn a_balls_refusal_keeps_the_cases_before_it_and_points_at_the_first_odd_line() {
    const PILE: &str = "(0 to 18446744073709551615)";
    for (rest, message) in [
        (
            "0",
            "line 3, case 2: expected take 1 of 3 (1 to 99); OutOfRange '0'",
        ),
        (
            "1 2 3\n-1",
            &format!("line 4, case 2: expected pile 1 of 5 {PILE}; OutOfRange '-1'"),
        ),
        (
            "1 2 3\n18446744073709551616",
            &format!(
                "line 4, case 2: expected pile 1 of 5 {PILE}; OutOfRange '18446744073709551616'"
            ),
        ),
        (
            "1\n2 3\n4 5\n",
            &format!(
                "line 5, case 2: expected pile 3 of 5 {PILE}; Missing ''; \
             line 3 held 1 number, expected 3; answers from case 2 on may be shifted"
            ),
        ),
    ] {
        let (cases, refusal) = read(BallsReader::new(99), &format!("1 2 3\n1 2 3 4 5\n{rest}"));
        assert_eq!((cases.len(), refusal.as_deref()), (1, Some(message)));
    }
    assert!(
        read(BallsReader::new(99), " \n")
            .1
            .unwrap()
            .contains("Missing")
    );
}

#[test]
fn skimming_a_long_line_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(7);
    let odd_ones = [
        "+5", "-0", "00042", "12345", "-12345", "7 ", "7\t7", "7\n7", "-", "1-1", "--1", "1/", ":",
        "9é", "-x",
    ];
    for (round, odd_one) in odd_ones.iter().cycle().take(60).enumerate() {
        let least = [0, -9999][round % 2];
        let mut tokens: Vec<String> = (0..150)
            .map(|_| (random.i32(least..=9999) >> random.u8(..12)).to_string())
            .collect();
        tokens[random.usize(..150)] = odd_one.to_string();
        let count = [150, 120, 151, 200][round % 4];
        let (events, _) = pool(&format!("1\n{count} 1 2\n{} \nx", tokens.join(" ")));

        let text = tokens.join(" ");
        let numbers = text
            .split_whitespace()
            .map_while(|token| token.parse().ok().map(PoolEvent::Number));
        let expected: Vec<_> = numbers.take(count).collect();
        assert!(
            events.starts_with(&expected) && events.len() <= expected.len() + 1,
            "{text}"
        );
    }
}

#[test]
fn skimming_takes_nearly_all_of_a_long_line_and_stops_at_a_handlers_error() {
    for token in ["1 ", "9999 ", "-9999 "] {
        let text = format!("1\n300 1 2\n{}", token.repeat(300));
        let (mut reader, mut input) = (PoolReader::new(300), text.as_bytes());
        reader.read(&mut input).unwrap();
        assert_eq!(reader.skim(&mut input, |_| Err("full")), Err("full"));
        assert_eq!(input.len(), 298 * token.len());
        reader.skim(&mut input, |_| Ok::<(), ()>(())).unwrap();
        assert!(
            input.len() < 70,
            "{} bytes of {token:?} are left",
            input.len()
        );
    }
}

#[test]
fn skimming_takes_nothing_but_a_cases_numbers() {
    let ones = "1 ".repeat(100);
    for before in [
        "2 ",
        "2 50 ",
        "2 50 1 ",
        "2 1 1 1 1 ",
        "2 50 1 1 1",
        "2 50 1 1\n",
        "2 50 1 1 x ",
    ] {
        let (mut reader, mut input) = (PoolReader::new(50), ones.as_bytes());
        let _ = reader.read(&mut before.as_bytes());
        assert_eq!(
            (reader.skim(&mut input, Err), input.len()),
            (Ok(()), 200),
            "{before:?}"
        );
    }
}

#[test]
fn skimming_passes_over_a_block_without_spaces() {
    let (events, refusal) = pool(&format!("1\n101 1 2\n1 {}", "2\n".repeat(100)));
    assert_eq!((events.len(), refusal), (102, None));
}

#[test]
fn skimming_takes_no_other_byte_for_a_digit() {
    for byte in 0..=u8::MAX {
        let text = [b"1 99 1 2 1 ", &[byte][..], " 1".repeat(50).as_bytes()].concat();
        let (mut reader, mut input) = (PoolReader::new(99), text.as_slice());
        reader.read(&mut input).unwrap();
        let is_taken = reader.skim(&mut input, Err).is_err();
        assert_eq!(is_taken, byte.is_ascii_digit(), "{byte:#x}");
    }
}
