//! How the command fails, and with which exit status.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use plywise::{balls, pool};

const NO_PERIOD: &str =
    "the search budget of 2^24 piles was spent before these takes showed a period";
const SMALLER_PILE: &str = "only piles up to 16777216 can be answered for them";

pub enum Failure {
    /// A bad flag or flag value.
    Usage(clap::Error),
    /// Refused or unreadable input, or a game that cannot be solved.
    Input(String),
    /// A ball game showed no period. This says what the user can still have.
    NoPeriod(&'static str),
    /// Standard output did not take what was written.
    Write(io::Error),
    /// `check` has shown what is wrong with a program.
    Reported,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        let kind = clap::error::ErrorKind::ValueValidation;
        Self::Usage(clap::Error::raw(kind, format!("{message}\n")))
    }

    /// Gives a command's own advice for a game with no period.
    pub fn if_no_period(self, advice: &'static str) -> Self {
        match self {
            Self::NoPeriod(_) => Self::NoPeriod(advice),
            other => other,
        }
    }

    /// Tells the user. If standard error fails too, the status is all that is left.
    pub fn report(self) -> ExitCode {
        let message = match self {
            Self::Usage(error) => {
                let _ = error.print();
                return ExitCode::from(2);
            }
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Write(error) => format!("cannot write to standard output: {error}"),
            Self::Input(message) => message,
            Self::NoPeriod(advice) => format!("{NO_PERIOD}; {advice}"),
            Self::Reported => return ExitCode::FAILURE,
        };
        let _ = writeln!(io::stderr(), "plywise: {message}");
        ExitCode::FAILURE
    }
}

/// An I/O error counts as a failed write. A failed read must become [`Failure::Input`] where it happens.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<pool::Error> for Failure {
    fn from(error: pool::Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<balls::Error> for Failure {
    fn from(error: balls::Error) -> Self {
        match error {
            // The table is as long as the budget.
            balls::Error::BudgetSpent | balls::Error::TableFull { .. } => {
                Self::NoPeriod(SMALLER_PILE)
            }
            other => Self::Input(other.to_string()),
        }
    }
}

pub fn explain(error: balls::Error) -> String {
    match error {
        balls::Error::BudgetSpent => format!("{NO_PERIOD}; {SMALLER_PILE}"),
        other => other.to_string(),
    }
}
