//! `plywise analyze`: one position's value, moves and best line.

use std::io::Write;

use clap::builder::styling::Style;
use serde_json::json;

use crate::{
    failure::Failure,
    games::{self, Solved},
    options::{BallsOptions, PoolOptions, required},
    output,
};

/// The most moves of the best line in JSON. A huge pile has a huge line.
const LINE_LIMIT: usize = 1000;
/// The most that a person is shown, and the most rows in all that leave the verdict on a screen.
const SHOWN_TURNS: usize = 10;
const SCREENFUL: usize = 12;

/// Show a position's value, the value of every move, and the best line
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  plywise analyze pool --min-step 1 --max-step 2 --numbers 1,3,-2,5,-3,6
  plywise analyze balls --takes 1,2,3 --pile 15 --json")]
pub enum Args {
    /// Analyze a position of the pool game
    #[command(mut_args = required, after_help = "\
Example:
  plywise analyze pool --min-step 1 --max-step 2 --numbers 1,3,-2,5,-3,6 --last 1")]
    Pool {
        #[command(flatten)]
        options: PoolOptions,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Analyze a position of the ball game
    #[command(mut_args = required, after_help = "\
Example:
  plywise analyze balls --takes 1,2,3,4 --pile 25 --held 0,2 --rule even")]
    Balls {
        #[command(flatten)]
        options: BallsOptions,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Failure> {
    match args {
        Args::Pool { options, json } => games::pool::with_solved(options.resolve()?, |game| {
            if json {
                for_programs(game, out)
            } else {
                for_people(game, out)
            }
        }),
        Args::Balls { options, json } => games::balls::with_solved(options.resolve()?, |game| {
            if json {
                for_programs(game, out)
            } else {
                for_people(game, out)
            }
        }),
    }
}

fn for_programs<G: Solved>(game: &G, out: &mut impl Write) -> Result<(), Failure> {
    let (value, best) = game.answer(game.start())?;
    let moves = game.moves(game.start())?;
    let mut line = game.line(game.start())?;
    let shown: Vec<i32> = line.by_ref().take(LINE_LIMIT).collect();
    // A pool may have a million moves, so each is written by itself.
    write!(
        out,
        r#"{{"value":{},"best":{},"moves":["#,
        G::json(value),
        json!(best)
    )?;
    for (index, (amount, value)) in moves.into_iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(
            out,
            r#"{comma}{{"move":{amount},"value":{}}}"#,
            G::json(value)
        )?;
    }
    let is_complete = line.next().is_none();
    Ok(writeln!(
        out,
        r#"],"line":{},"line_complete":{is_complete}}}"#,
        json!(shown)
    )?)
}

fn for_people<G: Solved>(game: &G, out: &mut impl Write) -> Result<(), Failure> {
    let start = game.start();
    let (value, best) = game.answer(start)?;
    let prospect = G::prospect(start, value);
    let colour = output::colour(prospect.outcome);
    let verdict = format!("the player to move {colour}{prospect}{colour:#} (value: {value})");
    output::prose(out, &format!("{}\n{}\n", game.rules(), game.board(start)))?;
    let Some(best) = best else {
        return Ok(writeln!(out, "The game has ended: {verdict}.")?);
    };
    writeln!(out, "With perfect play, {verdict}.\n")?;

    let moves = game.moves(start)?;
    let row = |&(amount, value): &(i32, G::Value)| {
        let colour = output::colour(G::prospect(start, value).outcome);
        let mark = if amount == best { "<- best" } else { "" };
        (
            colour,
            [amount.to_string(), value.to_string(), mark.to_owned()],
        )
    };
    output::table(out, [G::MOVE, "value", ""], || moves.iter().map(row))?;
    if moves.len() + write_line(game, out)? > SCREENFUL {
        writeln!(out, "\nSo {verdict}, with a {} of {best}.", G::MOVE)?;
    }
    Ok(())
}

/// Gives the count of turns that it showed.
fn write_line<G: Solved>(game: &G, out: &mut impl Write) -> Result<usize, Failure> {
    let mut position = game.start();
    let mut rows = Vec::new();
    for (turn, amount) in (1..=SHOWN_TURNS).zip(game.line(position)?) {
        let who = ["mover", "opponent"][G::turn(position) as usize];
        position = game.play(position, amount)?;
        let [mine, theirs] = G::totals(position).map(|total| total.to_string());
        rows.push((
            Style::new(),
            [
                turn.to_string(),
                who.to_owned(),
                amount.to_string(),
                mine,
                theirs,
            ],
        ));
    }
    output::prose(
        out,
        &format!(
            "\nThe best line, with each side's {} after every turn:\n",
            G::TOTAL
        ),
    )?;
    output::table(out, ["turn", "by", G::MOVE, "mover", "opponent"], || {
        rows.iter().cloned()
    })?;
    if game.outcome(position).is_none() {
        output::prose(
            out,
            &format!("\nThe line goes on; --json has its first {LINE_LIMIT} turns."),
        )?;
    }
    Ok(rows.len())
}
