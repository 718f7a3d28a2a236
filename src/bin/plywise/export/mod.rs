//! `plywise export`: a strategy as one C header. The C is in the templates of `c/`.

mod balls;
mod header;
mod pool;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{
    failure::Failure,
    games,
    input::escape,
    lists::within,
    options::{BallsRules, PoolSource, required},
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
    let Some(path) = target.output else {
        return Ok(out.write_all(text.as_bytes())?);
    };
    replace(&path, &text).map_err(|error| {
        let name = escape(path.as_os_str().as_encoded_bytes());
        Failure::Input(format!("{name}: cannot write: {error}"))
    })
}

/// Writes a file in one step, so that a failure leaves the old one whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not be renamed over.
        return fs::write(path, text);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // The crate's own files are private to their owner, which a header should not be.
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    new.write_all(text.as_bytes())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(&path)?;
    Ok(())
}
