//! `plywise export`: a strategy as one C header. The C is in the templates of `c/`.

mod balls;
mod header;
mod pool;

use std::{io::Write, path::PathBuf};

use crate::{
    failure::Failure,
    games,
    lists::within,
    options::{BallsRules, PoolSource, required},
    saving,
};

/// Print a game's perfect strategy as one C header
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  plywise export balls --takes 1,3,4 --name toy
  plywise export pool --min-step 1 --max-step 4 --numbers 1..20")]
pub enum Args {
    /// Export the pool game
    #[command(mut_args = required, after_help = "\
Example:
  plywise export pool --min-step 1 --max-step 2 --numbers 1,2,3,5 --name deck")]
    Pool {
        #[command(flatten)]
        source: PoolSource,
        #[command(flatten)]
        target: Target,
    },
    /// Export the ball game
    #[command(mut_args = required, after_help = "\
Example:
  plywise export balls --takes 1,2,3 --rule misere --max-pile 21")]
    Balls {
        #[command(flatten)]
        rules: BallsRules,
        /// The largest pile; without it, every 32-bit pile
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(0..=u32::MAX))]
        max_pile: Option<u32>,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(clap::Args)]
pub struct Target {
    /// What every function's name starts with
    #[arg(long, default_value = "strategy", value_parser = identifier)]
    name: String,
    /// Write the header to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn identifier(text: &str) -> Result<String, &'static str> {
    let is_word = text
        .chars()
        .all(|each| each.is_ascii_alphanumeric() || each == '_');
    if !is_word || !text.starts_with(|first: char| !first.is_ascii_digit()) {
        return Err("expected a C identifier: ASCII letters, digits and _, with no digit first");
    }
    Ok(text.to_owned())
}

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Failure> {
    let (header, target) = match args {
        Args::Pool { source, target } => {
            if let (Some(output), Some(input)) = (&target.output, &source.from) {
                saving::refuse_same_file("--output", output, "the input", input)?;
            }
            let flags = source.as_flags();
            let header =
                games::pool::with_solved(source.resolve(0)?, |game| pool::header(game, &flags));
            (header?, target)
        }
        Args::Balls {
            rules,
            max_pile,
            target,
        } => {
            let start = plywise::balls::Position::start(max_pile.map_or(u64::MAX, u64::from));
            let header = games::balls::with_solved((rules.game()?, start), |game| {
                balls::header(game, max_pile)
            });
            (
                header.map_err(|failure| failure.if_no_period(balls::ADVICE))?,
                target,
            )
        }
    };
    let text = header.render(&target.name)?;
    match target.output {
        Some(path) => saving::save(&path, &text),
        None => Ok(out.write_all(text.as_bytes())?),
    }
}
