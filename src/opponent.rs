//! What the two games' opponents share: the roll of the dice, and how hard a move is to answer.

use core::cmp::Ordering;

use crate::division::divide;

/// The strongest move if `roll % 100 < skill`, and otherwise legal move `(roll / 100) % count`.
pub(crate) fn choose<M, I: Iterator<Item = M>>(
    skill: u8,
    roll: u32,
    legal: impl Fn() -> I,
    strongest: impl FnOnce() -> Option<M>,
) -> Option<M> {
    let by_hundred = divide(roll.into(), 100);
    if by_hundred.remainder < skill.into() {
        return strongest();
    }
    let count = legal().count() as u32;
    if count == 0 {
        return None;
    }
    let index = divide(by_hundred.quotient, count).remainder;
    legal().nth(index as usize)
}

/// The share of a position's moves that keep its value. The smaller it is, the likelier a slip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    keeping: u32,
    all: u32,
}

impl Share {
    /// The share of an ended game, in which nothing can go wrong.
    pub(crate) const WHOLE: Self = Self { keeping: 1, all: 1 };

    pub(crate) const fn new(keeping: u32, all: u32) -> Self {
        if all == 0 {
            return Self::WHOLE;
        }
        debug_assert!(keeping <= all);
        Self { keeping, all }
    }
}

impl Ord for Share {
    fn cmp(&self, other: &Self) -> Ordering {
        let ours = u64::from(self.keeping) * u64::from(other.all);
        let theirs = u64::from(other.keeping) * u64::from(self.all);
        ours.cmp(&theirs)
    }
}

impl PartialOrd for Share {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Share {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Share {}
