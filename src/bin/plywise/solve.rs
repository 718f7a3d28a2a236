//! `plywise solve`: answers to judge text, as it arrives.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use plywise::{
    balls,
    judge::{BallsReader, Format, PoolEvent, PoolReader, Reader},
    pool,
};

use crate::{
    failure::Failure,
    memory::{BallsSolver, MAX_NUMBERS, MAX_TAKE, POOL_SOLVER, claim},
    text::{self, Text},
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
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameName {
    Pool,
    Balls,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut solve = |source: &mut dyn Read| match args.game {
        GameName::Pool => solve_pools(source, out),
        GameName::Balls => solve_balls(source, out),
    };
    match args.file.as_deref().filter(|&path| path != Path::new("-")) {
        None => solve(&mut io::stdin()).map_err(|failure| failure.within("standard input")),
        Some(path) => File::open(path)
            .map_err(unreadable)
            .and_then(|mut file| solve(&mut file))
            .map_err(|failure| failure.within(text::escape(path.as_os_str().as_encoded_bytes()))),
    }
}

fn solve_pools(source: &mut dyn Read, out: &mut impl Write) -> Result<(), Failure> {
    let mut numbers = Numbers::default();
    let reader = PoolReader::new(MAX_NUMBERS as u32);
    stream(source, reader, out, |event, out| {
        match event {
            PoolEvent::Number(number) => numbers.add(number),
            PoolEvent::End(steps) => numbers.answer(steps, out)?,
        }
        Ok(())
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
    fn answer(&mut self, steps: pool::Steps, out: &mut impl Write) -> Result<(), Failure> {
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
        Ok(writeln!(out, "{}", answer.value)?)
    }
}

fn solve_balls(source: &mut dyn Read, out: &mut impl Write) -> Result<(), Failure> {
    let mut solver = BallsSolver::new();
    let mut cases = 0u64;
    stream(source, BallsReader::new(MAX_TAKE), out, |case, out| {
        cases += 1;
        let game = balls::Game::new(&case.takes, balls::Rule::Odd)?;
        let values = solver
            .values(game, case.piles, balls::DEFAULT_BUDGET)
            .map_err(|error| Failure::from(error).within(format!("case {cases}")))?;
        let [a, b, c, d, e] = values.map(|value| value.symbol() as u8);
        Ok(out.write_all(&[a, b' ', b, b' ', c, b' ', d, b' ', e, b'\n'])?)
    })
}

/// Hands each event to `answer`. What that writes goes out before the next read or a refusal.
fn stream<F: Format, W: Write>(
    source: &mut dyn Read,
    reader: Reader<F>,
    out: &mut W,
    mut answer: impl FnMut(F::Event, &mut W) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut text = Text::new(reader);
    let mut buffer = [0; 1 << 16];
    loop {
        let bytes = match source.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            count => &buffer[..count.map_err(unreadable)?],
        };
        let fed = text.feed(bytes, |event| answer(event, out));
        out.flush()?;
        if fed.is_err() || bytes.is_empty() {
            return Ok(fed?);
        }
    }
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("cannot read: {error}"))
}
