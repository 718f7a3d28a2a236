//! Signs that a text which is not refused may still have been misread.

use plywise::judge::{BallsCase, Format, Place, PoolEvent, Reader};

pub trait Event {
    fn ends_case(&self) -> bool {
        true
    }
}

impl Event for BallsCase {}

impl Event for PoolEvent {
    fn ends_case(&self) -> bool {
        matches!(self, Self::End(_))
    }
}

#[derive(Default)]
pub struct Warnings {
    /// The caller takes these as they come.
    pub unsaid: Vec<String>,
    /// The line of the first number.
    pub(super) first_line: u64,
    kinds_said: Vec<&'static str>,
    last_title_with_number: Option<u64>,
    is_after_case: bool,
    first_mid_line_end: Option<u64>,
}

const NUMBERS: &str = "skipped as a title, but it looks like data; answers may be missing or wrong";
const BYTES: &str = "skipped as a title in another encoding; name it, as in --encoding gbk";
const MID_LINE: &str = "a case ends in the middle of this line; a number may be missing or extra";

impl Warnings {
    pub(super) fn see_title(&mut self, title: &str, line: u64) {
        let runs = title.split(|character: char| !character.is_ascii_digit());
        match runs.filter(|digits| !digits.is_empty()).count() {
            0 => {}
            1 if title.contains(char::is_alphabetic) => self.last_title_with_number = Some(line),
            _ => self.say(line, NUMBERS),
        }
        if title.contains('\u{FFFD}') {
            self.say(line, BYTES);
        }
    }

    pub(super) fn see_case_end(&mut self, Place { line, shift, .. }: Place) {
        self.is_after_case = true;
        if let Some(earlier) = self.first_mid_line_end.filter(|_| line > self.first_line) {
            self.say(earlier, MID_LINE);
        }
        // `Input: 2` passes for a title, until a line `n a b` stands where the count of cases should.
        if let Some((title, shift)) = self.last_title_with_number.zip(shift)
            && (shift.line, shift.held, shift.expected) == (self.first_line, 3, 1)
        {
            self.say(title, NUMBERS);
        }
    }

    /// Looks at the clean text that the reader takes next.
    pub(super) fn see_ahead<F: Format>(&mut self, clean: &[u8], reader: &Reader<F>) {
        if self.is_after_case
            && let Some(next) = clean.iter().find(|byte| !b" \t".contains(byte))
        {
            self.is_after_case = false;
            if matches!(next, b'0'..=b'9' | b'+' | b'-') {
                self.first_mid_line_end.get_or_insert(reader.place().line);
            }
        }
    }

    fn say(&mut self, line: u64, kind: &'static str) {
        if !self.kinds_said.contains(&kind) {
            self.kinds_said.push(kind);
            self.unsaid.push(format!("line {line}: {kind}"));
        }
    }
}
