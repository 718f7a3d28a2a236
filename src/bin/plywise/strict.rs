//! `--strict`: a source that passes only the contest's own lines, within its own limits.

use std::{
    io::{self, BufRead, Cursor, Read},
    ops::RangeInclusive,
};

use crate::{
    contest::{GameName, LARGEST_STEP, NUMBER, PILE, POOL_CASES, POOL_SIZE, TAKE},
    input::escape,
};

/// Far more than 10,000 numbers take.
const LONGEST_LINE: usize = 1 << 20;

/// A refusal is an error of the kind `InvalidData`.
pub struct Strict<R> {
    source: R,
    passed: Cursor<Vec<u8>>,
    next: Line,
    lines: u64,
}

#[derive(Clone, Copy)]
enum Line {
    CaseCount,
    PoolHeading { cases_left: i32 },
    Numbers { count: i32, cases_left: i32 },
    Takes,
    Piles,
}

impl<R> Strict<R> {
    pub fn new(source: R, game: GameName) -> Self {
        Self {
            source,
            passed: Cursor::default(),
            next: match game {
                GameName::Pool => Line::CaseCount,
                GameName::Balls => Line::Takes,
            },
            lines: 0,
        }
    }
}

impl<R: BufRead> Read for Strict<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.passed.fill_buf()?.is_empty() {
            let mut line = Vec::new();
            let mut source = self.source.by_ref().take(LONGEST_LINE as u64);
            if source.read_until(b'\n', &mut line)? == 0 {
                return Ok(0);
            }
            self.lines += 1;
            self.next = self.next.check(&line).map_err(|fault| {
                let case = match self.next {
                    Line::CaseCount => "before case 1".to_owned(),
                    Line::PoolHeading { cases_left: 0 } => {
                        format!("after case {}", self.lines / 2 - 1)
                    }
                    Line::Takes | Line::Piles => format!("case {}", self.lines.div_ceil(2)),
                    _ => format!("case {}", self.lines / 2),
                };
                let message = format!("line {}, {case}: {fault}", self.lines);
                io::Error::new(io::ErrorKind::InvalidData, message)
            })?;
            self.passed = Cursor::new(line);
        }
        self.passed.read(buffer)
    }
}

impl Line {
    /// Gives the line that must follow this one.
    fn check(self, line: &[u8]) -> Result<Self, String> {
        if line.len() == LONGEST_LINE {
            return Err("a line of over 1 MiB".to_owned());
        }
        let text = String::from_utf8_lossy(line);
        let text = text.lines().next().unwrap_or_default();
        let mut words = text.trim_end_matches(' ').split_terminator(' ');
        let mut numbers = |count: i32, name: &str, range: RangeInclusive<i32>| {
            (0..count).try_fold(0, |_, _| number(words.next(), name, &range))
        };
        let next = match self {
            Self::CaseCount => Self::PoolHeading {
                cases_left: numbers(1, "the count of cases", POOL_CASES)?,
            },
            Self::PoolHeading { cases_left: 0 } => {
                return Err("expected the end of the input\n  found another line".to_owned());
            }
            Self::PoolHeading { cases_left } => {
                let count = numbers(1, "the count of numbers", POOL_SIZE)?;
                let min_step = numbers(1, "the smallest step", 1..=LARGEST_STEP - 1)?;
                numbers(1, "the largest step", min_step + 1..=LARGEST_STEP)?;
                let cases_left = cases_left - 1;
                Self::Numbers { count, cases_left }
            }
            Self::Numbers { count, cases_left } => {
                numbers(count, "a number", NUMBER)?;
                Self::PoolHeading { cases_left }
            }
            Self::Takes => numbers(3, "a take", TAKE).and(Ok(Self::Piles))?,
            Self::Piles => numbers(5, "a pile", PILE).and(Ok(Self::Takes))?,
        };
        match words.next() {
            None => Ok(next),
            extra => Err(unexpected("the end of the line", extra)),
        }
    }
}

fn number(word: Option<&str>, name: &str, range: &RangeInclusive<i32>) -> Result<i32, String> {
    let number = word.and_then(|word| word.parse().ok());
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            unexpected(
                &format!("{name} ({} to {})", range.start(), range.end()),
                word,
            )
        })
}

fn unexpected(expected: &str, word: Option<&str>) -> String {
    let found = match word.map(str::as_bytes) {
        None => "the end of the line".to_owned(),
        Some([]) => "an extra space".to_owned(),
        Some(word) => format!("\"{}\"", escape(&word[..word.len().min(32)])),
    };
    format!("expected {expected}\n  found {found}, which --strict refuses")
}
