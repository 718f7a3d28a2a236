//! Telling a comment from a spreadsheet's row that starts with an error value, such as `#N/A`.

use super::refusal::escape;

/// No token is longer, so a longer word is no cell.
const LONGEST_WORD: usize = 32;
/// With this many more cells, a line is a row, in whichever language its first cell is.
const CELLS_OF_A_ROW: u8 = 3;

/// Watches each line that starts with `#`, for as long as it may be a row.
#[derive(Default)]
pub struct Comments(Option<Suspect>);

#[derive(Default)]
struct Suspect {
    /// The start of the first word, without its `#`.
    first_word: String,
    place: Place,
    /// The later words that start as a number or an error value does.
    cells: u8,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    FirstWord,
    BetweenWords,
    LaterWord,
}

impl Comments {
    /// Begins a line whose `#` has just been read.
    pub fn begin(&mut self) {
        self.0 = Some(Suspect::default());
    }

    /// Takes the text's next character. If that shows the line to be a row, it says what was found.
    pub fn see(&mut self, character: char) -> Result<(), String> {
        let Some(line) = &mut self.0 else {
            return Ok(());
        };
        let follows_hash = line.place == Place::FirstWord && line.first_word.is_empty();
        if line.is_row_after(character) {
            return Err(format!(
                "\"#{}\": a spreadsheet's error value. Mend that cell; or if the line is a \
                 comment, put a space after the #",
                escape(line.first_word.as_bytes())
            ));
        }
        if (follows_hash && character == ' ') || matches!(character, '\r' | '\n') {
            self.0 = None;
        }
        Ok(())
    }
}

impl Suspect {
    /// Takes the line's next character, and says whether the line is now known to be a row.
    fn is_row_after(&mut self, character: char) -> bool {
        if matches!(character, ' ' | ',' | ';' | '\r' | '\n' | '\x1A') {
            let ends_first_word = self.place == Place::FirstWord;
            self.place = Place::BetweenWords;
            return ends_first_word && is_error_value(&self.first_word);
        }
        match self.place {
            Place::FirstWord if self.first_word.len() < LONGEST_WORD => {
                self.first_word.push(character);
            }
            // A case that is commented out, as in `#1,2,3`, has the shape of a row too.
            Place::BetweenWords if !self.first_word.starts_with(starts_number) => {
                self.place = Place::LaterWord;
                self.cells += u8::from(character == '#' || starts_number(character));
            }
            _ => {}
        }
        self.cells == CELLS_OF_A_ROW
    }
}

fn starts_number(character: char) -> bool {
    matches!(character, '0'..='9' | '+' | '-')
}

/// `N/A`, or a word in capitals that ends in `!` or `?`, such as `DIV/0!` or the Spanish `¡REF!`. This
/// sign serves for a cell that is alone on its line.
fn is_error_value(word: &str) -> bool {
    let fits =
        |each: char| each.is_uppercase() || matches!(each, '0'..='9' | '/' | '_' | '¡' | '¿');
    let is_capitals = |name: &str| name.contains(char::is_uppercase) && name.chars().all(fits);
    let is_marked = word.strip_suffix(['!', '?']).is_some_and(is_capitals);
    word == "N/A" || (is_marked && word.len() < LONGEST_WORD)
}
