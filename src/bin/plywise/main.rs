//! The `plywise` command. Each subcommand has a file; the rules of play are the library's.

mod analyze;
mod check;
mod contest;
mod dice;
mod export;
mod failure;
mod games;
mod generate;
#[cfg(unix)]
mod held_signals;
mod input;
mod lists;
mod memory;
mod options;
mod output;
mod pattern;
mod play;
mod pool_case;
mod saving;
mod solve;
mod source;
mod strict;
mod table;

use std::{io::Write, process::ExitCode};

use clap::Parser;

use failure::Failure;

/// Perfect play for two small games: picking rising numbers (pool) and taking balls (balls).
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  plywise solve pool cases.txt
  plywise analyze balls --takes 1,2,3 --pile 15
  plywise pattern --takes 1,4,10 --rule last
  plywise play pool"
)]
enum Command {
    Solve(solve::Args),
    #[command(subcommand)]
    Analyze(analyze::Args),
    Pattern(pattern::Args),
    #[command(subcommand)]
    Play(play::Args),
    #[command(subcommand)]
    Table(table::Args),
    #[command(subcommand)]
    Export(export::Args),
    Generate(generate::Args),
    Check(check::Args),
}

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Failure> {
    let mut out = output::stdout()?;
    match Command::try_parse() {
        Ok(Command::Solve(args)) => solve::run(&args, &mut output::plain_stdout()?)?,
        Ok(Command::Analyze(args)) => analyze::run(args, &mut out)?,
        Ok(Command::Pattern(args)) => pattern::run(&args, &mut out)?,
        Ok(Command::Play(args)) => play::run(args, &mut out)?,
        Ok(Command::Table(args)) => table::run(args, &mut out)?,
        Ok(Command::Export(args)) => export::run(args, &mut out)?,
        Ok(Command::Generate(args)) => generate::run(&args, &mut out)?,
        Ok(Command::Check(args)) => check::run(&args, &mut out)?,
        Err(error) if error.use_stderr() => return Err(Failure::Usage(error)),
        Err(help) => write!(out, "{}", help.render().ansi())?,
    }
    Ok(out.flush()?)
}
