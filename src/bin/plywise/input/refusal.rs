//! The message for refused input.

use std::fmt::Display;

use encoding_rs::Encoding;
use plywise::judge::{Error, Format, Place, Reader};

/// Quotes are not read, because a spreadsheet also puts them round the ambiguous `1,000`.
pub const QUOTED: &str = "a number in quotes; remove the quotes, or save the file without them";

#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl Refusal {
    pub(super) fn found<F: Format>(reader: &Reader<F>, what: impl Display) -> Self {
        let place = reader.place();
        Self(format!("{place}\n  found {what}")).pointing_back(&place)
    }

    /// Refuses a layout that may hide a lost or extra number.
    pub(super) fn doubt(message: String, place: &Place) -> Self {
        Self(message).pointing_back(place).with_good_layouts()
    }

    pub(super) fn with_good_layouts(self) -> Self {
        self.and("use the format's own lines, or put all the numbers on one line")
    }

    pub(super) fn misread<F: Format>(reader: &Reader<F>, error: Error) -> Self {
        let token = match error {
            Error::Missing => "the end of the input".to_owned(),
            _ => format!("\"{}\"", escape(reader.found())),
        };
        match starts_with_quoted_number(reader.found()) {
            true => Self::found(reader, format!("{token}: {QUOTED}")),
            false => Self::found(reader, format!("{token}: {error}")),
        }
    }

    pub(super) fn unsolved<F: Format>(reader: &Reader<F>, why: impl Display) -> Self {
        Self(format!("line {}: {why}", reader.place().line))
    }

    /// Puts the likely cause first.
    pub(super) fn after_invalid_bytes(self, line: u64, encoding: &'static Encoding) -> Self {
        let cause = format!("line {line} is not valid {}", encoding.name());
        Self(format!(
            "{cause}; give --encoding the file's own, such as gbk or windows-1252"
        ))
        .and(self.0)
    }

    pub(super) fn and(self, line: impl Display) -> Self {
        Self(format!("{}\n  {line}", self.0))
    }

    fn pointing_back(self, place: &Place) -> Self {
        place.shift.into_iter().fold(self, Self::and)
    }
}

pub fn starts_with_quoted_number(text: &[u8]) -> bool {
    matches!(text, [b'"' | b'\'', b'0'..=b'9' | b'+' | b'-', ..])
}

/// Makes any bytes safe to show on a terminal.
pub fn escape(bytes: &[u8]) -> String {
    let escaped = |character: char| match character {
        '\\' | '\'' | '"' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    String::from_utf8_lossy(bytes)
        .chars()
        .map(escaped)
        .collect()
}
