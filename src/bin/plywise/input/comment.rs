//! Telling a comment from a spreadsheet's error value, which starts with `#` too.

/// No token is longer, so a longer word is no cell.
const LONGEST_WORD: usize = 32;

/// The first word of a line that starts with `#`, for as long as it may be an error value.
#[derive(Default)]
pub struct FirstWord(Option<String>);

impl FirstWord {
    /// Begins a line whose `#` has just been read.
    pub fn begin(&mut self) {
        self.0 = Some(String::new());
    }

    /// Takes the text's next character. If that ends an error value, it says what was found.
    pub fn see(&mut self, character: char) -> Result<(), String> {
        let Some(mut word) = self.0.take() else {
            return Ok(());
        };
        if !matches!(character, ' ' | ',' | ';' | '\r' | '\n' | '\x1A') {
            word.push(character);
            self.0 = Some(word).filter(|word| word.len() < LONGEST_WORD);
        } else if is_error_value(&word) {
            return Err(format!(
                "\"#{word}\": a spreadsheet's error value. Mend that cell; or if the line is a \
                 comment, put a space after the #"
            ));
        }
        Ok(())
    }
}

/// `N/A`, or a word in capitals that ends in `!` or `?`, such as `DIV/0!` or the Spanish `¡REF!`.
fn is_error_value(word: &str) -> bool {
    let fits =
        |each: char| each.is_uppercase() || matches!(each, '0'..='9' | '/' | '_' | '¡' | '¿');
    let is_capitals = |name: &str| name.contains(char::is_uppercase) && name.chars().all(fits);
    word == "N/A" || word.strip_suffix(['!', '?']).is_some_and(is_capitals)
}
