//! Refusing a text whose lines disagree with its cases.
//!
//! The library's reader ignores line breaks, so one lost or extra number would shift all that follows
//! without a word. The lines then show it. Each case is judged when it ends, before it is answered.

use std::mem;

use plywise::judge::{BallsCase, Format, Place, PoolEvent, Reader};

use super::Refusal;

pub trait Event {
    const IS_POOL: bool;
    fn ends_case(&self) -> bool;
}

impl Event for BallsCase {
    const IS_POOL: bool = false;
    fn ends_case(&self) -> bool {
        true
    }
}

impl Event for PoolEvent {
    const IS_POOL: bool = true;
    fn ends_case(&self) -> bool {
        matches!(self, Self::End(_))
    }
}

#[derive(Default)]
pub struct Layout {
    /// The cases that have ended.
    cases: u64,
    /// The line of the number before this case. For a pool's first case, that is the count of cases.
    previous_line: u64,
    previous_had_several_lines: bool,
    /// The line that a pool's count of cases shares with other numbers.
    shared_with_count: Option<u64>,
    start: Start,
}

/// What has been seen of the start of a case.
#[derive(Default)]
struct Start {
    numbers: u8,
    latest_byte: u8,
    /// The line ends between the previous number and this case's first.
    breaks_before: u64,
    /// The numbers before the case's first line end, if that has been seen.
    on_first_line: Option<u8>,
    has_break_after_three: bool,
}

impl Layout {
    /// Looks at the text that the reader takes next, until it has seen enough of the case. Call it once
    /// for each new piece of text, and once after each case.
    #[inline]
    pub fn see_ahead<F: Format<Event: Event>>(&mut self, mut text: &[u8], reader: &Reader<F>) {
        let enough = if F::Event::IS_POOL { 5 } else { 4 };
        let start = &mut self.start;
        while start.numbers < enough
            && let Some(&byte) = text.split_off_first()
        {
            let latest = mem::replace(&mut start.latest_byte, byte);
            if byte > b' ' && latest <= b' ' {
                start.numbers += 1;
                if self.previous_line == 0 {
                    // This is the file's first number, which in a pool file is the count of cases.
                    self.previous_line = reader.place().line;
                    start.numbers -= u8::from(F::Event::IS_POOL);
                }
            } else if byte == b'\r' || (byte == b'\n' && latest != b'\r') {
                start.breaks_before += u64::from(start.numbers == 0);
                start.on_first_line = start
                    .on_first_line
                    .or(Some(start.numbers).filter(|&count| count > 0));
                start.has_break_after_three |= start.numbers == 3;
            }
        }
    }

    /// Judges the case that has just ended at this place.
    pub fn end_case<E: Event>(&mut self, place: &Place) -> Result<(), Refusal> {
        self.cases += 1;
        let start = mem::take(&mut self.start);
        let (first, last) = (self.previous_line + start.breaks_before, place.line);
        let has_several_lines = first != last;
        let follows_a_number = start.breaks_before == 0 && (E::IS_POOL || self.cases > 1);
        if self.cases == 1 && follows_a_number {
            self.shared_with_count = Some(first);
        }
        let doubt = |line, case, expected, found| {
            Refusal::doubt(
                format!("line {line}, {case}: expected {expected}\n  found {found}"),
                place,
            )
        };

        if let Some(line) = self.shared_with_count.filter(|&line| line != last) {
            return Err(doubt(
                line,
                "before case 1".to_owned(),
                "the count of cases alone on its line",
                "more numbers: the count may be missing, or may have been skipped in a title",
            ));
        }
        if follows_a_number && (has_several_lines || self.previous_had_several_lines) {
            return Err(doubt(
                first,
                format!("case {}", self.cases),
                "each case to lie within one line, or to have its lines to itself",
                "this case starting in the middle of the line: a number may be missing or extra",
            ));
        }
        if !E::IS_POOL && has_several_lines && !start.has_break_after_three {
            return Err(doubt(
                first,
                format!("case {}", self.cases),
                "a line break after the three takes",
                "another number: one may be missing or extra, or the lines may be out of order",
            ));
        }
        if let Some(count @ (2 | 4)) = start
            .on_first_line
            .filter(|_| E::IS_POOL && has_several_lines)
        {
            return Err(doubt(
                first,
                format!("case {}", self.cases),
                "the three numbers \"n a b\" on the case's first line",
                match count {
                    2 => "two numbers: one may be missing",
                    _ => "four numbers: one may be extra",
                },
            ));
        }

        self.previous_line = last;
        self.previous_had_several_lines = has_several_lines;
        Ok(())
    }
}
