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

/// The first of the moves after which the smallest share of the replies keep their value, so that
/// a slip is likeliest. `replies` says whether each one does. An ended game has a share of 1.
pub(crate) fn most_testing<M: Copy, R: Iterator<Item = bool>>(
    moves: impl Iterator<Item = M>,
    replies: impl Fn(M) -> R,
) -> Option<M> {
    let (mut chosen, mut least) = (None, (2u32, 1u32));
    for candidate in moves {
        let count = |(keeping, all), keeps| (keeping + u32::from(keeps), all + 1);
        let (keeping, all) = match replies(candidate).fold((0, 0), count) {
            (0, 0) => (1, 1),
            share => share,
        };
        if u64::from(keeping) * u64::from(least.1) < u64::from(least.0) * u64::from(all) {
            (chosen, least) = (Some(candidate), (keeping, all));
        }
    }
    chosen
}
