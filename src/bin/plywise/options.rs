//! The flags that describe a game, and the defaults that `play` gives them.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::{Arg, ValueEnum, value_parser};
use plywise::{Player, balls, pool};

use crate::{
    failure::Failure,
    memory::{MAX_NUMBERS, MAX_TAKE, MAX_TAKES},
};

/// One flag's list. Clap would take a plain `Vec` for a flag that repeats.
type List<T> = Vec<T>;

#[derive(clap::Args)]
pub struct PoolOptions {
    /// The least by which a pick exceeds the previous one
    #[arg(long, value_name = "A", allow_negative_numbers = true, value_parser = value_parser!(i32).range(1..))]
    min_step: Option<i32>,
    /// The most by which a pick exceeds the previous one
    #[arg(long, value_name = "B", allow_negative_numbers = true, value_parser = value_parser!(i32).range(1..))]
    max_step: Option<i32>,
    /// The pool, in any order
    #[arg(long, value_name = "N,N,..", allow_hyphen_values = true, value_parser = numbers)]
    numbers: Option<List<i32>>,
    /// The previous pick
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = value_parser!(i32).range(0..))]
    last: i32,
}

impl PoolOptions {
    /// The steps, the numbers in ascending order, and the position to start from.
    pub fn resolve(self) -> Result<(pool::Steps, Vec<i32>, pool::Position), Failure> {
        /// The first player wins this pool, but not by always picking the largest number.
        const FIRST_POOL: [i32; 12] = [1, 2, 4, 5, 7, 8, 10, 13, 14, 16, 17, 20];

        let min = self.min_step.unwrap_or(1);
        let max = self.max_step.unwrap_or(min.saturating_mul(4));
        let steps = pool::Steps::new(min, max)
            .map_err(|_| Failure::usage(format!("--min-step {min} is above --max-step {max}")))?;
        let scaled = |number: &i32| number.checked_mul(min)?.checked_add(self.last);
        let first_pool = || FIRST_POOL.iter().filter_map(scaled).collect();
        let mut numbers = self.numbers.unwrap_or_else(first_pool);
        numbers.sort_unstable();
        let start = pool::Position::new(self.last, [0, 0], Player::First)?;
        Ok((steps, numbers, start))
    }
}

#[derive(clap::Args)]
pub struct BallsRules {
    /// How many balls a turn may take: 1 to 64 choices, each 1 to 1000
    #[arg(long, value_name = "T,T,..", allow_hyphen_values = true, value_parser = takes)]
    takes: Option<List<u16>>,
    /// What decides the game when no take fits
    #[arg(long, value_enum, default_value = "odd")]
    rule: RuleName,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleName {
    /// Who alone holds an odd count wins
    Odd,
    /// Who alone holds an even count wins
    Even,
    /// Who cannot move loses
    Last,
    /// Who cannot move wins
    Misere,
}

impl BallsRules {
    pub fn game(&self) -> Result<balls::Game<'_>, Failure> {
        let rule = match self.rule {
            RuleName::Odd => balls::Rule::Odd,
            RuleName::Even => balls::Rule::Even,
            RuleName::Last => balls::Rule::Last,
            RuleName::Misere => balls::Rule::Misere,
        };
        Ok(balls::Game::new(
            self.takes.as_deref().unwrap_or(&[1, 2, 3]),
            rule,
        )?)
    }
}

#[derive(clap::Args)]
pub struct BallsOptions {
    #[command(flatten)]
    rules: BallsRules,
    /// The balls in the pile, up to 2^64 - 1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    pile: Option<u64>,
    /// The balls that the mover and the opponent already hold
    #[arg(long, value_name = "MINE,THEIRS", default_value = "0,0", allow_hyphen_values = true, value_parser = held)]
    held: [u64; 2],
}

impl BallsOptions {
    /// The game, and the position to start from.
    pub fn resolve(&self) -> Result<(balls::Game<'_>, balls::Position), Failure> {
        let game = self.rules.game()?;
        let largest_take = game.takes().last().map_or(0, u64::from);
        let pile = self.pile.unwrap_or(5 * largest_take);
        let start = balls::Position::new(pile, self.held, Player::First)
            .map_err(|_| Failure::usage("--pile and --held sum past 2^64 - 1"))?;
        Ok((game, start))
    }
}

/// Makes a flag required, unless it has a default of its own.
pub fn required(flag: Arg) -> Arg {
    let required = flag.get_action().takes_values() && flag.get_default_values().is_empty();
    flag.required(required)
}

fn numbers(text: &str) -> Result<List<i32>, String> {
    let numbers = list(text, i32::MIN..=i32::MAX)?;
    if numbers.len() > MAX_NUMBERS {
        return Err(format!("expected at most {MAX_NUMBERS} numbers"));
    }
    Ok(numbers)
}

fn takes(text: &str) -> Result<List<u16>, String> {
    let mut takes = list(text, 1..=MAX_TAKE)?;
    takes.sort_unstable();
    takes.dedup();
    match takes.len() {
        1..=MAX_TAKES => Ok(takes),
        count => Err(format!(
            "expected 1 to {MAX_TAKES} distinct takes, found {count}"
        )),
    }
}

fn held(text: &str) -> Result<[u64; 2], String> {
    let counts = list(text, 0..=u64::MAX)?;
    counts
        .try_into()
        .map_err(|_| "expected two counts, as in 3,0".to_owned())
}

pub fn count(text: &str) -> Result<u64, String> {
    number(text, &(0..=u64::MAX))
}

fn list<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<List<T>, String> {
    let items = text.trim().split_terminator(',');
    items.map(|item| number(item.trim(), &range)).collect()
}

fn number<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: &RangeInclusive<T>,
) -> Result<T, String> {
    let (least, most) = (range.start(), range.end());
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected a whole number from {least} to {most}, found {text:?}"))
}
