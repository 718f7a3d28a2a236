//! `plywise check`: a student's program against the right answers.

mod balls;
mod pool;
mod program;
mod report;

use std::{
    ffi::OsString,
    fmt::Display,
    fs,
    io::Write,
    mem::discriminant,
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::value_parser;
use fastrand::Rng;

use crate::{
    contest::GameName, failure::Failure, generate::FULL_SCALE, input::escape, lists::count, output,
};
use program::{Ending, Program, Run};

/// The rounds in which the inputs grow from tiny to the contest's limits, before they start again.
const CLIMB: u64 = 48;
const USUAL_TIME: Duration = Duration::from_secs(10);
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// Find an input on which your solution goes wrong
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  plywise check balls --rounds 20 -- plywise solve balls")]
pub struct Args {
    /// Which game the program solves
    game: GameName,
    /// How many inputs to try; without it, as many as fit in about ten seconds
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// Make the inputs repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    seed: Option<u64>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", allow_negative_numbers = true, value_parser = seconds)]
    timeout: Duration,
    /// Write a failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments. It reads standard input, and no shell is involved
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a positive number of seconds")
}

/// One input file. It displays as judge text.
trait Quiz: Clone + Display {
    fn random(dice: &mut Rng, scale: i32) -> Result<Self, Failure>;
    /// The right output.
    fn answers(&self) -> Result<String, Failure>;
    /// Ways to make it simpler within the contest's limits, the boldest first.
    fn simplifications(&self) -> Vec<Edit<Self>>;
    /// Why this word of the output is right, if there is such a word.
    fn explanation(&self, word: usize) -> Result<Option<String>, Failure>;
}

type Edit<Q> = Box<dyn Fn(&mut Q)>;

/// An input that the program fails on.
struct Miss<Q> {
    quiz: Q,
    answers: String,
    run: Run,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    match args.game {
        GameName::Pool => check::<pool::Pools>(args, out),
        GameName::Balls => check::<balls::Case>(args, out),
    }
}

fn check<Q: Quiz>(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let program = Program::new(&args.command);
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (rounds, miss) = search::<Q>(&program, args, seed)?;
    let Some(miss) = miss else {
        let plural = if rounds == 1 { "" } else { "s" };
        return Ok(writeln!(
            out,
            "Passed: every answer was right, on {rounds} input{plural} (seed {seed})."
        )?);
    };
    let miss = shrink(&program, args.timeout, miss)?;
    let saved = args
        .save
        .as_ref()
        .map(|path| (path, fs::write(path, miss.quiz.to_string())));
    report::write(
        &miss,
        &format!("round {rounds}, seed {seed}"),
        args.timeout,
        out,
    )?;
    match saved {
        Some((path, written)) => {
            let name = escape(path.as_os_str().as_encoded_bytes());
            written.map_err(|error| Failure::Input(format!("{name}: cannot write: {error}")))?;
            writeln!(out, "The input is saved in {name}.")?;
        }
        None => writeln!(out, "To keep the input, add: --seed {seed} --save FILE")?,
    }
    out.flush()?;
    Err(Failure::Reported)
}

/// Tries inputs until one fails, and says how many that took.
fn search<Q: Quiz>(
    program: &Program,
    args: &Args,
    seed: u64,
) -> Result<(u64, Option<Miss<Q>>), Failure> {
    let (mut dice, start, bar) = (
        Rng::with_seed(seed),
        Instant::now(),
        output::progress_bar("Checking"),
    );
    let climb = args.rounds.map_or(CLIMB, |rounds| rounds.min(CLIMB));
    for round in 0.. {
        // However slow the program is, it meets the contest's limits.
        let done = match args.rounds {
            Some(rounds) => round as f64 / rounds as f64,
            None => (round as f64 / CLIMB as f64).min(start.elapsed().div_duration_f64(USUAL_TIME)),
        };
        if done >= 1.0 {
            return Ok((round, None));
        }
        bar.set_position((100.0 * done) as u64);
        // The last sixth of a climb is at the full scale.
        let height = 1.2 * (round % climb) as f64 / (climb - 1).max(1) as f64;
        let scale = f64::from(FULL_SCALE).powf(height.min(1.0)).round() as i32;
        if let Some(miss) = attempt(program, args.timeout, Q::random(&mut dice, scale)?)? {
            return Ok((round + 1, Some(miss)));
        }
    }
    Ok((u64::MAX, None))
}

fn attempt<Q: Quiz>(
    program: &Program,
    timeout: Duration,
    quiz: Q,
) -> Result<Option<Miss<Q>>, Failure> {
    let (answers, run) = (quiz.answers()?, program.run(&quiz.to_string(), timeout)?);
    let agrees = run
        .output
        .split_ascii_whitespace()
        .eq(answers.split_ascii_whitespace());
    let is_right = agrees && matches!(run.ending, Ending::Finished);
    Ok((!is_right).then_some(Miss { quiz, answers, run }))
}

/// Keeps each simplification after which the program fails in the same way.
fn shrink<Q: Quiz>(
    program: &Program,
    timeout: Duration,
    mut miss: Miss<Q>,
) -> Result<Miss<Q>, Failure> {
    let (start, bar) = (Instant::now(), output::progress_bar("Shrinking"));
    let (mut edits, mut next, mut tried_in_vain) = (miss.quiz.simplifications(), 0, 0);
    while tried_in_vain < edits.len() {
        let left = SHRINKING_TIME.saturating_sub(start.elapsed());
        // A run that is cut short cannot show a time-out.
        if left.is_zero() || (left < timeout && matches!(miss.run.ending, Ending::TimedOut)) {
            break;
        }
        bar.set_position((100.0 * start.elapsed().div_duration_f64(SHRINKING_TIME)) as u64);
        let mut simpler = miss.quiz.clone();
        edits[next % edits.len()](&mut simpler);
        match attempt(program, timeout.min(left), simpler)? {
            Some(again) if discriminant(&again.run.ending) == discriminant(&miss.run.ending) => {
                (edits, tried_in_vain) = (again.quiz.simplifications(), 0);
                miss = again;
            }
            _ => (next, tried_in_vain) = (next % edits.len() + 1, tried_in_vain + 1),
        }
    }
    Ok(miss)
}

/// Values between `least` and this one, from `least` towards it.
fn smaller(value: i32, least: i32) -> impl Iterator<Item = i32> {
    let mut values = vec![
        least,
        least + (value - least) / 2,
        value - (value - least) / 8,
    ];
    values.extend([
        value - 2 * (value - least).signum(),
        value - (value - least).signum(),
    ]);
    values.retain(|&other| {
        (other - least).abs() < (value - least).abs()
            && (other - least).signum() * (value - least).signum() >= 0
    });
    values.sort_by_key(|other| (other - least).abs());
    values.dedup();
    values.into_iter()
}
