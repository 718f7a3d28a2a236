//! The ball game's table: a byte for each pile, up to the end of the first cycle.

use plywise::{Player, balls::Position};

use super::{Header, check_size, items};
use crate::{
    failure::Failure,
    games::{Solved, balls::Balls},
    lists::as_list,
};

pub fn header(solved: &Balls<'_>, max_pile: Option<u32>) -> Result<Header, Failure> {
    let takes: Vec<u16> = solved.game.takes().collect();
    let piles = max_pile.map_or(usize::MAX, |pile| (pile as usize).saturating_add(1));
    let advice = "give a smaller --max-pile";
    let (start, period) = match solved.solution.proved_period() {
        Some((start, period)) => (start as usize, period as usize),
        None => (0, check_size(piles, advice)?),
    };
    let rows = (0..start + period).map(|pile| row(solved, pile as u64));
    let rows = rows.collect::<Result<Vec<u8>, _>>()?;
    let (mut start, mut period) = shortest(&rows, start);
    if piles <= start + period {
        (start, period) = (0, piles);
    }

    let limit = max_pile.map_or(String::new(), |pile| format!(" --max-pile {pile}"));
    let (list, rule) = (as_list(&takes), solved.game.rule());
    let bytes = check_size(start + period, advice)? + 2 * takes.len();
    let rows = rows[..start + period]
        .iter()
        .map(|row| format!("{row:#04x}"));
    Ok(Header {
        template: include_str!("balls.h"),
        rules: solved.rules(),
        bytes,
        command: format!("plywise export balls --takes {list} --rule {rule}{limit}"),
        fields: vec![
            (
                "max_pile",
                max_pile.map_or("UINT32_MAX".to_owned(), |pile| format!("UINT32_C({pile})")),
            ),
            ("takes", items(takes)),
            ("piles", items(rows)),
            ("start", start.to_string()),
            ("period", period.to_string()),
        ],
    })
}

fn row(solved: &Balls<'_>, pile: u64) -> Result<u8, Failure> {
    let mut row = 0;
    for held in [[1, 1], [1, 0], [0, 1], [0, 0]] {
        let answer = solved
            .solution
            .answer(Position::new(pile, held, Player::First)?)?;
        row = row << 2 | (answer.value as i8 + 1).cast_unsigned();
    }
    Ok(row)
}

/// The earliest start and the shortest period of rows whose cycle runs from `start` to their end.
fn shortest(rows: &[u8], start: usize) -> (usize, usize) {
    let cycle = &rows[start..];
    let repeats = |&period: &usize| {
        cycle.len().is_multiple_of(period) && cycle.ends_with(&cycle[..cycle.len() - period])
    };
    let period = (1..cycle.len()).find(repeats).unwrap_or(cycle.len());
    let last_odd_one = (0..start).rfind(|&pile| rows[pile] != rows[pile + period]);
    (last_odd_one.map_or(0, |pile| pile + 1), period)
}
