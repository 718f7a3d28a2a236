//! A faster kernel for the judge's openings on a 64-bit processor: up to eight rows at a time.
//!
//! A row depends on none closer than the smallest take, so that many can be computed together.
//! The rows lie in a straight line, because a ring would wrap in the middle of a word. That also
//! keeps every earlier window at hand, so the kernel can stop as soon as one recurs.

use heapless::Vec;

use super::{Game, row::Row};
use crate::Outcome;

const MAX_PILE: usize = 1024;
const LANES: usize = 8;
/// The index of pile 0, and the largest take. The rows before it are unreachable.
const ORIGIN: usize = 128;
const LEN: usize = ORIGIN + MAX_PILE + LANES;

/// The values of the piles' openings, or `None` if a pile or a take is too large for this kernel.
pub(super) fn values<const PILES: usize>(
    game: Game<'_>,
    piles: [u64; PILES],
) -> Option<[Outcome; PILES]> {
    let (smallest_take, largest_take) = game.extreme_takes();
    let (smallest_take, window) = (usize::from(smallest_take), usize::from(largest_take));
    let last = piles.into_iter().max()?;
    if last > MAX_PILE as u64 || window > ORIGIN {
        return None;
    }
    let mut rows = Vec::<u8, LEN>::from_array([Row::UNREACHABLE.0; LEN]);
    let (pairs, _) = rows
        .get_mut(ORIGIN..ORIGIN + smallest_take + 1)?
        .as_chunks_mut();
    pairs.fill([false, true].map(|pile_odd| Row::ended(game.rule(), pile_odd).0));

    let word = |rows: &[u8], index| Some(u64::from_le_bytes(*rows.get(index..)?.first_chunk()?));
    let (mut pile, mut mark, mut period) = (smallest_take, smallest_take, None);
    let mut before_mark = word(&rows, ORIGIN + mark - LANES)?;
    while period.is_none() && pile <= last as usize {
        let mut replies = u64::MAX;
        for &take in game.takes {
            replies &= word(&rows, ORIGIN + pile - usize::from(take))?;
        }
        // Lanes past the smallest take come out wrong, and the next step overwrites them.
        let eight = Row::eight_before(replies, pile % 2 == 1);
        *rows.get_mut(ORIGIN + pile..)?.first_chunk_mut()? = eight.to_le_bytes();
        pile += smallest_take.min(LANES);

        let latest = word(&rows, ORIGIN + pile - LANES)?;
        let before = |pile| rows.get(ORIGIN + pile - window..ORIGIN + pile);
        if latest == before_mark && (pile - mark) % 2 == 0 && before(pile) == before(mark) {
            period = Some(pile - mark);
        } else if pile >= 2 * mark {
            (mark, before_mark) = (pile, latest);
        }
    }

    let mut values = [Outcome::Draw; PILES];
    for (value, pile) in values.iter_mut().zip(piles.map(|pile| pile as usize)) {
        let cycles = pile.saturating_sub(mark).checked_div(period.unwrap_or(0));
        let alike = pile - cycles.unwrap_or(0) * period.unwrap_or(0);
        *value = Row(*rows.get(ORIGIN + alike)?).opening(pile % 2 == 1);
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balls::Rule;

    #[test]
    fn piles_up_to_1024_and_takes_up_to_128_take_this_kernel() {
        let game = |takes| Game::new(takes, Rule::Last).unwrap();
        let expected = [Outcome::Loss, Outcome::Win];
        assert_eq!(values(game(&[1, 128]), [0, 1024]), Some(expected));
        assert_eq!(values(game(&[1, 128]), [1025]), None);
        assert_eq!(values(game(&[1, 129]), [1024]), None);
    }
}
