//! The title lines above the first number.

use super::{chars::Char, refusal::Fault};

/// The most bytes of titles, counted as UTF-8 with one for each line end.
const LIMIT: usize = 4096;

#[derive(Default)]
pub struct Preamble {
    bytes: usize,
    line: Line,
}

#[derive(Clone, Copy, Default)]
enum Line {
    #[default]
    Blank,
    /// So far only separators and characters that do not show, of which this is the first.
    Faint(char),
    Title,
}

impl Preamble {
    pub fn is_at_line_start(&self) -> bool {
        matches!(self.line, Line::Blank)
    }

    /// Says whether a character is still above the first number.
    pub fn takes(&mut self, character: char) -> Result<bool, Fault> {
        let class = Char::from(character);
        self.line = match (self.line, class) {
            (_, Char::Other('\0')) => return Err(Fault::Binary),
            (Line::Blank, Char::Digit(_) | Char::Sign(_)) => return Ok(false),
            // Some tools write a second byte order mark.
            (Line::Blank, Char::Space | Char::LineEnd(_) | Char::Other('\u{FEFF}')) => {
                return Ok(true);
            }
            // It looks like a line of numbers, so skipping it as a title would shift every answer.
            (Line::Faint(first), Char::Digit(_) | Char::Sign(_)) => {
                return Err(Fault::Stray(first));
            }
            (_, Char::LineEnd(_)) => Line::Blank,
            (_, Char::Other(other)) if shows(other) => Line::Title,
            (Line::Blank, _) => Line::Faint(character),
            (line, _) => line,
        };
        // U+FFFD stands for a byte of another encoding.
        self.bytes += if character == '\u{FFFD}' {
            1
        } else {
            character.len_utf8()
        };
        if self.bytes > LIMIT {
            return Err(Fault::LongTitle);
        }
        Ok(true)
    }
}

fn shows(character: char) -> bool {
    let zero_width = matches!(
        character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
    );
    !(zero_width || character.is_whitespace() || character.is_control())
}
