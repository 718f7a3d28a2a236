//! `plywise table`: every position's value and best move.

use std::{collections::VecDeque, io::Write, iter};

use clap::builder::styling::Style;
use plywise::{Player, balls, pool};

use crate::{
    failure::Failure,
    games::{self, Solved, balls::Balls, pool::Pool},
    lists::within,
    options::{BallsRules, PoolSource, required},
    output,
};

const HELD: [[u64; 2]; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];

/// Show every position's value and best move
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  plywise table pool --min-step 1 --max-step 2 --numbers 1,3,5,6
  plywise table balls --takes 1..3 --pile 15 --csv")]
pub enum Args {
    /// A row for each previous pick
    #[command(mut_args = required, after_help = "\
Example:
  plywise table pool --from cases.txt --case 3")]
    Pool {
        #[command(flatten)]
        source: PoolSource,
        /// Print CSV: last,value,best
        #[arg(long)]
        csv: bool,
    },
    /// A row for each pile, with each way to hold odd and even counts
    #[command(mut_args = required, after_help = "\
Example:
  plywise table balls --takes 1,3,4 --pile 12 --rule last")]
    Balls {
        #[command(flatten)]
        rules: BallsRules,
        /// The largest pile, up to 1000000
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(0..=1_000_000_u32))]
        pile: u32,
        /// Print CSV: pile,mine,theirs,value,best
        #[arg(long)]
        csv: bool,
    },
}

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Failure> {
    match args {
        Args::Pool { source, csv } => {
            games::pool::with_solved(source.resolve(0)?, |game| pool_table(game, csv, out))
        }
        Args::Balls { rules, pile, csv } => {
            let start = balls::Position::start(pile.into());
            games::balls::with_solved((rules.game()?, start), |game| balls_table(game, csv, out))
        }
    }
}

fn pool_table(game: &Pool<'_>, csv: bool, out: &mut impl Write) -> Result<(), Failure> {
    let rows = best_moves(game)?;
    let cells = || {
        rows.iter().map(|&(last, best)| {
            let (value, best) = best.map_or((0, String::new()), |best| {
                (best.value, best.pick.to_string())
            });
            [last.to_string(), value.to_string(), best]
        })
    };
    if csv {
        writeln!(out, "last,value,best")?;
        return Ok(cells().try_for_each(|row| writeln!(out, "{}", row.join(",")))?);
    }
    output::prose(
        out,
        &format!(
            "{}\nFor the player to move, after each previous pick:\n",
            game.rules()
        ),
    )?;
    Ok(output::table(out, ["last", "value", "best"], || {
        cells().map(|row| (Style::new(), row))
    })?)
}

/// The best move after 0 and after each number. Asking the library about each in turn would take
/// the numbers times the moves, so a queue holds the legal picks that may still be the best.
fn best_moves(game: &Pool<'_>) -> Result<Vec<(i32, Option<pool::Move>)>, Failure> {
    let steps = game.game.steps();
    let mut coming = pool::for_command::every_move(&game.solution).peekable();
    let mut queue = VecDeque::<pool::Move>::new();
    let best_after = |last: i32| {
        while let Some(next) = coming.next_if(|next| next.pick - last <= steps.max()) {
            while queue
                .back()
                .is_some_and(|earlier| earlier.value < next.value)
            {
                queue.pop_back();
            }
            queue.push_back(next);
        }
        while queue
            .front()
            .is_some_and(|first| first.pick - last < steps.min())
        {
            queue.pop_front();
        }
        (last, queue.front().copied())
    };
    Ok(iter::once(0)
        .chain(game.game.numbers())
        .map(best_after)
        .collect())
}

fn balls_table(game: &Balls<'_>, csv: bool, out: &mut impl Write) -> Result<(), Failure> {
    let last = game.start().pile();
    // The table was solved from the last pile, so no row fails.
    let rows = || {
        (0..=last).map_while(|pile| {
            let answer = |held| {
                game.solution
                    .answer(balls::Position::new(pile, held, Player::First)?)
            };
            let [a, b, c, d] = HELD.map(|held| answer(held).ok());
            Some((pile, [a?, b?, c?, d?]))
        })
    };
    let best = |answer: balls::Answer| answer.best.map_or(String::new(), |take| take.to_string());
    if csv {
        writeln!(out, "pile,mine,theirs,value,best")?;
        for (pile, row) in rows() {
            for (&answer, [mine, theirs]) in row.iter().zip(HELD) {
                writeln!(
                    out,
                    "{pile},{mine},{theirs},{},{}",
                    answer.value,
                    best(answer)
                )?;
            }
        }
        return Ok(());
    }
    output::prose(
        out,
        &format!(
            "{}\nThe mover's value and best take, by the counts held: the mover's, then the other's.\n",
            game.rules()
        ),
    )?;
    let digits = game.game.takes().last().unwrap_or(1).to_string().len();
    let cells = || {
        rows().map(|(pile, row)| {
            let [a, b, c, d] =
                row.map(|answer| format!("{} {:>digits$}", answer.value, best(answer)));
            (Style::new(), [pile.to_string(), a, b, c, d])
        })
    };
    let mut widest = [(); 5].map(|()| format!("draw {:digits$}", ""));
    widest[0] = last.to_string();
    Ok(output::table_as_wide_as(
        out,
        ["pile", "even,even", "even,odd", "odd,even", "odd,odd"],
        [widest],
        cells,
    )?)
}
