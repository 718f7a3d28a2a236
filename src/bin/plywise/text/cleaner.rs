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
    pub fn clean(&mut self, text: &str) -> (&[u8], Option<Fault>) {
        self.clean.clear();
        let fault = self.add_text(text).err();
        (&self.clean, fault)
    }

    pub fn fault_at_end(&self) -> Option<Fault> {
        (!self.numbers_began).then_some(Fault::NoNumbers)
    }

    fn add_text(&mut self, text: &str) -> Result<(), Fault> {
        let mut rest = text.chars();
        if is_plain(text) {
            while !self.is_neutral()
                && let Some(character) = rest.next()
            {
                self.add(character)?;
            }
            // All that the next piece needs to know shows in the last two tokens.
            let (bulk, tail) = split_before_two_tokens(rest.as_str());
            self.clean.extend_from_slice(bulk.as_bytes());
            rest = tail.chars();
        }
        rest.try_for_each(|character| self.add(character))
    }

    fn is_neutral(&self) -> bool {
        self.numbers_began && !self.in_comment && !self.after_ctrl_z && self.separators.is_neutral()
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

fn split_before_two_tokens(text: &str) -> (&str, &str) {
    let mut bulk = text;
    for _ in 0..2 {
        bulk = bulk
            .trim_end()
            .trim_end_matches(|character: char| !character.is_whitespace());
    }
    text.split_at(bulk.len())
}
