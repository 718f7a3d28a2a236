//! The rules for commas and semicolons among numbers.

#[derive(Default)]
pub struct Separators {
    gap: Gap,
    /// The commas and semicolons since the last token, on this line or an earlier one.
    marks: u8,
    line_has_mark: bool,
    line_has_spaced_numbers: bool,
    line_has_comma_between_digits: bool,
}

/// What has come since the last character of a token.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gap {
    AfterDigit,
    AfterOther,
    CommaAfterDigit,
    OnlySpaces,
    Mixed,
    #[default]
    LineStart,
}

impl Separators {
    pub fn is_at_line_start(&self) -> bool {
        self.gap == Gap::LineStart
    }

    /// Whether text without commas cannot be refused here.
    pub fn is_neutral(&self) -> bool {
        self.marks == 0 && !self.line_has_comma_between_digits
    }

    /// Adds a character to `clean`, a separator as a space.
    pub fn pass(&mut self, character: char, clean: &mut String) -> Result<(), &'static str> {
        let was_in_doubt = self.is_in_doubt();
        let is_mark = matches!(character, ',' | ';');
        self.marks = self.marks.saturating_add(is_mark.into());
        self.line_has_mark |= is_mark;
        self.gap = match (character, self.gap) {
            ('\r' | '\n', _) => {
                let marks = self.marks;
                (*self, self.marks) = (Self::default(), marks);
                Gap::LineStart
            }
            (' ', Gap::AfterDigit | Gap::AfterOther) => Gap::OnlySpaces,
            (',', Gap::AfterDigit) => Gap::CommaAfterDigit,
            (',' | ';', _) | (' ', Gap::CommaAfterDigit) => Gap::Mixed,
            (' ', gap) => gap,
            _ => self.see_token(character)?,
        };
        if !self.is_in_doubt() {
            clean.extend(was_in_doubt.then_some(' '));
            clean.push(if is_mark { ' ' } else { character });
        }
        Ok(())
    }

    /// Whether the next number could make the line ambiguous. The last token must then stay open,
    /// or the `1` of `1,000` could complete a case and get an answer.
    fn is_in_doubt(&self) -> bool {
        (self.gap == Gap::CommaAfterDigit && self.line_has_spaced_numbers)
            || (self.gap == Gap::OnlySpaces && self.line_has_comma_between_digits)
    }

    fn see_token(&mut self, character: char) -> Result<Gap, &'static str> {
        // A spreadsheet pads short rows with commas, so those at a line's end leave no field empty.
        if std::mem::take(&mut self.marks) > 1 && self.line_has_mark {
            return Err("an empty field between separators");
        }
        match (self.gap, character) {
            (Gap::CommaAfterDigit, '0'..='9') => self.line_has_comma_between_digits = true,
            (Gap::OnlySpaces, '0'..='9' | '+' | '-') => self.line_has_spaced_numbers = true,
            _ => {}
        }
        if self.line_has_comma_between_digits && self.line_has_spaced_numbers {
            return Err("an ambiguous comma: between digits, on a line spaced like \"5 1,000\"");
        }
        Ok([Gap::AfterOther, Gap::AfterDigit][usize::from(character.is_ascii_digit())])
    }
}
