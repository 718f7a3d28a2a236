//! The work that the docs allow a search or a fill, against the work that it has been given. The models
//! of Rust and of C both use it.

use plywise::balls::Rule;

use crate::oracle::BallsOracle;

/// The rows of a window that any slice may save or compare.
const ROWS_AT_ONCE: u64 = 128;

/// What one position takes, from an empty solver or table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// No answer comes of less work.
    least: u64,
    /// Nothing is pending after this much.
    most: u64,
    /// How many slices may end early, to save or compare a long window.
    pauses: usize,
    /// A slice with this much work never does.
    whole_slice: u64,
    /// Whether one more slice may end early, as that of a search does when it proves a period.
    may_turn_back: bool,
}

impl Cost {
    /// A search learns only by trying that no number is left.
    pub fn of_pool_search(numbers: usize) -> Self {
        Self {
            most: numbers as u64 + 1,
            ..Self::of_pool_fill(numbers, numbers)
        }
    }

    pub fn of_pool_fill(numbers: usize, entries: usize) -> Self {
        Self {
            least: numbers as u64,
            most: numbers.min(entries + 1) as u64,
            ..Self::default()
        }
    }

    /// A period costs a search half as many piles again, and the ended games are outside the budget.
    pub fn of_ball_search(oracle: &BallsOracle, pile: u64, budget: u32, may_answer: bool) -> Self {
        let smallest = oracle.smallest_take();
        let reach = pile.min(smallest.max(budget.into()));
        // A short search seeks no period.
        let reach = reach.min(oracle.most_piles_to_a_period().max(1024));
        let saves = marks(oracle, reach).map(|mark| pauses_in(mark.min(oracle.largest_take())));
        Self {
            least: reach.min(smallest),
            most: if may_answer { reach * 3 / 2 } else { reach },
            pauses: saves.sum::<usize>() + pauses_to_compare(oracle, reach),
            whole_slice: oracle.largest_take(),
            may_turn_back: may_answer,
        }
    }

    /// A pile past the rows counts as one more than they are. Only a period covers that, and so all.
    pub fn of_ball_fill(oracle: &BallsOracle, pile: u64, rows: u64) -> Self {
        Self {
            least: pile.min(oracle.least_period()),
            most: pile.min(rows + 1).min(oracle.most_piles_to_a_period()),
            pauses: pauses_to_compare(oracle, rows),
            whole_slice: oracle.largest_take(),
            may_turn_back: false,
        }
    }
}

/// The piles whose windows later ones are compared with.
fn marks(oracle: &BallsOracle, reach: u64) -> impl Iterator<Item = u64> {
    let powers = (0..u32::BITS).map(|exponent| 1 << exponent);
    powers.filter(move |&mark| oracle.smallest_take() < mark && mark < reach)
}

fn pauses_in(rows: u64) -> usize {
    ((rows - 1) / ROWS_AT_ONCE) as usize
}

/// One comparison proves the period. Where parity matters, a mark's window may also recur in vain.
fn pauses_to_compare(oracle: &BallsOracle, reach: u64) -> usize {
    let in_vain = match oracle.game().rule() {
        Rule::Odd | Rule::Even => marks(oracle, reach).count(),
        _ => 0,
    };
    // The feature `colliding-hashes` adds these.
    let collisions = oracle.smallest_take() % 2 * reach.min(4096);
    (1 + in_vain + collisions as usize) * pauses_in(oracle.largest_take())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SliceEnd {
    Pending,
    Answered,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Yes,
    Maybe,
    No,
}

/// The running total of one search, or of all of a table's fills for one game.
#[derive(Debug, Default)]
pub struct Tally {
    /// The work that the answers so far have shown to be done.
    shown: u64,
    /// The work of each slice that has left it pending since then, ascending.
    pending: Vec<u64>,
    /// The most work that can have been done.
    given: u64,
    /// After a failure there is nothing left to do, for any position.
    has_failed: bool,
}

impl Tally {
    /// Counts a slice, and says whether it may end so. It must do its work, no more, and none twice.
    pub fn allows(&mut self, cost: Cost, work: u32, end: SliceEnd) -> bool {
        let work = u64::from(work);
        self.given = self.given.max(cost.most.min(self.given + work));
        match end {
            SliceEnd::Pending => {
                let place = self.pending.partition_point(|&other| other <= work);
                self.pending.insert(place, work);
                !self.has_failed && self.least_done(cost) < cost.most
            }
            SliceEnd::Answered => {
                if self.least_done(cost) < cost.most {
                    self.shown = cost.most;
                    self.pending.clear();
                }
                self.given >= cost.least
            }
            SliceEnd::Failed => {
                self.has_failed = true;
                true
            }
        }
    }

    /// Whether a table's solution answers for a position with this cost.
    pub fn covers(&self, cost: Cost) -> Claim {
        if self.least_done(cost) >= cost.most {
            Claim::Yes
        } else if self.given < cost.least {
            Claim::No
        } else {
            Claim::Maybe
        }
    }

    /// It takes the slices that end early to be the longest that can, and to do nothing.
    fn least_done(&self, cost: Cost) -> u64 {
        let kept = self.pending.len().saturating_sub(cost.may_turn_back.into());
        let slices = &self.pending[..kept];
        let (short, whole) =
            slices.split_at(slices.partition_point(|&work| work < cost.whole_slice));
        let short = &short[..short.len().saturating_sub(cost.pauses)];
        self.shown + short.iter().chain(whole).sum::<u64>()
    }
}
