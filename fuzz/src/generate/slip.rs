//! A text in the contest's own layout, and the same with one slip in it.

use super::{Dice, rolled, text::Bytes};

/// What pasting and saving put before a line. A digit, a sign or a lone `#` would make another good text.
const DAMAGE: [&[u8]; 12] = [
    b"####;#NV;#NV;",
    b"#N/A,",
    b"#DIV/0! ",
    b"Input: ",
    b"x",
    b"> ",
    b",",
    b"\"",
    b"\xA1\xA1",
    "\u{202A}".as_bytes(),
    "\u{200B}".as_bytes(),
    "\u{3164}".as_bytes(),
];

#[derive(Debug)]
pub struct Slip {
    pub is_pool: bool,
    pub clean: String,
    pub slipped: Bytes,
}

rolled!(Slip, Slip::new);

impl Slip {
    fn new(dice: &mut Dice<'_, '_>) -> Self {
        let is_pool = dice.one_of(&[true, false]);
        let cases = dice.within(1..=4);
        let mut lines = Vec::from_iter(is_pool.then(|| vec![cases]));
        for _ in 0..cases {
            let (count, min_step) = (dice.within(1..=4), dice.within(1..=2));
            if is_pool {
                lines.push(vec![count, min_step, min_step + dice.within(0..=2)]);
            }
            for length in if is_pool { vec![count] } else { vec![3, 5] } {
                lines.push((0..length).map(|_| dice.within(1..=5)).collect());
            }
        }
        let clean = text(&lines).concat();

        let at = dice.within(0..=lines.len() - 1);
        let mut damage = dice.one_of(&DAMAGE);
        if at + 1 < lines.len() && dice.one_of(&[false, true]) {
            damage = b"";
            // Within a case, a number that passes others makes another good text, wrapped oddly.
            let ends_case = at > 0 && at % 2 != usize::from(is_pool);
            let to = dice.within(0..=if ends_case { lines[at + 1].len() } else { 0 });
            let number = lines[at].pop();
            lines[at + 1].splice(to..to, number);
        } else if dice.one_of(&[false, false, true]) {
            damage = b"";
            lines[at].remove(0);
        }
        let lines = text(&lines);
        let [above, below] = [&lines[..at], &lines[at..]].map(<[String]>::concat);
        // Only after a whole text does it show what becomes of a last line with no line end.
        let below = below + dice.one_of(&["", "", "#NV", "#REF!", "#done!", "\x1A"]);
        let slipped = Bytes([above.as_bytes(), damage, below.as_bytes()].concat());
        Self {
            is_pool,
            clean,
            slipped,
        }
    }
}

fn text(lines: &[Vec<usize>]) -> Vec<String> {
    let line = |numbers: &Vec<usize>| {
        let words: Vec<_> = numbers.iter().map(usize::to_string).collect();
        words.join(" ") + "\n"
    };
    lines.iter().map(line).collect()
}
