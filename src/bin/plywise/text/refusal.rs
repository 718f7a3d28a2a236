//! The message for refused input.

use std::fmt;

use plywise::judge::{Error, Format, Place, Reader};

/// What the clean-up refuses, besides what the library's reader does.
#[derive(Clone, Copy)]
pub enum Fault {
    NoNumbers,
    Binary,
    LongTitle,
    Stray(char),
    EmptyField,
    AmbiguousComma,
    AfterCtrlZ,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoNumbers => "the end of the input: it has no numbers at all",
            Self::Binary => "a NUL byte: a binary file, or UTF-16 without its byte order mark",
            Self::LongTitle => "over 4 KiB of title text above the first number",
            Self::Stray(character) => return write!(f, "{character:?} before the first number"),
            Self::EmptyField => "an empty field between separators",
            Self::AmbiguousComma => {
                "an ambiguous comma: between digits, on a line spaced like \"5 1,000\""
            }
            Self::AfterCtrlZ => "text after a Ctrl-Z, which marks the end of a file",
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Refusal {
    pub place: Place,
    found: String,
}

impl Refusal {
    #[cold]
    pub(super) fn of_error<F: Format>(reader: &Reader<F>, error: Error) -> Self {
        let found = match error {
            Error::Missing => format!("the end of the input: {error}"),
            _ => format!("\"{}\": {error}", escape(reader.found())),
        };
        let place = reader.place();
        Self { place, found }
    }

    pub(super) fn of_fault<F: Format>(reader: &Reader<F>, fault: Fault) -> Self {
        let (place, found) = (reader.place(), fault.to_string());
        Self { place, found }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n  found {}", self.place, self.found)?;
        match self.place.shift {
            Some(shift) => write!(f, "\n  {shift}"),
            None => Ok(()),
        }
    }
}

/// Makes any bytes safe to show on a terminal.
pub fn escape(bytes: &[u8]) -> String {
    let mut escaped = String::new();
    for character in String::from_utf8_lossy(bytes).chars() {
        match character {
            '\\' | '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}
