//! `plywise generate`: judge text that aims at where solutions go wrong. `check` uses the same.

pub mod balls;
pub mod pool;

use std::{io::Write, ops::RangeInclusive};

use fastrand::Rng;

use crate::{
    contest::{GameName, POOL_CASES, POOL_SIZE},
    failure::Failure,
    lists::{count, within},
};

/// The scale of the largest inputs. At 1, an input is tiny.
pub const FULL_SCALE: i32 = *POOL_SIZE.end();

/// Print random input within the contest's limits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plywise generate pool --cases 20 --size full
  plywise generate balls --seed 7")]
pub struct Args {
    /// Which game the input is for
    game: GameName,
    /// How many cases; at most 20 for the pool
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = within(1..=u64::MAX))]
    cases: u64,
    #[arg(long, value_enum, default_value = "small")]
    size: Size,
    /// Make the text repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Size {
    /// Cases to work through by hand
    Small,
    /// Cases at the contest's limits
    Full,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut dice = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let scale = match args.size {
        Size::Small => 8,
        Size::Full => FULL_SCALE,
    };
    if let GameName::Pool = args.game {
        if args.cases > *POOL_CASES.end() as u64 {
            return Err(Failure::usage("--cases: a pool file holds at most 20"));
        }
        writeln!(out, "{}", args.cases)?;
    }
    for _ in 0..args.cases {
        match args.game {
            GameName::Pool => write!(out, "{}", pool::Case::random(&mut dice, scale))?,
            GameName::Balls => write!(out, "{}", balls::Case::random(&mut dice, scale)?)?,
        }
    }
    Ok(())
}

/// One of the range's ends as often as not, and otherwise any of it.
fn near_the_ends(dice: &mut Rng, range: RangeInclusive<i32>) -> i32 {
    match dice.u8(..4) {
        0 => *range.start(),
        1 => *range.end(),
        _ => dice.i32(range),
    }
}

fn spaced(numbers: &[i32]) -> String {
    let words: Vec<String> = numbers.iter().map(i32::to_string).collect();
    words.join(" ")
}
