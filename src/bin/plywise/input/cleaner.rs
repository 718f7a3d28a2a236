//! Rewriting decoded text as the plain ASCII that the library reads.

use super::{comment::Comments, separators::Separators};

#[derive(Default)]
pub struct Cleaner {
    separators: Separators,
    in_comment: bool,
    comments: Comments,
    after_ctrl_z: bool,
    clean: String,
}

impl Cleaner {
    /// Cleans the next piece of text, up to its first fault. A word passes through, so that the
    /// reader can quote it. `ended` says that no text follows.
    pub fn clean<'a>(&'a mut self, text: &'a str, ended: bool) -> (&'a [u8], Option<String>) {
        let is_skipping = self.in_comment || self.after_ctrl_z;
        let is_clean = !is_skipping && self.separators.is_neutral() && is_clean_ascii(text);
        // If the text is clean, its last two tokens show all that the next piece needs to know.
        let seen = if is_clean {
            last_two_tokens(text)
        } else {
            text
        };
        self.clean.clear();
        let mut characters = seen.chars().filter_map(plain);
        let fault = characters.find_map(|character| self.add(character).err());
        let fault = fault.or_else(|| ended.then(|| self.comments.see('\n').err())?);
        (if is_clean { text } else { &self.clean }.as_bytes(), fault)
    }

    fn add(&mut self, character: char) -> Result<(), String> {
        self.comments.see(character)?;
        match character {
            '\r' | '\n' => self.in_comment = false,
            ' ' => {}
            _ if self.after_ctrl_z => return Err("text after a Ctrl-Z, which ends a file".into()),
            '#' if !self.in_comment && self.separators.is_at_line_start() => {
                self.in_comment = true;
                self.comments.begin();
            }
            '\x1A' if !self.in_comment => self.after_ctrl_z = true,
            _ => {}
        }
        if self.in_comment || character == '\x1A' {
            // Without it, a CR above a comment and the LF after it would count as one line end.
            self.clean
                .extend(self.separators.is_at_line_start().then_some(' '));
            return Ok(());
        }
        Ok(self.separators.pass(character, &mut self.clean)?)
    }
}

/// The ASCII that a character stands for, or else the character itself. An invisible one is nothing.
pub fn plain(character: char) -> Option<char> {
    Some(match character {
        '０'..='９' | '＋' | '－' | '，' | '；' => {
            char::from((character as u32 - 0xFEE0) as u8)
        }
        '\u{2212}' => '-',
        // The three no-break spaces, and the ideographic one.
        '\t' | '\u{A0}' | '\u{2007}' | '\u{202F}' | '\u{3000}' => ' ',
        // Zero-width characters, and marks of the writing direction.
        '\u{61C}'
        | '\u{180E}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FEFF}' => return None,
        _ => character,
    })
}

/// Whether the library's reader takes this text as it is.
fn is_clean_ascii(text: &str) -> bool {
    // No early exit, so that the compiler checks many bytes at a time.
    text.bytes().fold(true, |plain, byte| {
        let is = |other| byte == other;
        let blank = is(b' ') | is(b'\t') | is(b'\r') | is(b'\n');
        plain & (blank | byte.is_ascii_digit() | is(b'+') | is(b'-'))
    })
}

fn last_two_tokens(text: &str) -> &str {
    let before_token = |text: &str| text.trim_end().rfind(char::is_whitespace).unwrap_or(0);
    &text[before_token(&text[..before_token(text)])..]
}
