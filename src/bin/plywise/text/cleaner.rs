//! Rewriting decoded text as the plain ASCII that the library reads.

use super::{
    chars::{Char, is_plain},
    preamble::Preamble,
    refusal::Fault,
    separators::Separators,
};

#[derive(Default)]
pub struct Cleaner {
    preamble: Preamble,
    separators: Separators,
    numbers_began: bool,
    in_comment: bool,
    after_ctrl_z: bool,
    clean: Vec<u8>,
}

impl Cleaner {
    /// Cleans the next piece of text, up to its first fault. A word passes through, so that the
    /// reader can quote it.
    pub fn clean<'a>(&'a mut self, text: &'a str) -> (&'a [u8], Option<Fault>) {
        let is_clean = self.is_neutral() && is_plain(text);
        // Of clean text, all that the next piece needs to know shows in the last two tokens.
        let seen = if is_clean {
            last_two_tokens(text)
        } else {
            text
        };
        self.clean.clear();
        let fault = seen.chars().find_map(|character| self.add(character).err());
        (
            if is_clean {
                text.as_bytes()
            } else {
                &self.clean
            },
            fault,
        )
    }

    pub fn fault_at_end(&self) -> Option<Fault> {
        (!self.numbers_began).then_some(Fault::NoNumbers)
    }

    /// Whether plain text would come out as it went in.
    fn is_neutral(&self) -> bool {
        let is_skipping = self.in_comment || !self.preamble.is_at_line_start();
        !is_skipping && !self.after_ctrl_z && self.separators.is_neutral()
    }

    fn add(&mut self, character: char) -> Result<(), Fault> {
        let class = Char::from(character);
        if self.after_ctrl_z && !matches!(class, Char::Space | Char::LineEnd(_)) {
            return Err(Fault::AfterCtrlZ);
        }
        self.in_comment = match class {
            Char::LineEnd(_) => false,
            Char::Other('#') if self.is_at_line_start() => true,
            _ => self.in_comment,
        };
        if self.in_comment || (!self.numbers_began && self.preamble.takes(character)?) {
            self.clean.push(if let Char::LineEnd(byte) = class {
                byte
            } else {
                b' '
            });
            return Ok(());
        }
        self.numbers_began = true;
        if character != '\x1A' {
            return self.add_among_numbers(class);
        }
        self.after_ctrl_z = true;
        if !self.separators.is_in_token() {
            self.clean.push(b' ');
        }
        Ok(())
    }

    fn add_among_numbers(&mut self, class: Char) -> Result<(), Fault> {
        let was_in_doubt = self.separators.is_in_doubt();
        self.separators.see(class)?;
        if self.separators.is_in_doubt() {
            return Ok(());
        }
        if was_in_doubt {
            self.clean.push(b' ');
        }
        match class {
            Char::Digit(byte) | Char::Sign(byte) | Char::LineEnd(byte) => self.clean.push(byte),
            Char::Space | Char::Comma | Char::Semicolon => self.clean.push(b' '),
            Char::Other(other) => self.clean.extend(other.encode_utf8(&mut [0; 4]).bytes()),
        }
        Ok(())
    }

    fn is_at_line_start(&self) -> bool {
        self.preamble.is_at_line_start() && self.separators.is_at_line_start()
    }
}

fn last_two_tokens(text: &str) -> &str {
    let mut before = text;
    for _ in 0..2 {
        before = before
            .trim_end()
            .trim_end_matches(|character: char| !character.is_whitespace());
    }
    &text[before.len()..]
}
