//! The sweep's recurrence for short piles on a 64-bit processor, up to eight rows at a time.
//!
//! A row depends on none closer than the smallest take, so that many can be computed together.
//! The rows lie in a straight line, because a ring would wrap in the middle of a word.

use heapless::Vec;

use super::{Game, game::extremes, row::Row};
use crate::Outcome;

const MAX_PILE: usize = 1024;
const LANES: usize = 8;
/// The index of pile 0. All before it is unreachable, so no take needs to read further back.
const ORIGIN: usize = MAX_PILE + LANES;

/// The values of the piles' openings, or `None` if one is too large for this way.
pub(super) fn values<const PILES: usize>(
    game: Game<'_>,
    piles: [u64; PILES],
) -> Option<[Outcome; PILES]> {
    let largest = *piles
        .iter()
        .max()
        .filter(|&&pile| pile <= MAX_PILE as u64)? as usize;
    let smallest_take = usize::from(extremes(game.takes).0);
    let mut rows = Vec::<u8, { 2 * ORIGIN }>::from_array([Row::UNREACHABLE.0; 2 * ORIGIN]);

    let ended = Row::ended(game.rule());
    for (pile, row) in rows.iter_mut().skip(ORIGIN).take(smallest_take).enumerate() {
        *row = ended(pile % 2 == 1).0;
    }
    // Lanes past the smallest take come out wrong, and the next step overwrites them.
    for pile in (smallest_take..largest + 1).step_by(smallest_take.min(LANES)) {
        let mut replies = u64::MAX;
        for &take in game.takes {
            let left = rows.get(ORIGIN + pile - usize::from(take).min(ORIGIN)..)?;
            replies &= u64::from_le_bytes(*left.first_chunk()?);
        }
        let eight = Row::eight_before(replies, pile % 2 == 1);
        *rows.get_mut(ORIGIN + pile..)?.first_chunk_mut()? = eight.to_le_bytes();
    }

    let mut values = [Outcome::Draw; PILES];
    for (value, pile) in values.iter_mut().zip(piles) {
        *value = Row(*rows.get(ORIGIN + pile as usize)?).opening(pile % 2 == 1);
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balls::Rule;

    #[test]
    fn every_pile_up_to_1024_takes_this_way() {
        let game = Game::new(&[1, u16::MAX], Rule::Last).unwrap();
        assert_eq!(
            values(game, [1023, 1024]),
            Some([Outcome::Win, Outcome::Loss])
        );
        assert_eq!(values(game, [1, 1025]), None);
    }
}
