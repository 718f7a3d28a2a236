//! The command line's clean-up, a line at a time.

/// The plain text, as far as the line of the first fault, and that line.
pub fn clean(bytes: &[u8]) -> (String, Option<u64>) {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace(is_invisible, "");
    let lines = super::lines(&text);
    let mut state = State::default();
    let mut plain = String::new();
    for (number, line) in (1..).zip(&lines) {
        let is_last = number == lines.len() as u64;
        match state
            .line(line, is_last)
            .filter(|_| state.began || !is_last)
        {
            Some(line) => plain += &(line + "\n"),
            None => return (plain, Some(number)),
        }
    }
    (plain, None)
}

fn ascii(character: char) -> char {
    const WIDE: &str = "０１２３４５６７８９＋－\u{2212}，；\t\u{A0}\u{2007}\u{202F}\u{3000}";
    const NARROW: &str = "0123456789+--,;     ";
    let mut pairs = WIDE.chars().zip(NARROW.chars());
    pairs
        .find(|&(wide, _)| wide == character)
        .map_or(character, |(_, narrow)| narrow)
}

fn is_invisible(character: char) -> bool {
    let code = u32::from(character);
    matches!(code, 0x61C | 0x180E | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFEFF)
}

/// Whether a title has three numbers in a row. The first may have a prefix, and the last a suffix.
fn is_data(title: &str) -> bool {
    let (digit, invalid) = (|c: char| c.is_ascii_digit(), '\u{FFFD}');
    let mut words: Vec<String> = title.split([' ', ',', ';']).map(str::to_owned).collect();
    words.retain(|word| !word.is_empty());
    for word in words.iter_mut().filter(|word| word.contains(invalid)) {
        *word = "0".to_owned();
    }
    let is_row = |three: &[String]| {
        let last = three[2].strip_prefix(['+', '-']).unwrap_or(&three[2]);
        three[0].ends_with(digit) && three[1].parse::<i128>().is_ok() && last.starts_with(digit)
    };
    let has_no_word = title.chars().all(|c| !c.is_alphabetic() && c != invalid);
    words.windows(3).any(is_row) || (has_no_word && title.contains(digit))
}

fn starts_with_an_error_value(line: &str) -> bool {
    let mut words = line.split([' ', ',', ';', '\x1A']);
    let first = words.next().unwrap();
    let later: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_cell =
        |word: &str| word.starts_with(|c| c == '#' || starts_number(c)) || word.starts_with("Err:");
    let is_text = |word: &&str| word.starts_with(char::is_alphabetic) && !is_cell(word);

    let is_heading = first.trim_matches('#').is_empty() && later.first().is_some_and(is_text);
    let has_shape = later.iter().filter(|word| is_cell(word)).count() >= 3 && !is_heading;
    let is_capitals = first.contains(char::is_uppercase) && !first.contains(char::is_lowercase);
    !line[1..].starts_with(|c| c == ' ' || starts_number(c))
        && (has_shape || (is_capitals && !later.iter().any(is_text)))
}

fn starts_number(character: char) -> bool {
    character.is_ascii_digit() || "+-".contains(character)
}

#[derive(Default)]
struct State {
    began: bool,
    ended: bool,
    title_bytes: usize,
    /// The commas and semicolons after the last token.
    marks: usize,
}

impl State {
    fn line(&mut self, line: &str, is_last: bool) -> Option<String> {
        let line = line.trim_start_matches(|c| ascii(c) == ' ');
        let plain: String = line.chars().map(ascii).collect();
        if plain.is_empty() || self.ended {
            return plain.is_empty().then_some(plain);
        }
        if plain.starts_with('#') {
            return (!starts_with_an_error_value(&plain)).then(String::new);
        }
        self.began |= plain.starts_with(starts_number);
        if self.began {
            return self.numbers(&plain);
        }
        let size = |c: char| if c == '\u{FFFD}' { 1 } else { c.len_utf8() };
        self.title_bytes += line.chars().map(size).sum::<usize>() + usize::from(!is_last);
        (self.title_bytes <= 4096 && !plain.contains('\0') && !is_data(&plain)).then(String::new)
    }

    fn numbers(&mut self, line: &str) -> Option<String> {
        let (line, after) = line
            .split_once('\x1A')
            .inspect(|_| self.ended = true)
            .unwrap_or((line, ""));
        let is_separator = |c| " ,;".contains(c);
        let (mut spaced, mut tight, mut previous, mut rest) = (false, false, "", line);
        while !rest.is_empty() {
            let (gap, tail) = rest.split_at(rest.find(|c| !is_separator(c)).unwrap_or(rest.len()));
            let token;
            (token, rest) = tail.split_at(tail.find(is_separator).unwrap_or(tail.len()));
            let marks = gap.matches([',', ';']).count();
            self.marks += marks;
            if token.is_empty() {
                break;
            }
            if marks > 0 && self.marks > 1 {
                return None;
            }
            let digit = |c: char| c.is_ascii_digit();
            spaced |= marks == 0 && !previous.is_empty() && token.starts_with(starts_number);
            tight |= gap == "," && previous.ends_with(digit) && token.starts_with(digit);
            (previous, self.marks) = (token, 0);
        }
        let is_good = !(spaced && tight) && after.chars().all(|c| c == ' ');
        is_good.then(|| line.replace([',', ';'], " "))
    }
}
