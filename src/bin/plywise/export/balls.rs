//! The ball game's tables: the values and the strongest takes, each to the end of its first cycle.

use minijinja::{Value, context};
use plywise::{
    Player,
    balls::{Position, for_command},
};

use super::header::{Header, Integer, bytes, check_size, numbers};
use crate::{
    failure::Failure,
    games::{Solved, balls::Balls},
    lists::as_list,
};

/// A byte for each pile from 0 is then 1 MiB.
pub const ADVICE: &str = "give --max-pile, of at most 1048575";

/// Whether the mover and the opponent hold odd counts, in the order of the header's `held_`.
const HELD: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];

/// A number for each of [`HELD`].
type Row = [u16; 4];

pub fn header(solved: &Balls<'_>, max_pile: Option<u32>) -> Result<Header, Failure> {
    let takes: Vec<u16> = solved.game.takes().collect();
    let largest_take = takes.last().copied().unwrap_or_default();
    let last_pile = max_pile.unwrap_or(u32::MAX);
    let values = values(solved, last_pile)?;
    let strongest = strongest(solved, &takes, &values, last_pile);
    // The highest digit first.
    let digits = (0..=(takes.len() - 1).max(1).ilog(4)).rev();
    let digits: Vec<String> = digits.map(|place| strongest.digits(place)).collect();
    let results = results(solved)?;

    let take = Integer::unsigned(largest_take.into());
    let limit = max_pile.map_or(String::new(), |pile| format!(" --max-pile {pile}"));
    let (list, rule) = (as_list(&takes), solved.game.rule());
    Ok(Header {
        template: "balls.h",
        rules: solved.rules(),
        command: format!("plywise export balls --takes {list} --rule {rule}{limit}"),
        fields: context! {
            number => Integer::unsigned(last_pile.max(largest_take.into())).fields(),
            take => take.fields(),
            max_pile => last_pile,
            game_bytes => takes.len() * take.bytes + results.len() + digits.len() * strongest.rows.len(),
            query_bytes => values.rows.len(),
            take_count => takes.len(),
            takes => numbers(&takes),
            results => numbers(&results),
            values => values.digits(0),
            values_cycle => values.cycle(),
            strongest => digits,
            strongest_cycle => strongest.cycle(),
        },
    })
}

/// Each value plus 1.
fn values(solved: &Balls<'_>, last_pile: u32) -> Result<Table, Failure> {
    let period = for_command::period(&solved.solution);
    if period.is_none() {
        check_size((last_pile as usize).saturating_add(1), ADVICE)?;
    }
    let value =
        |pile, held| (for_command::value(&solved.solution, pile, held) as i16 + 1).cast_unsigned();
    let rows = (0..Table::piles(period, last_pile)).map(|pile| HELD.map(|held| value(pile, held)));
    let table = Table::new(period, rows.collect());
    check_size(table.rows.len(), ADVICE)?;
    Ok(table)
}

/// The index of each strongest take, or 0 in an ended game.
fn strongest(solved: &Balls<'_>, takes: &[u16], values: &Table, last_pile: u32) -> Table {
    // It depends on the values of two moves ahead, so it repeats from two of the largest takes later.
    let reach = 2 * u32::from(takes.last().copied().unwrap_or_default());
    let period = (values.start + reach, values.period());
    let piles = Table::piles(Some(period), last_pile);
    let eases = &mut vec![Default::default(); piles as usize];
    let index = |take| takes.binary_search(&take).unwrap_or_default() as u16;
    let rows = for_command::every_strongest(solved.solution, HELD, eases);
    Table::new(Some(period), rows.map(|row| row.map(index)).collect())
}

/// The first player's result in each ended game.
fn results(solved: &Balls<'_>) -> Result<Vec<i8>, Failure> {
    let mut results = Vec::new();
    for sign in [1, -1] {
        for held in HELD {
            let ended = Position::new(0, held.map(u64::from), Player::First)?;
            results.push(sign * solved.solution.answer(ended)?.value as i8);
        }
    }
    Ok(results)
}

/// A row for each pile from 0. Those from `start` on repeat for ever, as far as the last pile.
struct Table {
    rows: Vec<Row>,
    start: u32,
}

impl Table {
    /// How many rows it takes to make one: those to the end of a known cycle, or to the last pile.
    fn piles(period: Option<(u32, u32)>, last_pile: u32) -> u32 {
        let cycle_end = period.map_or(u32::MAX, |(start, length)| start + length);
        cycle_end.min(last_pile.saturating_add(1))
    }

    /// The shortest table of rows that are known to repeat from a pile on, with some period.
    fn new(period: Option<(u32, u32)>, mut rows: Vec<Row>) -> Self {
        let Some((start, _)) = period.filter(|(start, length)| start + length == rows.len() as u32)
        else {
            return Self { rows, start: 0 };
        };
        let cycle = &rows[start as usize..];
        let repeats = |&period: &usize| {
            cycle.len().is_multiple_of(period) && cycle.ends_with(&cycle[..cycle.len() - period])
        };
        let period = (1..cycle.len()).find(repeats).unwrap_or(cycle.len());
        let last_odd_one = (0..start as usize).rfind(|&pile| rows[pile] != rows[pile + period]);
        let start = last_odd_one.map_or(0, |pile| pile + 1);
        rows.truncate(start + period);
        Self {
            rows,
            start: start as u32,
        }
    }

    fn period(&self) -> u32 {
        self.rows.len() as u32 - self.start
    }

    fn cycle(&self) -> Value {
        context! { start => self.start, period => self.period(), last => self.rows.len() - 1 }
    }

    /// One digit in base 4 of each number, with a row's four in a byte.
    fn digits(&self, place: u32) -> String {
        let digit = |number: u16| (number >> (2 * place)) as u8 & 3;
        let byte = |row: &Row| {
            row.iter()
                .rfold(0, |byte, &number| (byte << 2) | digit(number))
        };
        bytes(self.rows.iter().map(byte))
    }
}
