//! The title lines above the first number.

use std::mem;

use plywise::judge::{Format, Reader};

use super::refusal::{QUOTED, Refusal, starts_with_quoted_number};
use super::{cleaner::plain, comment::Comments};

/// The most bytes of titles, counted as UTF-8 with one for each line end.
const LIMIT: usize = 4096;
const SKIPPED: &str = "every line was skipped as a title, as none starts with a digit or a sign";
const DATA: &str = "a title that looks like data behind a prefix, so its numbers would be lost";
const MAY_BE_DATA: &str = "a title whose unreadable words may be numbers";
const ADVICE: &str = "remove the prefix, or start the line with # if it is no data";
/// What the decoder gives for a byte of another encoding.
pub const INVALID: char = char::REPLACEMENT_CHARACTER;

#[derive(Default)]
pub struct Titles {
    is_past: bool,
    bytes: usize,
    line: String,
    comments: Comments,
    /// The latest line of titles with a byte that is not valid in the encoding.
    pub invalid_line: Option<u64>,
}

impl Titles {
    /// Gives the text from the first number on. Of what is above it, the reader gets the line ends.
    pub fn skip<'a, F: Format>(
        &mut self,
        text: &'a str,
        ended: bool,
        reader: &mut Reader<F>,
    ) -> Result<&'a str, Refusal> {
        let mut rest = text.chars();
        while !self.is_past
            && let Some(typed) = rest.next()
        {
            let Some(character) = plain(typed) else {
                continue;
            };
            let ends_line = matches!(character, '\r' | '\n');
            let seen = self.comments.see(character);
            seen.map_err(|cell| Refusal::found(reader, cell))?;
            match (self.line.chars().next(), character) {
                (None, '0'..='9' | '+' | '-') => {
                    self.is_past = true;
                    return Ok(&text[text.len() - rest.as_str().len() - typed.len_utf8()..]);
                }
                (None, '#') => {
                    self.line.push('#');
                    self.comments.begin();
                }
                (None, ' ' | '\r' | '\n') | (Some('#'), _) => {}
                (_, '\0') => {
                    let what = "a NUL byte: a binary file, or UTF-16 that needs --encoding";
                    return Err(Refusal::found(reader, what));
                }
                _ => {
                    if typed == INVALID {
                        self.invalid_line = Some(reader.place().line);
                        self.bytes += 1;
                    } else {
                        self.bytes += typed.len_utf8();
                    }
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
                self.end_line(reader)?;
            }
            _ = reader.read(&mut [if ends_line { character as u8 } else { b' ' }].as_slice());
        }
        if ended && !self.is_past {
            let seen = self.comments.see('\n');
            seen.map_err(|cell| Refusal::found(reader, cell))?;
            self.end_line(reader)?;
            let why = [SKIPPED, "it has no numbers at all"][usize::from(self.bytes == 0)];
            return Err(Refusal::found(
                reader,
                format!("the end of the input: {why}"),
            ));
        }
        Ok(rest.as_str())
    }

    fn end_line<F: Format>(&mut self, reader: &Reader<F>) -> Result<(), Refusal> {
        let title = mem::take(&mut self.line);
        if !looks_like_data(&title) {
            return Ok(());
        }
        Err(if self.invalid_line == Some(reader.place().line) {
            Refusal::found(reader, MAY_BE_DATA)
        } else if starts_with_quoted_number(title.as_bytes()) && title[1..].contains(['"', '\'']) {
            Refusal::found(reader, QUOTED)
        } else {
            Refusal::found(reader, DATA).and(ADVICE).with_good_layouts()
        })
    }
}

/// Whether a title holds three numbers in a row, or numbers and nothing else but punctuation.
fn looks_like_data(title: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut in_a_row = 0;
    let words = title.split([' ', ',', ';', '\r', '\n']);
    for word in words.filter(|word| !word.is_empty()) {
        let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
        // A word in another encoding may be a number.
        let is_invalid = word.contains(INVALID);
        in_a_row += u32::from(is_invalid || unsigned.starts_with(is_digit));
        if in_a_row == 3 {
            return true;
        }
        if !is_invalid && word.parse::<i128>().is_err() {
            // A row can still start at the end of this word, as in `Input:1 2 3`.
            in_a_row = word.ends_with(is_digit).into();
        }
    }
    let is_letter = |character: char| character.is_alphabetic() || character == INVALID;
    title.contains(is_digit) && !title.contains(is_letter)
}
