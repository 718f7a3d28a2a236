//! Judge text: the raw bytes, or pieces that they choose, which reach deeper.

use std::fmt;

use super::{Dice, rolled};

/// All that are left. They show as a byte string.
pub struct Bytes(pub Vec<u8>);

rolled!(Bytes, |dice| Bytes(dice.rest()));

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "b\"{}\"", self.0.escape_ascii())
    }
}

#[derive(Debug)]
pub struct Text(pub Bytes);

rolled!(Text, |dice| Text(Bytes(text(dice))));

const NUMBERS: [&str; 12] = [
    "1 ", "2 ", "3 ", "17 ", "905 ", "9999 ", "-4 ", "-1234 ", "0 ", "5\n", "6", "7",
];

const ODDITIES: [&str; 47] = [
    " ",
    "\t",
    "\n",
    "\r",
    "\r\n",
    "-",
    "+",
    "00",
    ",",
    ",",
    ";",
    "，",
    "；",
    "#",
    "\n# a note\n",
    "\n#N/A",
    "\n#REF",
    "\n#done",
    "\n#NV;",
    "\n#",
    "\n## Case ",
    "Err:502;",
    "\x1A",
    "\0",
    "\u{A0}",
    "\u{3000}",
    "\u{202F}",
    "\u{FEFF}",
    "\u{200B}",
    "４",
    "－",
    "＋",
    "\u{2212}",
    ".",
    "/",
    ":",
    "x",
    "Sample Input 1\n",
    "样例输入",
    "\u{1F3B2}",
    "1000",
    "1001",
    "2147483647",
    "2147483648",
    "18446744073709551615",
    "18446744073709551616",
    "0000000000000000000000000000000",
];

fn text(dice: &mut Dice<'_, '_>) -> Vec<u8> {
    let mut text = match dice.within(0..=19) {
        // The ambiguous comma, where a chunk can end just before it.
        19 => "5 1,000",
        start => ["", "", "1\n60 1 2\n", "2\n40 2 9\n", "1,2,3\n"][usize::from(start % 5_u8)],
    }
    .to_owned();
    let encoding = dice.within(0..=6);
    if encoding == 6 {
        return long_lines(dice);
    }
    if encoding == 0 {
        return [text.as_bytes(), &dice.rest()].concat();
    }
    while !dice.is_empty() {
        let choice = dice.within(0..=255usize);
        text += match choice.checked_sub(256 - ODDITIES.len()) {
            Some(oddity) => ODDITIES[oddity],
            None => NUMBERS[choice % NUMBERS.len()],
        };
    }
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        1 | 2 => text.into_bytes(),
        3 => marked.into_bytes(),
        4 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// Whole pools with few line breaks or none, so that a case ends in the middle of a run of short
/// numbers. One byte may be any other, and often one that is next to the digits.
fn long_lines(dice: &mut Dice<'_, '_>) -> Vec<u8> {
    let separator = dice.one_of(&["", "\n"]);
    let (any, place) = (dice.within(0..=u8::MAX), dice.within(0..=255));
    let beside_digits = [b'0' - 1, b'9' + 1][usize::from(any % 2)];
    let stray = dice.one_of(&[None, Some(any), Some(beside_digits), Some(any)]);
    let mut text = format!("3 {separator}");
    for _ in 0..3 {
        let count = 60 - dice.within(0..=60);
        text += &format!("{count} 1 2 {separator}");
        for index in 0..count {
            text += NUMBERS[(index + dice.within(0..=8)) % 9];
        }
        text += separator;
    }
    let mut text = text.into_bytes();
    if let Some(stray) = stray
        && let Some(byte) = text.get_mut(place)
    {
        *byte = stray;
    }
    text
}
