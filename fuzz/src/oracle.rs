//! The right answers at any size: by naive minimax where that can finish, or else by the textbook.

use std::{cell::OnceCell, collections::BTreeSet, sync::Arc};

use plywise_reference::{
    Analysis, Answer, balls, pool,
    textbook::{BallsTable, PoolTable},
};

use crate::compare;

pub struct PoolOracle {
    pub case: pool::Case,
    /// The positive numbers, ascending.
    pub distinct: Vec<i32>,
    table: OnceCell<PoolTable>,
}

impl PoolOracle {
    pub fn new(case: pool::Case) -> Self {
        let positive = case.numbers.iter().copied().filter(|&number| number > 0);
        Self {
            distinct: BTreeSet::from_iter(positive).into_iter().collect(),
            case,
            table: OnceCell::new(),
        }
    }

    /// The numbers that are not too small ever to follow a pick.
    pub fn playable(&self, last: i32) -> &[i32] {
        let too_small = self
            .distinct
            .partition_point(|&number| number - last < self.case.min_step);
        &self.distinct[too_small..]
    }

    pub fn analysis(&self, last: i32) -> Analysis {
        if self.case.numbers.len() <= 12 {
            return pool::Case {
                last,
                ..self.case.clone()
            }
            .analysis();
        }
        self.table().analysis(last.into())
    }

    /// Gives the textbook's answer, which is far quicker than a whole analysis.
    pub fn answer(&self, last: i32) -> Answer {
        let value = self.table().value(last.into());
        let best = self
            .table()
            .moves(last.into())
            .find(|&(_, gain)| gain == value);
        Answer {
            value,
            best: best.map(|(pick, _)| pick),
        }
    }

    fn table(&self) -> &PoolTable {
        self.table.get_or_init(|| PoolTable::new(&self.case))
    }
}

/// It knows the piles up to the case's, and every pile if it [repeats](Self::repeats).
#[derive(Clone)]
pub struct BallsOracle {
    pub case: balls::Case,
    table: Arc<BallsTable>,
    piles: u64,
}

impl BallsOracle {
    /// Works out so many piles. A pile beyond them is made smaller, unless they show a period.
    pub fn new(mut case: balls::Case, piles: usize) -> Self {
        let mut table = BallsTable::new(&case, piles);
        if table
            .find_repeat(*case.takes.iter().max().unwrap())
            .is_none()
        {
            case.state.pile %= piles as u64;
        }
        Self {
            case,
            table: table.into(),
            piles: piles as u64,
        }
    }

    /// The same oracle for another position, or the same takes in another order.
    pub fn with(&self, case: balls::Case) -> Self {
        Self {
            case,
            table: self.table.clone(),
            piles: self.piles,
        }
    }

    pub fn game(&self) -> plywise::balls::Game<'_> {
        compare::balls::game(&self.case)
    }

    pub fn smallest_take(&self) -> u64 {
        (*self.case.takes.iter().min().unwrap()).into()
    }

    pub fn largest_take(&self) -> u64 {
        (*self.case.takes.iter().max().unwrap()).into()
    }

    pub fn analysis(&self, state: balls::State) -> Analysis {
        let case = balls::Case {
            state,
            ..self.case.clone()
        };
        let turns = u32::try_from(state.pile / self.smallest_take()).unwrap_or(u32::MAX);
        let positions = case.takes.len().max(2).checked_pow(turns);
        if positions.is_some_and(|positions| positions <= 1 << 9) {
            return case.analysis();
        }
        case.analysis_by(|state| self.table.value(state))
    }

    pub fn opening(&self, pile: u64) -> i64 {
        self.table.opening(pile)
    }

    pub fn repeats(&self) -> bool {
        self.table.repeat.is_some()
    }

    /// A lower bound on the piles that prove a period of all four states. A proof takes a whole window,
    /// and one that ended a window before the textbook does would show there.
    pub fn least_period(&self) -> u64 {
        let window = self.largest_take();
        let unseen = window.max(self.piles.saturating_sub(window));
        self.table.repeat.map_or(unseen, |(_, period)| period)
    }

    /// The command line promises a preperiod plus period of a quarter of its budget. The values repeat
    /// a window before a search can see it. With no period known, there is no limit.
    pub fn most_piles_to_a_period(&self) -> u64 {
        let needs = |(start, period)| 4 * (start + self.largest_take() + period);
        self.table.repeat.map_or(u64::MAX, needs)
    }

    pub fn period_shows_within(&self, piles: u64) -> bool {
        self.most_piles_to_a_period() <= piles
    }
}
