//! Counting lines, and the numbers on them.

use super::Shift;

#[derive(Clone, Debug)]
pub(super) struct Lines {
    /// The line that the reader is in.
    pub(super) current: u64,
    /// The latest line with a number, as it would be reported if its count were off.
    pub(super) latest: Shift,
    /// The first line before the latest whose count was off.
    first_shift: Option<Shift>,
    after_cr: bool,
}

impl Lines {
    pub(super) const fn new() -> Self {
        Self {
            current: 1,
            latest: Shift {
                line: 0,
                case: 0,
                held: 0,
                expected: 0,
            },
            first_shift: None,
            after_cr: false,
        }
    }

    #[inline]
    pub(super) fn count_byte(&mut self, byte: u8) {
        if byte == b'\r' || (byte == b'\n' && !self.after_cr) {
            self.current = self.current.saturating_add(1);
        }
        self.after_cr = byte == b'\r';
    }

    /// Counts a number of the given case, to whose line the format gives `expected` numbers.
    pub(super) fn count_number(&mut self, case: u64, expected: u32) {
        if !self.has_number() {
            self.first_shift = self.shift_before(self.current);
            self.latest = Shift {
                line: self.current,
                case: case.max(1),
                held: 0,
                expected,
            };
        }
        self.count_more(1);
    }

    /// Counts numbers that are not the first on their line.
    pub(super) fn count_more(&mut self, count: u32) {
        self.latest.held = self.latest.held.saturating_add(count.into());
    }

    #[inline]
    pub(super) fn has_number(&self) -> bool {
        self.latest.line == self.current
    }

    pub(super) fn shift_before(&self, line: u64) -> Option<Shift> {
        let latest = self.latest;
        let is_off = latest.line < line && latest.held != latest.expected.into();
        self.first_shift.or(is_off.then_some(latest))
    }
}
