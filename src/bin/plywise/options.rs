//! The flags that describe a game, and the defaults that `play` gives them.

use std::path::PathBuf;

use clap::{
    Arg,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use encoding_rs::Encoding;
use plywise::{Player, balls, pool};

use crate::{
    failure::Failure,
    lists::{self, List, Parser, as_list, count, within},
    pool_case, source,
};

/// The steps, the numbers in any order, and the position to start from.
pub type PoolGame = (pool::Steps, Vec<i32>, pool::Position);

#[derive(clap::Args)]
pub struct PoolSource {
    /// The least by which a pick exceeds the previous one
    #[arg(long, value_name = "A", allow_negative_numbers = true, value_parser = within(1..=i32::MAX))]
    min_step: Option<i32>,
    /// The most by which a pick exceeds the previous one
    #[arg(long, value_name = "B", allow_negative_numbers = true, value_parser = within(1..=i32::MAX))]
    max_step: Option<i32>,
    /// The pool, in any order; 4..9 stands for 4 to 9
    #[arg(long, value_name = "N,N,..", allow_hyphen_values = true, value_parser = Parser(lists::numbers))]
    numbers: Option<List<i32>>,
    /// Take the steps and the pool from a file of judge text
    #[arg(long, value_name = "FILE", conflicts_with_all = ["min_step", "max_step", "numbers"])]
    pub from: Option<PathBuf>,
    /// Which of that file's cases; the first by default
    #[arg(long, value_name = "N", requires = "from", conflicts_with_all = ["min_step", "max_step", "numbers"], allow_negative_numbers = true, value_parser = within(1..=u64::MAX))]
    case: Option<u64>,
    /// That file's encoding, such as gbk; UTF-8 by default
    #[arg(long, value_name = "LABEL", requires = "from", conflicts_with_all = ["min_step", "max_step", "numbers"], value_parser = source::encoding)]
    encoding: Option<&'static Encoding>,
}

impl PoolSource {
    pub fn resolve(self, last: i32) -> Result<PoolGame, Failure> {
        /// The first player wins this pool, but not by always picking the largest number.
        const FIRST_POOL: [i32; 12] = [1, 2, 4, 5, 7, 8, 10, 13, 14, 16, 17, 20];

        let start = pool::Position::new(last, [0, 0], Player::First)?;
        if let Some(path) = &self.from {
            let encoding = self.encoding.unwrap_or(encoding_rs::UTF_8);
            let (steps, numbers) = pool_case::read(path, encoding, self.case.unwrap_or(1))?;
            return Ok((steps, numbers, start));
        }
        let min = self.min_step.unwrap_or(1);
        let max = self.max_step.unwrap_or(min.saturating_mul(4));
        let steps = pool::Steps::new(min, max)
            .map_err(|_| Failure::usage(format!("--min-step {min} is above --max-step {max}")))?;
        let scaled = |number: &i32| number.checked_mul(min)?.checked_add(last);
        let first_pool = || FIRST_POOL.iter().filter_map(scaled).collect();
        Ok((steps, self.numbers.unwrap_or_else(first_pool), start))
    }

    /// These flags, as text that is safe in a shell and in a C comment.
    pub fn as_flags(&self) -> String {
        let Some(path) = &self.from else {
            let [min, max] = [self.min_step, self.max_step].map(Option::unwrap_or_default);
            let list = as_list(self.numbers.as_deref().unwrap_or_default());
            let list = if list.is_empty() { "''" } else { &list };
            return format!("--min-step {min} --max-step {max} --numbers {list}");
        };
        let is_plain = |name: &&str| {
            name.chars()
                .all(|each| each.is_ascii_alphanumeric() || "._-/".contains(each))
        };
        let name = path.to_str().filter(is_plain).unwrap_or("FILE");
        let encoding = self.encoding.map_or(String::new(), |encoding| {
            format!(" --encoding {}", encoding.name())
        });
        format!("--from {name} --case {}{encoding}", self.case.unwrap_or(1))
    }
}

#[derive(clap::Args)]
pub struct PoolOptions {
    #[command(flatten)]
    source: PoolSource,
    /// The previous pick
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = within(0..=i32::MAX))]
    last: i32,
}

impl PoolOptions {
    pub fn resolve(self) -> Result<PoolGame, Failure> {
        self.source.resolve(self.last)
    }
}

#[derive(clap::Args)]
pub struct BallsRules {
    /// How many balls a turn may take: up to 1000 choices, each 1 to 65535; 4..9 stands for 4 to 9
    #[arg(long, value_name = "T,T,..", allow_hyphen_values = true, value_parser = Parser(lists::takes))]
    takes: Option<List<u16>>,
    /// What decides the game when no take fits
    #[arg(long, default_value = "odd", value_parser = rule())]
    rule: balls::Rule,
}

fn rule() -> impl TypedValueParser<Value = balls::Rule> {
    let names = [
        PossibleValue::new("odd").help("If just one player holds an odd count, that player wins"),
        PossibleValue::new("even").help("If just one player holds an even count, that player wins"),
        PossibleValue::new("last").help("The player who cannot move loses"),
        PossibleValue::new("misere").help("The player who cannot move wins"),
    ];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<balls::Rule>())
}

impl BallsRules {
    pub fn game(&self) -> Result<balls::Game<'_>, Failure> {
        let takes = self.takes.as_deref().unwrap_or(&[1, 2, 3]);
        Ok(balls::Game::new(takes, self.rule)?)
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
    #[arg(long, value_name = "MINE,THEIRS", default_value = "0,0", allow_hyphen_values = true, value_parser = Parser(lists::held))]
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

/// Makes the flags that describe a game required. Only `play` has defaults for them.
pub fn required(flag: Arg) -> Arg {
    match flag.get_id().as_str() {
        "min_step" | "max_step" | "numbers" => flag.required_unless_present("from"),
        "takes" | "pile" => flag.required(true),
        _ => flag,
    }
}
