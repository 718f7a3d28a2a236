//! Telling the person who wrote the program how it fared.

use std::io::{self, Write};

use plywise::Outcome;

use super::program::{Crash, Ending, Limits, MEASURES_PEAK, Usage};
use super::{Miss, Quiz, fault::Fault, shrink::SHRINKING_TIME};
use crate::{failure::Failure, input::escape, output};

const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 200;

pub fn write_pass<Q: Quiz>(
    rounds: u64,
    seed: u64,
    usage: Usage,
    out: &mut impl Write,
) -> io::Result<()> {
    let plural = if rounds == 1 { "" } else { "s" };
    writeln!(
        out,
        "Passed: every answer was right, on {rounds} input{plural} (seed {seed})."
    )?;
    let (seconds, memory) = (usage.time.as_secs_f64(), kilobytes(usage.memory_bound));
    let at_most = if usage.memory < usage.memory_bound {
        "at most "
    } else {
        ""
    };
    let largest = match MEASURES_PEAK {
        true => format!(", and the largest had {at_most}{memory} of memory"),
        false => String::new(),
    };
    writeln!(out, "The slowest run took {seconds:.2} s{largest}.")?;
    let Some(judge) = Q::JUDGES_LIMITS else {
        return Ok(());
    };
    let verdict = match (usage.time > judge.time, usage.memory > judge.memory) {
        (false, false) => "",
        (true, false) => ", so it may be too slow there",
        (false, true) => ", so it may take too much memory there",
        (true, true) => ", so it may be too slow and take too much memory there",
    };
    let (seconds, memory) = (judge.time.as_secs(), kilobytes(judge.memory));
    writeln!(out, "The judge allows {seconds} s and {memory}{verdict}.")
}

fn kilobytes(bytes: u64) -> String {
    format!("{} KB", indicatif::HumanCount(bytes / 1024))
}

pub struct Report<Q> {
    pub miss: Miss<Q>,
    pub origin: String,
    pub limits: Limits,
    pub is_smallest: bool,
    pub ignored_input: bool,
}

impl<Q: Quiz> Report<Q> {
    pub fn text(&self) -> Result<String, Failure> {
        let Miss {
            quiz, answers, run, ..
        } = &self.miss;
        let red = output::colour(Outcome::Loss);
        let mut text = format!("{red}{}{red:#} ({}).\n", self.verdict(), self.origin);
        let heading = match self.is_smallest {
            true => "The input, made as small as could be".to_owned(),
            false => format!(
                "The input, after the {} s allowed for making it smaller",
                SHRINKING_TIME.as_secs()
            ),
        };
        text += &section(&heading, &quiz.to_string());
        text += &section("The right answer", answers);
        text += &section("Your program's output", &run.output);
        if !run.errors.is_empty() {
            text += &section("Its standard error", &run.errors);
        }
        text.push('\n');
        for line in self.causes()? {
            text += &format!("{line}\n");
        }
        Ok(text)
    }

    fn verdict(&self) -> String {
        match (self.miss.fault, self.miss.run.ending) {
            (Fault::TimeOut, _) => format!("Time-out, after {} s", self.limits.time.as_secs_f64()),
            (Fault::MemoryLimit, _) => {
                format!("Too much memory: over {} MiB", self.limits.memory >> 20)
            }
            (Fault::MemoryRefused, _) => "Out of memory".to_owned(),
            (Fault::Flood, _) => "Wrong answer: stopped for printing far too much".to_owned(),
            (_, Ending::Crashed(status)) => format!("Crash, with {status}"),
            _ => "Wrong answer".to_owned(),
        }
    }

    /// The game is explained only where a value is all that is wrong.
    fn causes(&self) -> Result<Vec<String>, Failure> {
        let Miss {
            quiz,
            answers,
            run,
            fault,
        } = &self.miss;
        let mut causes = Vec::new();
        let has_finished = matches!(run.ending, Ending::Finished);
        if self.ignored_input && has_finished {
            causes.push(
                "It never read its input. That comes on standard input, and not from a file such as \
                 in.txt."
                    .to_owned(),
            );
        }
        let format = Q::FORMAT;
        causes.push(match *fault {
            Fault::WrongValue(_) if self.ignored_input => return Ok(causes),
            Fault::WrongValue(index) => quiz.explanation(index)?,
            Fault::NoOutput => "It printed nothing.".to_owned(),
            Fault::OtherText(index) => {
                let word = run.output.split_ascii_whitespace().nth(index);
                let word = shortened(word.unwrap_or_default(), 40);
                format!("It printed other text than answers: \"{word}\". Print only {format}.")
            }
            Fault::WrongCount { printed, expected } => {
                let plural = if printed == 1 { "" } else { "s" };
                format!("It printed {printed} answer{plural}, not {expected}. Print {format}.")
            }
            Fault::Flood => format!("It did not stop printing. Print only {format}."),
            Fault::TimeOut => "It ran out of time. To allow more, give --timeout.".to_owned(),
            Fault::MemoryLimit => "It ran out of memory. To allow more, give --memory.".to_owned(),
            Fault::MemoryRefused => "It ran out of memory, by its own account.".to_owned(),
            Fault::Crash(crash) => describe(crash).to_owned(),
        });
        if self.ignored_input && !has_finished {
            causes.push("That was before it had read any of its standard input.".to_owned());
        }
        if Fault::in_output::<Q>(&run.output, answers).is_none() {
            causes.push(
                "The answers are right, but the program must also end, with status 0.".to_owned(),
            );
        }
        Ok(causes)
    }
}

fn describe(crash: Crash) -> &'static str {
    match crash {
        Crash::BadAccess => {
            "It made an invalid memory access. Look for a bad index or pointer, or a huge local array."
        }
        #[cfg(unix)]
        Crash::BadAccessOrStack => {
            "It may have run out of stack: look for deep recursion, or a huge local array. If not, \
             look for a bad index."
        }
        Crash::Stack => "It ran out of stack. Look for deep recursion, or a huge local array.",
        Crash::Division => "It divided by zero, or a division overflowed.",
        Crash::Abort => "It aborted, as after a failed assertion or an uncaught exception.",
        #[cfg(windows)]
        Crash::MissingLibrary => "Windows could not find a DLL that it needs.",
        Crash::Other => "It ended with an error.",
    }
}

fn section(heading: &str, text: &str) -> String {
    let mut section = format!("\n{heading}:\n");
    for line in text.lines().take(MOST_LINES) {
        section += &format!("  {}\n", shortened(line, MOST_CHARACTERS));
    }
    match text.lines().count() {
        0 => section + "  (nothing)\n",
        1..=MOST_LINES => section,
        lines => section + &format!("  ... and {} more lines\n", lines - MOST_LINES),
    }
}

fn shortened(text: &str, characters: usize) -> String {
    let shown: String = text.chars().take(characters).collect();
    let more = if shown.len() < text.len() { " ..." } else { "" };
    escape(shown.trim_end().as_bytes()) + more
}
