//! A naive exhaustive minimax for each game, straight from the rules.
//!
//! It tracks real scores and real counts of balls, and has no memo, sort, parity trick or pruning.
//! This crate has no dependencies, so neither it nor [`textbook`] can use anything of the library.

pub mod balls;
pub mod pool;
pub mod textbook;

use std::collections::BTreeMap;

/// The most moves of a best line that are compared.
pub const LINE_LIMIT: usize = 300;

/// A list as the command line takes it.
pub fn commas(items: &[impl ToString]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    items.join(",")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub value: i64,
    pub best: Option<i64>,
}

/// Everything that can be asked of a position. An outcome is -1, 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub value: i64,
    pub best: Option<i64>,
    /// The opponent's move at full skill.
    pub strongest: Option<i64>,
    /// Each move with its value, ascending.
    pub moves: Vec<(i64, i64)>,
    pub line: Vec<i64>,
}

impl Analysis {
    /// Puts a position's analysis together, from `moves`, which values a position's moves.
    pub fn of<P: Clone>(
        start: &P,
        value: i64,
        takes_the_largest_win: bool,
        moves: impl Fn(&P) -> BTreeMap<i64, i64>,
        after: impl Fn(&P, i64) -> P,
    ) -> Self {
        let best = |position: &P| {
            let moves = moves(position);
            let highest = *moves.values().max()?;
            moves
                .into_iter()
                .find(|&(_, value)| value == highest)
                .map(|(best, _)| best)
        };
        let (mut position, mut line) = (start.clone(), Vec::new());
        while line.len() < LINE_LIMIT
            && let Some(best) = best(&position)
        {
            line.push(best);
            position = after(&position, best);
        }
        let tied = moves(start)
            .into_iter()
            .filter(|&(_, worth)| worth == value)
            .map(|(tied, _)| tied);
        let share = |&tied: &i64| {
            let replies = moves(&after(start, tied));
            let highest = replies.values().max();
            let keeping = replies.values().filter(|&worth| Some(worth) == highest);
            highest.map_or(1.0, |_| keeping.count() as f64 / replies.len() as f64)
        };
        let strongest = if takes_the_largest_win && value == 1 {
            tied.max()
        } else {
            tied.min_by(|one, other| share(one).total_cmp(&share(other)))
        };
        Self {
            value,
            strongest,
            best: line.first().copied(),
            moves: moves(start).into_iter().collect(),
            line,
        }
    }

    pub fn answer(&self) -> Answer {
        let (value, best) = (self.value, self.best);
        Answer { value, best }
    }

    /// The opponent's move.
    pub fn choice(&self, skill: u32, roll: u32) -> Option<i64> {
        if roll % 100 < skill {
            return self.strongest;
        }
        let index = (roll as usize / 100).checked_rem(self.moves.len())?;
        Some(self.moves[index].0)
    }
}
