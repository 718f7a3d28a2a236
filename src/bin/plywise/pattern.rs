//! `plywise pattern`: the ball game's results for every pile.

use std::io::{self, Write};

use plywise::{
    Outcome,
    balls::{Error, Pattern, Position},
};

use crate::{
    failure::Failure,
    games::{self, Solved},
    options::{BallsRules, required},
    output,
};

/// The most rows in each part of the picture.
const HEIGHT: usize = 12;

/// Show how the ball game's results repeat as the pile grows
#[derive(clap::Args)]
#[command(mut_args = required, after_help = "\
Example:
  plywise pattern --takes 1,4,10 --rule last")]
pub struct Args {
    #[command(flatten)]
    rules: BallsRules,
    /// Print one JSON object, with the whole pattern
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let shown =
        games::balls::with_solved((args.rules.game()?, Position::start(u64::MAX)), |game| {
            let pattern = game.solution.pattern().ok_or(Error::BudgetSpent)?;
            if args.json {
                let prefix: String = pattern.prefix().map(Outcome::symbol).collect();
                let cycle: String = pattern.cycle().map(Outcome::symbol).collect();
                let fields = [
                    ("preperiod", pattern.preperiod().into()),
                    ("period", pattern.period().into()),
                    ("prefix", prefix.into()),
                    ("cycle", cycle.into()),
                ];
                return Ok(output::json(out, &fields)?);
            }
            output::prose(out, &format!("{}\n", game.rules()))?;
            Ok(draw(pattern, out)?)
        });
    shown.map_err(|failure| failure.if_no_period("their pattern is too long to find"))
}

fn draw(pattern: Pattern<'_>, out: &mut impl Write) -> io::Result<()> {
    let (preperiod, period) = (pattern.preperiod() as usize, pattern.period() as usize);
    output::prose(
        out,
        &format!("The first player's result has preperiod {preperiod} and period {period}."),
    )?;
    output::prose(
        out,
        "Each row starts at the pile on its left: + wins, 0 draws, - loses.",
    )?;
    if preperiod > 0 {
        writeln!(out, "\nOnce:")?;
        strip(out, 0, pattern.prefix())?;
    }
    writeln!(out, "\nThen for ever:")?;
    // A row for each cycle, so that equal results stand in columns. A long cycle takes several.
    let cycles = if period <= row_length() { 3 } else { 2 };
    for cycle in 0..cycles {
        if !strip(out, preperiod + cycle * period, pattern.cycle())? {
            break;
        }
    }
    Ok(())
}

/// Draws results from a pile on, and says whether there was room for them all.
fn strip(
    out: &mut impl Write,
    first: usize,
    mut results: impl Iterator<Item = Outcome>,
) -> io::Result<bool> {
    let length = row_length();
    let shown: Vec<Outcome> = results.by_ref().take(length * HEIGHT).collect();
    for (pile, row) in (first..).step_by(length).zip(shown.chunks(length)) {
        write!(out, "{pile:>8} ")?;
        for group in row.chunks(10) {
            write!(out, " ")?;
            for &outcome in group {
                let colour = output::colour(outcome);
                write!(out, "{colour}{}{colour:#}", outcome.symbol())?;
            }
        }
        writeln!(out)?;
    }
    let more = results.count();
    if more > 0 {
        writeln!(out, "{:>8}  and {more} more, in --json", "...")?;
    }
    Ok(more == 0)
}

/// The piles in a row: up to six groups of ten, each after a space, beside the pile's number.
fn row_length() -> usize {
    10 * (output::width().saturating_sub(9) / 11).clamp(1, 6)
}
