//! Showing a failing input to the person who has to mend the program.

use std::{
    io::{self, Write},
    time::Duration,
};

use plywise::Outcome;

use super::{Miss, Quiz, program::Ending};
use crate::{failure::Failure, input::escape, output};

const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 200;

pub fn write<Q: Quiz>(
    Miss { quiz, answers, run }: &Miss<Q>,
    origin: &str,
    timeout: Duration,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let verdict = match run.ending {
        Ending::Finished => "Wrong answer".to_owned(),
        Ending::Crashed(status) => format!("Crash, with {status}"),
        Ending::TimedOut => format!("Time-out, after {} s", timeout.as_secs_f64()),
        Ending::Flooded => "Wrong answer: stopped for printing far too much".to_owned(),
    };
    let red = output::colour(Outcome::Loss);
    writeln!(out, "{red}{verdict}{red:#} ({origin}).")?;
    section(
        out,
        "The input, made as small as could be",
        &quiz.to_string(),
    )?;
    section(out, "The right answer", answers)?;
    section(out, "Your program's output", &run.output)?;
    if !run.errors.is_empty() {
        section(out, "Its standard error", &run.errors)?;
    }

    let mut words = run.output.split_ascii_whitespace();
    let agreeing = answers
        .split_ascii_whitespace()
        .take_while(|&word| words.next() == Some(word));
    match quiz.explanation(agreeing.count())? {
        Some(why) => writeln!(out, "\n{why}")?,
        None if matches!(run.ending, Ending::Finished | Ending::Flooded) => {
            writeln!(out, "\nThe answers are right, but more follows them.")?
        }
        None => writeln!(
            out,
            "\nThe answers are right, but the program must also end, with status 0."
        )?,
    }
    Ok(())
}

fn section(out: &mut impl Write, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "\n{heading}:")?;
    for line in text.lines().take(MOST_LINES) {
        let shown: String = line.chars().take(MOST_CHARACTERS).collect();
        let more = if shown.len() < line.len() { " ..." } else { "" };
        writeln!(out, "  {}{more}", escape(shown.trim_end().as_bytes()))?;
    }
    match text.lines().count() {
        0 => writeln!(out, "  (nothing)"),
        1..=MOST_LINES => Ok(()),
        lines => writeln!(out, "  ... and {} more lines", lines - MOST_LINES),
    }
}
