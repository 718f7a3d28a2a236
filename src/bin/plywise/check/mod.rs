//! `plywise check`: a student's program against the right answers.

mod balls;
mod fault;
mod pool;
mod program;
mod report;
mod shrink;

use std::{
    ffi::OsString,
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use fastrand::Rng;

use crate::{
    contest::GameName,
    failure::Failure,
    generate::FULL_SCALE,
    lists::{count, within},
    output, saving,
};
use fault::Fault;
use program::{Limits, Program, Run, Usage};
use report::Report;

/// The rounds in which the inputs grow from tiny to the contest's limits, before they start again.
const CLIMB: u64 = 48;
const USUAL_TIME: Duration = Duration::from_secs(10);

/// Find an input on which your solution goes wrong
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  plywise check balls --rounds 20 -- plywise solve balls")]
pub struct Args {
    /// Which game the program solves
    game: GameName,
    /// How many inputs to try; without it, as many as fit in about ten seconds
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(1..=u64::MAX))]
    rounds: Option<u64>,
    /// Make the inputs repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    seed: Option<u64>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", allow_negative_numbers = true, value_parser = seconds)]
    timeout: Duration,
    /// How much memory one run may have resident
    #[arg(long, value_name = "MIB", default_value_t = 1024, allow_negative_numbers = true, value_parser = within(1..=u32::MAX))]
    memory: u32,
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
        .ok_or("expected a number of seconds, from 0.000000001 to 10^19")
}

/// One input file. It displays as judge text.
trait Quiz: Clone + Display {
    /// What the output should be, in words.
    const FORMAT: &'static str;
    /// The limits of the problem statement, if it has any.
    const JUDGES_LIMITS: Option<Limits>;

    fn could_be_answer(word: &str) -> bool;
    fn random(dice: &mut Rng, scale: i32) -> Result<Self, Failure>;
    fn cases(&self) -> usize;
    /// The right output.
    fn answers(&self) -> Result<String, Failure>;
    /// Ways to make it simpler within the contest's limits, the boldest first.
    fn simplifications(&self) -> Vec<Edit<Self>>;
    /// Why the answer with this index is right.
    fn explanation(&self, index: usize) -> Result<String, Failure>;
}

type Edit<Q> = Box<dyn Fn(&mut Q)>;

/// An input that the program fails on.
struct Miss<Q> {
    quiz: Q,
    answers: String,
    run: Run,
    fault: Fault,
}

/// How a search for a failing input went.
struct Search<Q> {
    rounds: u64,
    /// The most time and the most memory that any run took.
    usage: Usage,
    miss: Option<Miss<Q>>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    if let Some(save) = &args.save {
        for program in program::files(args.command[0].as_ref()) {
            saving::refuse_same_file("--save", save, "the program", &program)?;
        }
        for word in &args.command[1..] {
            saving::refuse_same_file("--save", save, "a file of the program", word.as_ref())?;
        }
    }
    match args.game {
        GameName::Pool => check::<pool::Pools>(args, out),
        GameName::Balls => check::<balls::Case>(args, out),
    }
}

fn check<Q: Quiz>(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let program = Program::new(&args.command)?;
    let limits = Limits {
        time: args.timeout,
        memory: u64::from(args.memory) << 20,
    };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let Search {
        rounds,
        usage,
        miss,
    } = search::<Q>(&program, limits, args.rounds, seed)?;
    let Some(mut miss) = miss else {
        return Ok(report::write_pass::<Q>(rounds, seed, usage, out)?);
    };
    let is_smallest = shrink::shrink(&program, limits, &mut miss)?;

    let mut saved = Ok(());
    let mut last_line = format!("To keep the input, add: --seed {seed} --save FILE\n");
    if let Some(path) = &args.save {
        saved = saving::save(path, &miss.quiz.to_string());
        last_line = saved.as_ref().map_or(String::new(), |()| {
            format!("The input is saved in {}.\n", output::path_text(path))
        });
    }
    let report = Report {
        ignored_input: program.ignored_input(&miss.run),
        origin: format!("round {rounds}, seed {seed}"),
        miss,
        limits,
        is_smallest,
    };
    let text = report.text()? + &last_line;
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // The verdict stands, whether or not anyone reads it.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => saved.and(Err(Failure::Reported)),
    }
}

/// Tries inputs until one fails.
fn search<Q: Quiz>(
    program: &Program,
    limits: Limits,
    rounds: Option<u64>,
    seed: u64,
) -> Result<Search<Q>, Failure> {
    let mut dice = Rng::with_seed(seed);
    let (start, bar) = (Instant::now(), output::progress_bar("Checking"));
    let climb = rounds.map_or(CLIMB, |rounds| rounds.min(CLIMB));
    let mut search = Search {
        rounds: 0,
        usage: Usage::default(),
        miss: None,
    };
    while search.miss.is_none() {
        let round = search.rounds;
        // However slow the program is, it meets the contest's limits.
        let done = match rounds {
            Some(rounds) => round as f64 / rounds as f64,
            None => (round as f64 / CLIMB as f64).min(start.elapsed().div_duration_f64(USUAL_TIME)),
        };
        if done >= 1.0 {
            break;
        }
        bar.set_position((100.0 * done) as u64);
        // The last sixth of a climb is at the full scale.
        let height = 1.2 * (round % climb) as f64 / (climb - 1).max(1) as f64;
        let scale = f64::from(FULL_SCALE).powf(height.min(1.0)).round() as i32;
        let (miss, usage) = attempt(program, limits, Q::random(&mut dice, scale)?)?;
        search.miss = miss;
        search.rounds += 1;
        search.usage = search.usage.max(usage);
    }
    Ok(search)
}

fn attempt<Q: Quiz>(
    program: &Program,
    limits: Limits,
    quiz: Q,
) -> Result<(Option<Miss<Q>>, Usage), Failure> {
    let answers = quiz.answers()?;
    let run = program.run(&quiz.to_string(), limits)?;
    let usage = run.usage;
    let fault = Fault::of::<Q>(&run, &answers);
    Ok((
        fault.map(|fault| Miss {
            quiz,
            answers,
            run,
            fault,
        }),
        usage,
    ))
}
