//! Telling a comment from a spreadsheet's row that starts with an error value, such as `#N/A`.

use super::refusal::escape;

/// The most bytes of a word that are kept.
const LONGEST_WORD: usize = 32;
/// With this many more cells, a line is a row, in whichever language its first cell is.
const CELLS_OF_A_ROW: usize = 3;

/// Watches each line that starts with `#`, unless its next character makes it a comment.
#[derive(Default)]
pub struct Comments(Option<Suspect>);

#[derive(Default)]
struct Suspect {
    /// The start of the first word, without its `#`.
    first_word: String,
    has_capital: bool,
    has_small_letter: bool,
    has_more_than_hashes: bool,
    /// The start of the word in hand, once the first has ended.
    later_word: Option<String>,
    /// The later words that start as a number or an error value does.
    cells: usize,
    /// Whether any later word is text: it starts with a letter, and is no cell.
    has_text: bool,
    /// Whether the second word is text, once that word has ended.
    second_is_text: Option<bool>,
}

impl Comments {
    /// Begins a line whose `#` has just been read.
    pub fn begin(&mut self) {
        self.0 = Some(Suspect::default());
    }

    /// Takes the text's next character. If that ends a row, it says what was found.
    pub fn see(&mut self, character: char) -> Result<(), String> {
        let Some(line) = &mut self.0 else {
            return Ok(());
        };
        let follows_hash = line.first_word.is_empty() && line.later_word.is_none();
        let ends_line = matches!(character, '\r' | '\n');
        line.add(character);
        if ends_line && line.is_row() {
            return Err(format!(
                "\"#{}\": a spreadsheet's error value. Mend that cell; or if the line is a \
                 comment, put a space after the # that starts it",
                escape(line.first_word.as_bytes())
            ));
        }
        // A case that is commented out, as in `#1,2,3,4`, would have the shape of a row too.
        if ends_line || (follows_hash && (character == ' ' || starts_number(character))) {
            self.0 = None;
        }
        Ok(())
    }
}

impl Suspect {
    fn add(&mut self, character: char) {
        if matches!(character, ' ' | ',' | ';' | '\r' | '\n' | '\x1A') {
            let ended = self.later_word.replace(String::new());
            self.count(&ended.unwrap_or_default());
            return;
        }
        if self.later_word.is_none() {
            self.has_capital |= character.is_uppercase();
            self.has_small_letter |= character.is_lowercase();
            self.has_more_than_hashes |= character != '#';
        }
        let word = self.later_word.as_mut().unwrap_or(&mut self.first_word);
        if word.len() < LONGEST_WORD {
            word.push(character);
        }
    }

    fn count(&mut self, word: &str) {
        if word.is_empty() {
            return;
        }
        // LibreOffice also has error values such as `Err:502`.
        let is_cell =
            word.starts_with(starts_number) || word.starts_with('#') || word.starts_with("Err:");
        let is_text = !is_cell && word.starts_with(char::is_alphabetic);
        self.cells += usize::from(is_cell);
        self.has_text |= is_text;
        self.second_is_text.get_or_insert(is_text);
    }

    /// The capitals serve for a cell that is alone on its line.
    fn is_row(&self) -> bool {
        let is_heading = !self.has_more_than_hashes && self.second_is_text == Some(true);
        let by_shape = self.cells >= CELLS_OF_A_ROW && !is_heading;
        let by_capitals = self.has_capital && !self.has_small_letter && !self.has_text;
        by_shape || by_capitals
    }
}

fn starts_number(character: char) -> bool {
    matches!(character, '0'..='9' | '+' | '-')
}
