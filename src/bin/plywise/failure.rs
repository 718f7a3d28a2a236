//! How the command fails, and with which exit status.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use plywise::{balls, pool};

pub enum Failure {
    /// A bad flag or flag value.
    Usage(clap::Error),
    /// Refused or unreadable input, or a game that cannot be solved.
    Input(String),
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
            Self::Reported => return ExitCode::FAILURE,
        };
        let _ = writeln!(io::stderr(), "plywise: {message}");
        ExitCode::FAILURE
    }
}

/// For writes. A failed read must become [`Failure::Input`] where it happens.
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
        Self::Input(explain(error))
    }
}

pub fn explain(error: balls::Error) -> String {
    match error {
        // The table is as long as the budget.
        balls::Error::BudgetSpent | balls::Error::TableFull { .. } => {
            "the search budget of 2^24 piles was spent before these takes showed a period; \
             only piles up to 16777216 can be answered for them"
                .to_owned()
        }
        other => other.to_string(),
    }
}
