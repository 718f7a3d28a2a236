//! Both games by plain tables, with an entry for every state and a loop over every move.

use crate::{Analysis, balls, pool};

pub fn pool(case: &pool::Case) -> Analysis {
    PoolTable::new(case).analysis(case.last.into())
}

/// Each distinct number, ascending, and the value that the mover gets by it.
pub struct PoolTable {
    numbers: Vec<i64>,
    gains: Vec<i32>,
    steps: (i64, i64),
}

impl PoolTable {
    pub fn new(case: &pool::Case) -> Self {
        let mut numbers: Vec<i64> = case.numbers.iter().map(|&number| number.into()).collect();
        numbers.retain(|&number| number > 0);
        numbers.sort();
        numbers.dedup();
        let (min, max) = (case.min_step.into(), case.max_step.into());
        let mut gains = vec![0; numbers.len()];
        let (mut first, mut end) = (numbers.len(), numbers.len());
        for (index, &number) in numbers.iter().enumerate().rev() {
            while first > 0 && numbers[first - 1] - number >= min {
                first -= 1;
            }
            while numbers[end - 1] - number > max {
                end -= 1;
            }
            let best = gains[first..end].iter().copied().reduce(i32::max);
            gains[index] = number as i32 - best.unwrap_or(0);
        }
        Self {
            numbers,
            gains,
            steps: (min, max),
        }
    }

    pub fn analysis(&self, last: i64) -> Analysis {
        let moves = |&last: &i64| self.moves(last).collect();
        Analysis::of(&last, self.value(last), false, moves, |_, pick| pick)
    }

    pub fn moves(&self, last: i64) -> impl Iterator<Item = (i64, i64)> {
        let below = |bound| self.numbers.partition_point(|&number| number < bound);
        let legal = below(last + self.steps.0)..below(last + self.steps.1 + 1);
        legal.map(|index| (self.numbers[index], self.gains[index].into()))
    }

    pub fn value(&self, last: i64) -> i64 {
        self.moves(last).map(|(_, gain)| gain).max().unwrap_or(0)
    }
}

/// The values of a game's piles, by the parity of the mover's balls and then the opponent's.
pub struct BallsTable {
    values: Vec<[[i8; 2]; 2]>,
    /// The first pile from which the values repeat, and how often.
    pub repeat: Option<(u64, u64)>,
}

impl BallsTable {
    /// The piles below `len`. The case's own position is ignored.
    pub fn new(case: &balls::Case, len: usize) -> Self {
        let mut values: Vec<[[i8; 2]; 2]> = Vec::with_capacity(len);
        for pile in 0..len {
            let mut best = None;
            for take in case.fitting(pile as u64).map(|take| take as usize) {
                let left = values[pile - take];
                let worth = |mine: usize, theirs: usize| -left[theirs][(mine + take) % 2];
                let [[a, b], [c, d]] = best.unwrap_or([[-1; 2]; 2]);
                best = Some([
                    [worth(0, 0).max(a), worth(0, 1).max(b)],
                    [worth(1, 0).max(c), worth(1, 1).max(d)],
                ]);
            }
            let ended = |mine| [0, 1].map(|theirs| case.rule.result(mine, theirs) as i8);
            values.push(best.unwrap_or_else(|| [ended(0), ended(1)]));
        }
        Self {
            values,
            repeat: None,
        }
    }

    /// Extends the table to every pile, if it shows its last window twice.
    pub fn find_repeat(&mut self, largest_take: u16) -> Option<(u64, u64)> {
        let mut windows = self.values.windows(largest_take.into()).enumerate().rev();
        let (last, latest) = windows.next()?;
        let latest = latest.as_flattened().as_flattened();
        let earlier = windows.find(|(_, window)| window.as_flattened().as_flattened() == latest);
        let (mut start, period) = earlier.map(|(pile, _)| (pile, last - pile))?;
        while start > 0 && self.values[start - 1] == self.values[start - 1 + period] {
            start -= 1;
        }
        self.repeat = Some((start as u64, period as u64));
        self.repeat
    }

    pub fn opening(&self, pile: u64) -> i64 {
        let (mine, theirs) = (0, 0);
        self.value(balls::State { pile, mine, theirs })
    }

    pub fn value(&self, state: balls::State) -> i64 {
        let pile = match self.repeat {
            Some((start, period)) if state.pile >= start => start + (state.pile - start) % period,
            _ => state.pile,
        };
        self.values[pile as usize][(state.mine % 2) as usize][(state.theirs % 2) as usize].into()
    }
}
