//! The title lines above the first number.

use plywise::judge::{Format, Reader};

use super::{Refusal, cleaner::ascii, warnings::Warnings};

/// The most bytes of titles, counted as UTF-8 with one for each line end.
const LIMIT: usize = 4096;
const SKIPPED: &str = "every line was skipped as a title, as none starts with a digit or a sign";

#[derive(Default)]
pub struct Titles {
    is_past: bool,
    bytes: usize,
    line: String,
}

impl Titles {
    /// Gives the text from the first number on. Of what is above it, the reader gets the line ends.
    pub fn skip<'a, F: Format>(
        &mut self,
        text: &'a str,
        ended: bool,
        reader: &mut Reader<F>,
        warnings: &mut Warnings,
    ) -> Result<&'a str, Refusal> {
        let mut rest = text.chars();
        while !self.is_past
            && let Some(typed) = rest.next()
        {
            let (character, first) = (ascii(typed), self.line.chars().next());
            let ends_line = matches!(character, '\r' | '\n');
            match (first, character) {
                (None, '0'..='9' | '+' | '-') => {
                    (self.is_past, warnings.first_line) = (true, reader.place().line);
                    return Ok(&text[text.len() - rest.as_str().len() - typed.len_utf8()..]);
                }
                (None, '#') => self.line.push('#'),
                // Some tools write a second byte order mark.
                (None, ' ' | '\r' | '\n' | '\u{FEFF}') | (Some('#'), _) => {}
                (_, '\0') => {
                    let what = "a NUL byte: a binary file, or UTF-16 that needs --encoding";
                    return Err(Refusal::found(reader, what));
                }
                _ => {
                    // U+FFFD stands for a byte of another encoding.
                    self.bytes += if typed == '\u{FFFD}' {
                        1
                    } else {
                        typed.len_utf8()
                    };
                    self.line.push(character);
                }
            }
            if self.bytes > LIMIT {
                return Err(Refusal::found(
                    reader,
                    format!("over 4 KiB in which {SKIPPED}"),
                ));
            }
            if ends_line {
                warnings.see_title(&std::mem::take(&mut self.line), reader.place().line);
            }
            _ = reader.read(&mut [if ends_line { character as u8 } else { b' ' }].as_slice());
        }
        if ended && !self.is_past {
            let why = [SKIPPED, "it has no numbers at all"][usize::from(self.bytes == 0)];
            return Err(Refusal::found(
                reader,
                format!("the end of the input: {why}"),
            ));
        }
        Ok(rest.as_str())
    }
}
