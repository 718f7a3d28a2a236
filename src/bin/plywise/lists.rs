//! Flag values that are numbers, or lists of them between commas, where `4..9` stands for 4 to 9.

use std::{collections::BTreeSet, ffi::OsStr, fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::{Arg, Command, builder::TypedValueParser, error::ErrorKind};

use crate::{
    input::escape,
    memory::{MAX_NUMBERS, MAX_TAKES},
};

/// One flag's list. Clap would take a plain `Vec` for a flag that repeats.
pub type List<T> = Vec<T>;

/// A parser whose error quotes only the bad item. Clap's own would quote the whole list.
#[derive(Clone)]
pub struct Parser<T>(pub fn(&str) -> Result<T, String>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Parser<T> {
    type Value = T;

    fn parse_ref(&self, _: &Command, flag: Option<&Arg>, text: &OsStr) -> Result<T, clap::Error> {
        self.0(&text.to_string_lossy()).map_err(|why| {
            let flag = flag.and_then(Arg::get_long).unwrap_or_default();
            clap::Error::raw(ErrorKind::ValueValidation, format!("--{flag}: {why}\n"))
        })
    }
}

pub fn numbers(text: &str) -> Result<List<i32>, String> {
    let mut numbers = Vec::new();
    for item in items(text) {
        numbers
            .extend(range(item, item.split_once(".."), i32::MIN..=i32::MAX)?.take(MAX_NUMBERS + 1));
        if numbers.len() > MAX_NUMBERS {
            return Err(format!("expected at most {MAX_NUMBERS} numbers"));
        }
    }
    Ok(numbers)
}

/// Ascending, each once. No take is negative, so `4-9` is a range too.
pub fn takes(text: &str) -> Result<List<u16>, String> {
    let mut takes = BTreeSet::new();
    for item in items(text) {
        let ends = item
            .split_once("..")
            .or(item.split_once('-').filter(|(low, _)| !low.is_empty()));
        takes.extend(range(item, ends, 1..=u16::MAX)?);
        if takes.len() > MAX_TAKES {
            return Err(format!("expected at most {MAX_TAKES} distinct takes"));
        }
    }
    if takes.is_empty() {
        return Err("expected at least one take".to_owned());
    }
    Ok(takes.into_iter().collect())
}

pub fn held(text: &str) -> Result<[u64; 2], String> {
    let counts = items(text).map(count).collect::<Result<Vec<_>, _>>()?;
    counts
        .try_into()
        .map_err(|_| "expected two counts, as in 3,0".to_owned())
}

pub fn count(text: &str) -> Result<u64, String> {
    number(text, &(0..=u64::MAX))
}

/// A parser for a flag's one number. Clap's own would speak of ranges and types as Rust does.
pub fn within<T: FromStr + PartialOrd + Display + Clone>(
    limits: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| number(text, &limits)
}

/// Writes numbers as a flag takes them, with a range for each run of more than three.
pub fn as_list<T: Copy + Into<i64>>(numbers: &[T]) -> String {
    let numbers: Vec<i64> = numbers.iter().map(|&number| number.into()).collect();
    let runs = numbers.chunk_by(|low, high| low + 1 == *high);
    let items = runs.flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first}..{last}")],
        few => few.iter().map(i64::to_string).collect(),
    });
    items.collect::<Vec<_>>().join(",")
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.trim().split_terminator(',').map(str::trim)
}

fn range<T: FromStr + PartialOrd + Display>(
    item: &str,
    ends: Option<(&str, &str)>,
    limits: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, String> {
    let (low, high) = ends.unwrap_or((item, item));
    let (low, high) = (number(low.trim(), &limits), number(high.trim(), &limits));
    match (low, high) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(_), Ok(_)) => Err(format!("expected a rising range, found {}", quote(item))),
        _ => Err(unexpected(item, &limits)),
    }
}

fn number<T: FromStr + PartialOrd + Display>(
    text: &str,
    limits: &RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| limits.contains(number));
    number.ok_or_else(|| unexpected(text, limits))
}

fn unexpected(item: &str, limits: &RangeInclusive<impl Display>) -> String {
    let (least, most) = (limits.start(), limits.end().to_string());
    let most = most.replace(&u64::MAX.to_string(), "2^64 - 1");
    format!(
        "expected a whole number from {least} to {most}, found {}",
        quote(item)
    )
}

fn quote(item: &str) -> String {
    let shown: String = item.chars().take(40).collect();
    let more = if shown.len() < item.len() { "..." } else { "" };
    format!("\"{}{more}\"", escape(shown.as_bytes()))
}
