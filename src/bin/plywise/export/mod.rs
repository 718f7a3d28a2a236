//! `plywise export`: a strategy as one C header. The C is in the templates beside this file.

mod balls;
mod pool;

use std::{fmt::Display, io::Write};

use crate::{
    failure::Failure,
    games,
    options::{BallsRules, PoolSource, required},
    output::wrapped,
};

const LARGEST_TABLE: usize = 1 << 20;
const LINE_WIDTH: usize = 100;

/// Print a game's perfect strategy as one C header, for any chip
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
        name: Name,
    },
    /// Export the ball game
    #[command(mut_args = required, after_help = "\
Example:
  plywise export balls --takes 1,2,3 --rule misere --max-pile 21")]
    Balls {
        #[command(flatten)]
        rules: BallsRules,
        /// The largest pile; without it, every 32-bit pile
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        max_pile: Option<u32>,
        #[command(flatten)]
        name: Name,
    },
}

#[derive(clap::Args)]
pub struct Name {
    /// What every function's name starts with
    #[arg(long, default_value = "strategy", value_parser = identifier)]
    name: String,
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

/// One game's part of a header.
struct Header {
    template: &'static str,
    rules: String,
    bytes: usize,
    /// The command that makes it, without `--name`.
    command: String,
    /// What stands for each `@name@` that only this template has.
    fields: Vec<(&'static str, String)>,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Failure> {
    match args {
        Args::Pool { source, name } => {
            let flags = source.as_flags();
            games::pool::with_solved(source.resolve(0)?, |game| {
                pool::header(game, &flags)?.write(&name, out)
            })
        }
        Args::Balls {
            rules,
            max_pile,
            name,
        } => {
            let start = plywise::balls::Position::start(max_pile.map_or(u64::MAX, u64::from));
            games::balls::with_solved((rules.game()?, start), |game| {
                balls::header(game, max_pile)?.write(&name, out)
            })
        }
    }
}

impl Header {
    fn write(self, Name { name }: &Name, out: &mut impl Write) -> Result<(), Failure> {
        let rules = self
            .rules
            .lines()
            .map(|line| wrapped(" * ", LINE_WIDTH, line.split(' ')));
        let shared = [
            ("flash", include_str!("flash.h").trim_end().to_owned()),
            ("rules", rules.collect::<Vec<_>>().join("\n")),
            ("bytes", self.bytes.to_string()),
            ("command", format!("{} --name {name}", self.command)),
            ("name", name.clone()),
            ("NAME", name.to_uppercase()),
        ];
        let mut text = self.template.to_owned();
        for (field, value) in shared.iter().chain(&self.fields) {
            text = text.replace(&format!("@{field}@"), value);
        }
        Ok(out.write_all(text.as_bytes())?)
    }
}

fn check_size(bytes: usize, advice: &str) -> Result<usize, Failure> {
    if bytes > LARGEST_TABLE {
        let message = format!("the table would take {bytes} bytes, which is over 1 MiB; {advice}");
        return Err(Failure::Input(message));
    }
    Ok(bytes)
}

/// The lines of a C array's items.
fn items(items: impl IntoIterator<Item = impl Display>) -> String {
    wrapped(
        "    ",
        LINE_WIDTH,
        items.into_iter().map(|item| format!("{item},")),
    )
}
