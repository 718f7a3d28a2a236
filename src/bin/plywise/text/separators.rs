//! The rules for commas and semicolons among numbers.

use super::{chars::Char, refusal::Fault};

#[derive(Default)]
pub struct Separators {
    gap: Gap,
    /// The commas and semicolons since the last token, up to 2.
    marks: u8,
    line: Line,
}

/// What has come since the last character of a token.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gap {
    AfterDigit,
    AfterOther,
    /// One comma, directly after a digit.
    Comma,
    /// Spaces alone.
    Spaces,
    Mixed,
    /// A line end, then spaces at most.
    #[default]
    LineStart,
}

/// What the current line has shown.
#[derive(Default)]
struct Line {
    mark: bool,
    /// Two numbers with spaces alone between them.
    spaced: bool,
    /// A comma directly between digits.
    tight: bool,
}

impl Separators {
    pub fn is_at_line_start(&self) -> bool {
        self.gap == Gap::LineStart
    }

    pub fn is_in_token(&self) -> bool {
        matches!(self.gap, Gap::AfterDigit | Gap::AfterOther)
    }

    /// Whether text without commas cannot be refused here.
    pub fn is_neutral(&self) -> bool {
        self.marks == 0 && !self.line.tight
    }

    /// Whether the next number could make the line ambiguous. The last token must then stay open,
    /// or the `1` of `1,000` could complete a case and get an answer.
    pub fn is_in_doubt(&self) -> bool {
        (self.gap == Gap::Comma && self.line.spaced) || (self.gap == Gap::Spaces && self.line.tight)
    }

    pub fn see(&mut self, class: Char) -> Result<(), Fault> {
        self.gap = match class {
            Char::LineEnd(_) => {
                self.line = Line::default();
                Gap::LineStart
            }
            Char::Space => match self.gap {
                Gap::AfterDigit | Gap::AfterOther => Gap::Spaces,
                Gap::Comma => Gap::Mixed,
                gap => gap,
            },
            Char::Comma | Char::Semicolon => {
                self.marks = 2.min(self.marks + 1);
                self.line.mark = true;
                let tight = class == Char::Comma && self.gap == Gap::AfterDigit;
                if tight { Gap::Comma } else { Gap::Mixed }
            }
            Char::Digit(_) | Char::Sign(_) | Char::Other(_) => return self.see_token(class),
        };
        Ok(())
    }

    fn see_token(&mut self, class: Char) -> Result<(), Fault> {
        // A spreadsheet pads short rows with commas, so those at a line's end leave no field empty.
        if self.marks == 2 && self.line.mark {
            return Err(Fault::EmptyField);
        }
        match (self.gap, class) {
            (Gap::Comma, Char::Digit(_)) => self.line.tight = true,
            (Gap::Spaces, Char::Digit(_) | Char::Sign(_)) => self.line.spaced = true,
            _ => {}
        }
        if self.line.tight && self.line.spaced {
            return Err(Fault::AmbiguousComma);
        }
        self.marks = 0;
        self.gap = if matches!(class, Char::Digit(_)) {
            Gap::AfterDigit
        } else {
            Gap::AfterOther
        };
        Ok(())
    }
}
