//! The library's formats.

use std::ops::RangeInclusive;

pub const MAX_COUNT: u32 = 1000;
pub const MAX_TAKE: u16 = 1000;

/// What a text holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The numbers of each event.
    pub events: Vec<Vec<i128>>,
    pub refusal: Option<Refused>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused {
    pub line: u64,
    pub case: u64,
    /// Which of a case's numbers, takes or piles was expected, from 1.
    pub index: Option<i128>,
    /// The first earlier line whose count was off.
    pub shifted: Option<u64>,
}

pub struct Parser {
    /// Each with its line, and the count of tokens there. The last comes first.
    tokens: Vec<(String, u64, usize)>,
    line: u64,
    case: u64,
    index: Option<i128>,
    shifted: Option<u64>,
    events: Vec<Vec<i128>>,
}

pub type Grammar = fn(&mut Parser) -> Option<()>;

pub fn read(text: &str, grammar: Grammar) -> Reading {
    let mut tokens = Vec::new();
    for (line, text) in (1..).zip(super::lines(text)) {
        let words: Vec<_> = text
            .split([' ', '\t'])
            .filter(|word| !word.is_empty())
            .collect();
        tokens.extend(
            words
                .iter()
                .map(|&word| (word.to_owned(), line, words.len())),
        );
    }
    tokens.reverse();
    let mut parser = Parser {
        tokens,
        line: 0,
        case: 0,
        index: None,
        shifted: None,
        events: Vec::new(),
    };
    let refusal = grammar(&mut parser).is_none().then(|| Refused {
        line: parser.line.max(1),
        case: parser.case,
        index: parser.index,
        shifted: parser.shifted.filter(|&line| line < parser.line),
    });
    Reading {
        events: parser.events,
        refusal,
    }
}

impl Parser {
    fn number(&mut self, range: RangeInclusive<i128>, line_len: i128) -> Option<i128> {
        let (token, line, held) = self.tokens.pop()?;
        if line != self.line && held as i128 != line_len {
            self.shifted.get_or_insert(line);
        }
        self.line = line;
        token
            .parse()
            .ok()
            .filter(|number| token.len() <= 32 && range.contains(number))
    }

    /// The next number, as one of a line of its kind.
    fn nth(&mut self, index: i128, count: i128, range: RangeInclusive<i128>) -> Option<i128> {
        self.index = Some(index);
        let number = self.number(range, count)?;
        self.index = None;
        Some(number)
    }

    pub fn pool(&mut self) -> Option<()> {
        let most = i32::MAX.into();
        for _ in 0..self.number(0..=u64::MAX.into(), 1)? {
            self.case += 1;
            let count = self.number(0..=MAX_COUNT.into(), 3)?;
            let min = self.number(1..=most, 3)?;
            let max = self.number(min..=most, 3)?;
            for index in 1..=count {
                let number = self.nth(index, count, i32::MIN.into()..=most)?;
                self.events.push(vec![number]);
            }
            self.events.push(vec![min, max]);
        }
        let Some(&(_, line, _)) = self.tokens.last() else {
            return Some(());
        };
        self.line = line;
        None
    }

    pub fn balls(&mut self) -> Option<()> {
        while self.case == 0 || !self.tokens.is_empty() {
            self.case += 1;
            let mut case = Vec::new();
            for index in 1..=3 {
                case.push(self.nth(index, 3, 1..=MAX_TAKE.into())?);
            }
            for index in 1..=5 {
                case.push(self.nth(index, 5, 0..=u64::MAX.into())?);
            }
            self.events.push(case);
        }
        Some(())
    }
}
