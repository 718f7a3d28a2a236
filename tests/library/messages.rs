//! Every error says its cause.

use plywise::{Outcome, balls, judge, pool};

#[test]
fn errors_name_their_cause_and_the_capacity_needed() {
    let errors: [(&dyn std::error::Error, &str); 8] = [
        (&pool::Error::InvalidSteps, "1 <= min <= max"),
        (
            &pool::Error::NumberTooLarge {
                number: 70,
                limit: 63,
            },
            "70 is past the capacity of 63",
        ),
        (
            &pool::Error::WindowFull { needed: 9 },
            "window of at least 9",
        ),
        (&pool::Error::TableFull { needed: 9 }, "at least 9 entries"),
        (&balls::Error::WindowFull { needed: 100 }, "window of 100"),
        (&balls::Error::TableFull { needed: 5 }, "at least 5 rows"),
        (&balls::Error::BudgetSpent, "budget"),
        (&judge::Error::TooLong, "over 32 characters"),
    ];
    for (error, words) in errors {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn outcomes_have_words_symbols_and_opposites() {
    let outcomes = [Outcome::Loss, Outcome::Draw, Outcome::Win];
    assert_eq!(
        outcomes.map(|outcome| format!("{outcome:>4}")),
        ["loss", "draw", " win"]
    );
    assert_eq!(outcomes.map(Outcome::symbol), ['-', '0', '+']);
    assert_eq!(outcomes.map(|outcome| -outcome as i8), [1, 0, -1]);
    assert_eq!(balls::DEFAULT_BUDGET, 16_777_216);
}
