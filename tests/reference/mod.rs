//! A naive exhaustive minimax for each game, straight from the rules.
//!
//! It tracks real scores and real counts of balls, and has no memo, sort, parity trick or pruning.
//! It uses nothing of the library.

pub mod balls;
pub mod pool;

use std::collections::BTreeMap;

/// The most moves of a best line that are compared.
pub const LINE_LIMIT: usize = 300;

/// Everything that can be asked of a position. An outcome is -1, 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub value: i64,
    pub best: Option<i64>,
    /// Each move with its value, ascending.
    pub moves: Vec<(i64, i64)>,
    pub line: Vec<i64>,
}

impl Analysis {
    /// Puts a position's analysis together, from `moves`, which values a position's moves.
    pub fn of<P: Clone>(
        start: &P,
        value: i64,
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
        Self {
            value,
            best: line.first().copied(),
            moves: moves(start).into_iter().collect(),
            line,
        }
    }
}
