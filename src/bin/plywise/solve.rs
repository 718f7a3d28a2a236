//! `plywise solve`: answers to judge text, as it arrives.

use std::{io::Write, path::PathBuf};

use encoding_rs::Encoding;
use plywise::{
    balls,
    judge::{BallsReader, PoolEvent, PoolReader},
    pool,
};

use crate::{
    contest::GameName,
    failure::{Failure, explain},
    input::Input,
    memory::{BallsSolver, MAX_NUMBERS, MAX_TAKE, POOL_SOLVER, claim},
    source::{self, Source},
};

/// Answer a contest's input, one line for each case
#[derive(clap::Args)]
#[command(after_help = "\
Input:
  pool   a count of cases; then for each, a line 'n a b' and a line of n numbers
  balls  for each case, a line of three takes and a line of five piles

Examples:
  plywise solve pool cases.txt
  echo 1 2 3  1 2 3 4 5 | plywise solve balls")]
pub struct Args {
    /// Which game the input is for
    game: GameName,
    /// The input; standard input if absent or -
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// The input's encoding, such as gbk or windows-1252. A byte order mark wins over it
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = source::encoding)]
    encoding: &'static Encoding,
    /// Refuse anything but the contest's own layout and limits
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut source = Source::open(&args.file)?;
    if args.strict {
        source = source.strict(args.game);
    }
    match args.game {
        GameName::Pool => solve_pools(source, args.encoding, out),
        GameName::Balls => solve_balls(source, args.encoding, out),
    }
}

fn solve_pools(
    source: Source,
    encoding: &'static Encoding,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut numbers = Numbers::default();
    let input = Input::new(PoolReader::new(MAX_NUMBERS as u32), encoding);
    source.stream(input, out, |event, answers| match event {
        PoolEvent::Number(number) => {
            numbers.add(number);
            Ok(())
        }
        PoolEvent::End(steps) => numbers.answer(steps, answers),
    })
}

/// One case's pool.
#[derive(Default)]
struct Numbers {
    /// These sort themselves. The bitmap is small because a case of one number may sweep it all.
    small: pool::JudgeBitmap,
    large: Vec<i32>,
}

impl Numbers {
    fn add(&mut self, number: i32) {
        if self.small.insert(number).is_err() {
            self.large.push(number);
        }
    }

    /// Writes the value, and empties the pool. Inlined, it would keep `add` out of the reader's loop.
    #[inline(never)]
    fn answer(&mut self, steps: pool::Steps, answers: &mut Vec<u8>) -> Result<(), pool::Error> {
        let mut game = pool::Game::new(steps, &self.small);
        if !self.large.is_empty() {
            self.large.extend(game.numbers());
            self.large.sort_unstable();
            game = pool::Game::sorted(steps, &self.large)?;
        }
        // A small ring stays in the cache, so the large one is only for pools that need it.
        let start = pool::Position::start();
        let answer = pool::Solver::<256>::new()
            .solve(game, start)
            .or_else(|_| claim(&POOL_SOLVER).solve(game, start))?;
        self.small.clear();
        self.large.clear();
        answers.extend(format!("{}\n", answer.value).bytes());
        Ok(())
    }
}

fn solve_balls(
    source: Source,
    encoding: &'static Encoding,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut solver = BallsSolver::new();
    let mut cases = 0u64;
    let input = Input::new(BallsReader::new(MAX_TAKE), encoding);
    source.stream(input, out, |case, answers| {
        cases += 1;
        let values = balls::Game::new(&case.takes, balls::Rule::Odd)
            .and_then(|game| solver.values(game, case.piles, balls::DEFAULT_BUDGET))
            .map_err(|error| format!("case {cases}: {}", explain(error)))?;
        let [a, b, c, d, e] = values.map(|value| value.symbol() as u8);
        answers.extend([a, b' ', b, b' ', c, b' ', d, b' ', e, b'\n']);
        Ok::<(), String>(())
    })
}
