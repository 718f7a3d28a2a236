//! The library's formats.

use std::ops::{Range, RangeInclusive};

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
    /// The line of each number that has been read.
    lines: Vec<u64>,
    /// For each whole case: which of those numbers it has, and how many events come before its end.
    cases: Vec<(Range<usize>, usize)>,
}

pub type Grammar = fn(&mut Parser) -> Option<()>;

/// Also gives the count of events after which the command must refuse the layout, if it must.
pub fn read(text: &str, grammar: Grammar) -> (Reading, Option<usize>) {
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
        lines: Vec::new(),
        cases: Vec::new(),
    };
    let refusal = grammar(&mut parser).is_none().then(|| Refused {
        line: parser.line.max(1),
        case: parser.case,
        index: parser.index,
        shifted: parser.shifted.filter(|&line| line < parser.line),
    });
    let doubt = parser.first_doubt();
    let events = parser.events;
    (Reading { events, refusal }, doubt)
}

impl Parser {
    fn number(&mut self, range: RangeInclusive<i128>, line_len: i128) -> Option<i128> {
        let (token, line, held) = self.tokens.pop()?;
        if line != self.line && held as i128 != line_len {
            self.shifted.get_or_insert(line);
        }
        self.line = line;
        self.lines.push(line);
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

    fn end_case(&mut self, numbers: usize, event: Vec<i128>) {
        let end = self.lines.len();
        self.cases.push((end - numbers..end, self.events.len()));
        self.events.push(event);
    }

    /// The first case at whose end the text so far breaks a rule of the layout.
    fn first_doubt(&self) -> Option<usize> {
        let is_pool = self.cases.first()?.0.start == 1;
        let is_doubtful = |case: &Range<usize>, text: &[u64]| {
            let own = &text[case.clone()];
            let on_its_lines = text.iter().filter(|line| own.contains(line)).count();
            let has_no_break = !is_pool && own[2] == own[3];
            let on_first_line = own.iter().filter(|&&line| line == own[0]).count();
            let has_odd_start = is_pool && [2, 4].contains(&on_first_line);
            own.first() != own.last() && (on_its_lines > own.len() || has_no_break || has_odd_start)
        };
        let ends = self.cases.iter().enumerate().find(|&(index, (case, _))| {
            let text = &self.lines[..case.end];
            let count_shares = is_pool && text[0] == text[1] && text.first() != text.last();
            let mut latest_two = self.cases[index.saturating_sub(1)..=index].iter();
            count_shares || latest_two.any(|(case, _)| is_doubtful(case, text))
        });
        ends.map(|(_, &(_, events))| events)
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
            self.end_case(3 + count as usize, vec![min, max]);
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
            self.end_case(8, case);
        }
        Some(())
    }
}
