//! Every error says its cause.

use plywise::{Outcome, balls, judge, pool};

#[test]
fn errors_name_their_cause_and_the_capacity_needed() {
    use {balls::Error as Balls, judge::Error as Judge, pool::Error as Pool};
    let (number, limit, needed) = (70, 63, 9);
    let errors: [(&dyn std::error::Error, &str); 26] = [
        (&Pool::InvalidSteps, "1 <= min <= max"),
        (&Pool::NotSorted, "not in ascending order"),
        (&Pool::InvalidPosition, "previous pick is negative"),
        (&Pool::IllegalMove, "pick is not legal"),
        (&Pool::ScoreOverflow, "score would pass"),
        (
            &Pool::NumberTooLarge { number, limit },
            "70 is past the capacity of 63",
        ),
        (&Pool::WindowFull { needed }, "window of at least 9"),
        (&Pool::TableFull { needed }, "at least 9 entries"),
        (&Pool::NotInTable, "does not reach"),
        (&Pool::NotStarted, "no work to resume"),
        (&Pool::GameChanged, "another game"),
        (&Balls::InvalidTakes, "at least one take"),
        (&Balls::InvalidPosition, "sum past"),
        (&Balls::IllegalMove, "take is not legal"),
        (&Balls::WindowFull { needed }, "window of 9"),
        (&Balls::TableFull { needed }, "at least 9 rows"),
        (&Balls::BudgetSpent, "budget was spent"),
        (&Balls::NotInTable, "does not reach"),
        (&Balls::NotStarted, "no work to resume"),
        (&Balls::GameChanged, "another game"),
        (&Balls::InvalidRule, "odd, even, last or misere"),
        (&Judge::NotANumber, "not a whole number"),
        (&Judge::TooLong, "over 32 characters"),
        (&Judge::OutOfRange, "out of range"),
        (&Judge::Missing, "is missing"),
        (&Judge::Surplus, "after the last case"),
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
