//! Bytes in chunks of any size, through the library's reader and the command line's clean-up. The
//! result does not depend on the chunks, and is that of a whole-text parser. A slip in a
//! well-formed text changes no answer, or is refused.

#[path = "../../../src/bin/plywise/input/mod.rs"]
#[expect(unused_imports, reason = "the command uses more of it")]
mod input;

use std::convert::Infallible;

use arbitrary::{Arbitrary, Unstructured};
use plywise::judge::{BallsReader, Format, Place, PoolEvent, PoolReader, Reader};

use crate::{
    generate::{
        slip::Slip,
        text::{Bytes, Text},
    },
    report::{agree, reply},
    whole_text::{
        lenient,
        strict::{self, Grammar, MAX_COUNT, MAX_TAKE, Parser, Reading, Refused},
    },
};
use input::Event;

#[derive(Arbitrary, Debug)]
pub struct Input {
    /// The text comes in chunks of these sizes in turn.
    #[arbitrary(with = chunk_sizes)]
    sizes: [usize; 3],
    source: Source,
}

fn chunk_sizes(bytes: &mut Unstructured<'_>) -> arbitrary::Result<[usize; 3]> {
    let choices: [u8; 3] = bytes.arbitrary()?;
    Ok(choices.map(|choice| [1, 2, 3, 5, 8, 13, 70, 150][usize::from(choice % 8)]))
}

#[derive(Arbitrary, Debug)]
enum Source {
    Pool(Text),
    Balls(Text),
    Slipped(Slip),
}

pub fn check(Input { sizes, source }: Input) {
    let (is_pool, bytes, slip) = match source {
        Source::Pool(Text(Bytes(bytes))) => (true, bytes, None),
        Source::Balls(Text(Bytes(bytes))) => (false, bytes, None),
        Source::Slipped(slip) => (slip.is_pool, slip.slipped.0.clone(), Some(slip)),
    };
    let (mut chunks, mut rest) = (Vec::new(), bytes.as_slice());
    while !rest.is_empty() {
        let size = sizes[chunks.len() % sizes.len()].min(rest.len());
        chunks.extend(rest.split_off(..size));
    }
    if is_pool {
        let numbers = |event| match event {
            PoolEvent::Number(number) => vec![number.into()],
            PoolEvent::End(steps) => vec![steps.min().into(), steps.max().into()],
        };
        Trial {
            reader: PoolReader::new(MAX_COUNT),
            numbers,
            grammar: Parser::pool,
        }
        .run(&bytes, &chunks, slip);
    } else {
        let numbers = |case: plywise::judge::BallsCase| {
            case.takes
                .map(i128::from)
                .into_iter()
                .chain(case.piles.map(i128::from))
                .collect()
        };
        Trial {
            reader: BallsReader::new(MAX_TAKE),
            numbers,
            grammar: Parser::balls,
        }
        .run(&bytes, &chunks, slip);
    }
}

struct Trial<F: Format> {
    reader: Reader<F>,
    numbers: fn(F::Event) -> Vec<i128>,
    grammar: Grammar,
}

impl<F: Format<Event: Event> + Clone> Trial<F> {
    fn run(&self, bytes: &[u8], chunks: &[&[u8]], slip: Option<Slip>) {
        slip.inspect(|slip| self.never_misreads_in_silence(slip));
        let shown = bytes.escape_ascii();
        let whole: Vec<&[u8]> = bytes.chunks(usize::MAX).collect();

        let (expected, _) = strict::read(&String::from_utf8_lossy(bytes), self.grammar);
        agree(
            "judge::Reader, in one chunk",
            &self.library(&whole),
            &expected,
            &shown,
        );
        agree(
            "judge::Reader, in chunks",
            &self.library(chunks),
            &expected,
            &shown,
        );

        let (reading, message) = self.command_line(chunks);
        assert!(
            message.chars().all(|c| c == '\n' || !c.is_control()) && message.len() < 900,
            "{shown}"
        );
        let (plain, fault) = lenient::clean(bytes);
        let (expected, doubt) = strict::read(&plain, self.grammar);
        match (doubt, fault, reading.refusal) {
            (Some(events), _, refusal) => {
                let before = &expected.events[..events];
                let found = (refusal.is_some(), reading.events.as_slice());
                agree("refusing a doubtful layout", found, (true, before), &shown);
            }
            (None, None, _) => agree("the command's reader", &reading, &expected, &shown),
            (None, Some(line), refusal) => {
                let is_right =
                    |refusal: Refused| refusal.line == line || Some(refusal) == expected.refusal;
                assert!(
                    refusal.is_some_and(is_right),
                    "{refusal:?}, not line {line}: {shown}"
                );
                assert!(reading.events.starts_with(&expected.events), "{shown}");
            }
        }
        assert_eq!(
            self.command_line(&whole),
            (reading, message),
            "whole, and in chunks: {shown}"
        );
    }

    fn library(&self, chunks: &[&[u8]]) -> Reading {
        let (mut reader, mut events) = (self.reader.clone(), Vec::new());
        let mut keep = |event| {
            events.push((self.numbers)(event));
            Ok::<(), String>(())
        };
        let mut read = || {
            for mut chunk in chunks.iter().copied() {
                reader.skim(&mut chunk, &mut keep)?;
                while let Some(event) = reply(reader.read(&mut chunk))? {
                    keep(event)?;
                    reader.skim(&mut chunk, &mut keep)?;
                }
            }
            while let Some(event) = reply(reader.finish())? {
                keep(event)?;
            }
            Ok::<(), String>(())
        };
        let refusal = read().err().map(|error| {
            check_refusal(&mut reader, &error);
            refused(&reader.place())
        });
        Reading { events, refusal }
    }

    /// What the command reads, and its message.
    fn command_line(&self, chunks: &[&[u8]]) -> (Reading, String) {
        let mut input = input::Input::new(self.reader.clone(), encoding_rs::UTF_8);
        let mut events = Vec::new();
        let mut keep = |event| {
            events.push((self.numbers)(event));
            Ok::<(), Infallible>(())
        };
        let refusal = chunks
            .iter()
            .chain([&b"".as_slice()])
            .find_map(|chunk| input.feed(chunk, &mut keep).err());
        let message = refusal.map(|refusal| refusal.0);
        let refusal = message.as_ref().map(|_| refused(&input.reader.place()));
        (Reading { events, refusal }, message.unwrap_or_default())
    }

    fn never_misreads_in_silence(&self, Slip { clean, slipped, .. }: &Slip) {
        let (expected, message) = self.command_line(&[clean.as_bytes()]);
        assert_eq!(message, "", "{clean:?}");
        let (reading, message) = self.command_line(&[&slipped.0]);
        if message.is_empty() {
            agree(
                "the command's reader, with no message",
                reading,
                expected,
                &slipped.0.escape_ascii(),
            );
        }
    }
}

fn refused(place: &Place) -> Refused {
    // As in "expected take 2 of 3".
    let text = place.to_string();
    let before_of = text.split(" of ").next().unwrap();
    Refused {
        index: before_of.rsplit(' ').next().unwrap().parse().ok(),
        line: place.line,
        case: place.case,
        shifted: place.shift.map(|shift| shift.line),
    }
}

/// An error is final, fits the token that was found, and is told with its place.
fn check_refusal<F: Format>(reader: &mut Reader<F>, error: &str) {
    assert_eq!(format!("{:?}", reader.finish().err().unwrap()), error);
    let (place, found) = (reader.place(), String::from_utf8_lossy(reader.found()));
    let text = place.to_string();
    let digits = found.strip_prefix(['+', '-']).unwrap_or(&found);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let fits = match error {
        "NotANumber" => !is_number && !found.is_empty(),
        "TooLong" => is_number && found.len() == 32,
        "Missing" => found.is_empty(),
        _ => is_number && (error == "Surplus") == text.ends_with("the end of the input"),
    };
    assert!(
        fits && text.starts_with(&format!("line {}, ", place.line)),
        "{error} for {found:?} at {text}"
    );
    if let Some(shift) = place.shift {
        let held = match shift.held {
            1 => format!("line {} held 1 number, ", shift.line),
            count => format!("line {} held {count} numbers, ", shift.line),
        };
        assert!(shift.held != shift.expected.into() && shift.to_string().starts_with(&held));
    }
}
