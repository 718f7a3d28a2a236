//! Both games by plain tables, with an entry for every state and a loop over every move.

use std::collections::{BTreeMap, HashMap};

use super::super::reference::{Analysis, balls, pool};

pub fn pool(case: &pool::Case) -> Analysis {
    let (min, max) = (i64::from(case.min_step), i64::from(case.max_step));
    let mut gains: Vec<(i64, i64)> = case
        .numbers
        .iter()
        .map(|&number| (number.into(), 0))
        .collect();
    gains.sort_unstable();
    gains.dedup();
    let legal = |gains: &[(i64, i64)], last: i64| {
        let below = |bound| gains.partition_point(|&(number, _)| number < bound);
        below(last + min)..below(last + max + 1)
    };
    let value = |gains: &[(i64, i64)], last| {
        let options = gains[legal(gains, last)].iter();
        options.map(|&(_, gain)| gain).max().unwrap_or(0)
    };
    for index in (0..gains.len()).rev() {
        gains[index].1 = gains[index].0 - value(&gains, gains[index].0);
    }
    let moves = |&last: &i64| BTreeMap::from_iter(gains[legal(&gains, last)].iter().copied());
    let last = case.last.into();
    Analysis::of(&last, value(&gains, last), moves, |_, pick| pick)
}

/// The values of a game's piles, by the parity of the mover's balls and then the opponent's.
pub struct BallsTable {
    values: Vec<[[i8; 2]; 2]>,
    /// A pile from which the values repeat, and how often.
    repeat: Option<(u64, u64)>,
}

impl BallsTable {
    /// The piles below `len`. The case's own position is ignored.
    pub fn new(case: &balls::Case, len: usize) -> Self {
        let mut values: Vec<[[i8; 2]; 2]> = Vec::with_capacity(len);
        for pile in 0..len {
            let value = |mine: usize, theirs: usize| {
                let after = |take: usize| -values[pile - take][theirs][(mine + take) % 2];
                let best = case
                    .fitting(pile as u64)
                    .map(|take| after(take as usize))
                    .max();
                best.unwrap_or_else(|| case.rule.result(mine as u64, theirs as u64) as i8)
            };
            values.push([[value(0, 0), value(0, 1)], [value(1, 0), value(1, 1)]]);
        }
        Self {
            values,
            repeat: None,
        }
    }

    /// Extends the table to every pile, if it shows a whole window twice.
    pub fn find_repeat(&mut self, largest_take: u16) -> Option<(u64, u64)> {
        let mut seen = HashMap::new();
        let mut windows = (0u64..).zip(self.values.windows(largest_take.into()));
        self.repeat = windows.find_map(|(pile, window)| {
            let earlier = seen.insert(window.as_flattened().as_flattened(), pile)?;
            Some((earlier, pile - earlier))
        });
        self.repeat
    }

    pub fn value(&self, state: balls::State) -> i64 {
        let pile = match self.repeat {
            Some((start, period)) if state.pile >= start => start + (state.pile - start) % period,
            _ => state.pile,
        };
        self.values[pile as usize][(state.mine % 2) as usize][(state.theirs % 2) as usize].into()
    }
}
