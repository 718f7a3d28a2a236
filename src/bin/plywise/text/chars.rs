//! What each character means in judge text.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Char {
    /// As ASCII.
    Digit(u8),
    /// As ASCII.
    Sign(u8),
    Space,
    /// CR or LF.
    LineEnd(u8),
    Comma,
    Semicolon,
    Other(char),
}

impl From<char> for Char {
    fn from(character: char) -> Self {
        match character {
            '0'..='9' => Self::Digit(character as u8),
            '０'..='９' => Self::Digit(b'0' + (character as u32 - '０' as u32) as u8),
            '+' | '＋' => Self::Sign(b'+'),
            '-' | '－' | '\u{2212}' => Self::Sign(b'-'),
            // The three no-break spaces, and the ideographic one.
            ' ' | '\t' | '\u{A0}' | '\u{2007}' | '\u{202F}' | '\u{3000}' => Self::Space,
            '\r' | '\n' => Self::LineEnd(character as u8),
            ',' | '，' => Self::Comma,
            ';' | '；' => Self::Semicolon,
            _ => Self::Other(character),
        }
    }
}

/// Whether the library's reader takes this text as it is.
pub fn is_plain(text: &str) -> bool {
    // No early exit, so that the compiler checks many bytes at a time.
    text.bytes().fold(true, |plain, byte| {
        let is = |other| byte == other;
        let blank = is(b' ') | is(b'\t') | is(b'\r') | is(b'\n');
        plain & (blank | byte.is_ascii_digit() | is(b'+') | is(b'-'))
    })
}
