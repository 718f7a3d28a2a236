//! What the two games' opponents share: the roll of the dice, and how hard a move is to answer.

use crate::division::divide;

/// The strongest move if `roll % 100 < skill`, and otherwise legal move `(roll / 100) % count`.
pub(crate) fn choose<M, I: Iterator<Item = M>>(
    skill: u8,
    roll: u32,
    legal: impl Fn() -> I,
    strongest: impl FnOnce() -> Option<M>,
) -> Option<M> {
    let (hundreds, percent) = divide(roll.into(), 100);
    if percent < skill.into() {
        return strongest();
    }
    let (_, index) = divide(hundreds.into(), legal().count().max(1) as u32);
    legal().nth(index as usize)
}

/// The share of a position's moves that keep its value. The smaller it is, the likelier a slip.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    keeping: u32,
    all: u32,
}

impl Share {
    /// From whether each move keeps the value. An ended game has a share of 1.
    pub(crate) fn of(moves: impl Iterator<Item = bool>) -> Self {
        let (mut keeping, mut all) = (0, 0);
        for keeps in moves {
            (keeping, all) = (keeping + u32::from(keeps), all + 1);
        }
        if all == 0 {
            (keeping, all) = (1, 1);
        }
        Self { keeping, all }
    }

    fn is_below(self, other: Self) -> bool {
        u64::from(self.keeping) * u64::from(other.all)
            < u64::from(other.keeping) * u64::from(self.all)
    }
}

/// The first of the moves that leave the smallest share.
pub(crate) fn most_testing<M>(moves: impl Iterator<Item = (M, Share)>) -> Option<M> {
    let mut least: Option<(M, Share)> = None;
    for (candidate, share) in moves {
        if least
            .as_ref()
            .is_none_or(|&(_, least)| share.is_below(least))
        {
            least = Some((candidate, share));
        }
    }
    least.map(|(candidate, _)| candidate)
}
