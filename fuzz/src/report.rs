//! How a check tells of a failure.

use std::{
    error::Error,
    fmt::{Debug, Display},
};

/// A result with its error as text, so that both games' errors have one type.
pub type Reply<T> = Result<T, String>;

/// Fails unless the engine and the reference say the same. `game` is the command that shows it.
#[track_caller]
pub fn agree<T: Debug + PartialEq>(way: impl Display, engine: T, reference: T, game: &dyn Display) {
    if engine != reference {
        mismatch(&way, &engine, &reference, game);
    }
}

#[track_caller]
pub fn mismatch(
    way: &dyn Display,
    engine: &dyn Debug,
    reference: &dyn Debug,
    game: &dyn Display,
) -> ! {
    panic!(
        "the engine and the reference disagree\n  \
         way:       {way}\n  \
         engine:    {engine:?}\n  \
         reference: {reference:?}\n  \
         input:     {game}"
    );
}

/// The error becomes its name and fields. Its message must have words, and every number of those.
pub fn reply<T>(result: Result<T, impl Error>) -> Reply<T> {
    result.map_err(|error| {
        let (fields, message) = (format!("{error:?}"), error.to_string());
        let mut numbers = fields.split(|each: char| !each.is_ascii_digit());
        assert!(
            message.contains(' ') && numbers.all(|number| message.contains(number)),
            "{fields} says {message:?}"
        );
        fields
    })
}
