//! The judge's openings on a 64-bit processor, up to eight rows at a time. On a PC it is ten times
//! as fast as the ring sweep.
//!
//! A row depends on none closer than the smallest take, so that many can be computed together.
//! The rows lie in a straight line, because a ring would wrap in the middle of a word. That also
//! keeps every earlier window at hand, so the kernel can stop as soon as one recurs.

use heapless::Vec;

use crate::Outcome;
use crate::balls::{Game, row::Row};

const MAX_PILE: usize = 1024;
const MAX_TAKE: usize = 128;
const LANES: usize = 8;

/// The values of the piles' openings, or `None` if a pile or a take is too large for this kernel.
pub(in crate::balls) fn values<const PILES: usize>(
    game: Game<'_>,
    piles: [u64; PILES],
) -> Option<[Outcome; PILES]> {
    let last = piles.into_iter().max()?;
    if last > MAX_PILE as u64 || usize::from(game.largest_take()) > MAX_TAKE {
        return None;
    }
    let mut line = Line::new();
    let repeat = line.sweep(game, last as usize)?;

    let mut values = [Outcome::Draw; PILES];
    for (value, pile) in values.iter_mut().zip(piles) {
        let pile = pile as usize;
        let alike = match pile.checked_sub(repeat.start) {
            Some(past_start) => repeat.start + past_start.checked_rem(repeat.length)?,
            None => pile,
        };
        let bits = *line.rows.get(MAX_TAKE + alike)?;
        *value = Row { bits }.opening(pile as u32);
    }
    Some(values)
}

/// A repetition in the rows that are asked for: from pile `start` on, they recur every `length` piles.
struct Repeat {
    start: usize,
    length: usize,
}

/// Every row so far. Pile 0 is at index `MAX_TAKE`, and the rows before it are unreachable.
struct Line {
    rows: Vec<u8, { MAX_TAKE + MAX_PILE + LANES }>,
}

impl Line {
    fn new() -> Self {
        let rows = Vec::from_array([Row::UNREACHABLE.bits; MAX_TAKE + MAX_PILE + LANES]);
        Self { rows }
    }

    /// Computes the rows up to pile `last`, or until a window recurs.
    fn sweep(&mut self, game: Game<'_>, last: usize) -> Option<Repeat> {
        let smallest_take = usize::from(game.smallest_take());
        let window = usize::from(game.largest_take());
        let ended = self.rows.get_mut(MAX_TAKE..=MAX_TAKE + smallest_take)?;
        let (pairs, _) = ended.as_chunks_mut();
        pairs.fill([0, 1].map(|pile| Row::ended(game.rule(), pile).bits));

        let mut pile = smallest_take;
        let mut mark = pile;
        let mut below_mark = self.eight(mark, LANES)?;
        while pile <= last {
            let mut replies = u64::MAX;
            for &take in game.takes {
                replies &= self.eight(pile, take.into())?;
            }
            // Lanes past the smallest take come out wrong, and the next step overwrites them.
            let lanes = self.rows.get_mut(MAX_TAKE + pile..)?.first_chunk_mut()?;
            *lanes = eight_before(replies, pile).to_le_bytes();
            pile += smallest_take.min(LANES);

            // Brent's method, with the latest eight rows in place of a hash. A period must be even,
            // because a row depends on its pile's parity. A length of 1 would happen to be safe too.
            // It needs a take of 1 and a long run of equal rows, which must then be all draws.
            let latest = self.eight(pile, LANES)?;
            let length = pile - mark;
            if latest == below_mark
                && length % 2 == 0
                && self.window(pile, window) == self.window(mark, window)
            {
                return Some(Repeat {
                    start: mark,
                    length,
                });
            }
            if length >= mark {
                mark = pile;
                below_mark = latest;
            }
        }
        // No period showed, but every pile that is asked for lies below `pile`, and so has its own row.
        Some(Repeat {
            start: pile,
            length: 0,
        })
    }

    /// The rows of eight piles from `pile - distance` on, with the first in the lowest byte.
    fn eight(&self, pile: usize, distance: usize) -> Option<u64> {
        let rows = self.rows.get(MAX_TAKE + pile - distance..)?.first_chunk()?;
        Some(u64::from_le_bytes(*rows))
    }

    fn window(&self, pile: usize, len: usize) -> Option<&[u8]> {
        self.rows.get(MAX_TAKE + pile - len..MAX_TAKE + pile)
    }
}

/// Does [`Row::before`] for eight piles in turn. The first pile is in the lowest byte.
fn eight_before(replies: u64, first_pile: usize) -> u64 {
    const EVEN_LANES: u64 = 0x00FF_00FF_00FF_00FF;
    const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
    let even_piles = if first_pile % 2 == 1 {
        !EVEN_LANES
    } else {
        EVEN_LANES
    };
    let swap = |low: u64, by: u32| ((replies & low) << by) | ((replies >> by) & low);
    !(swap(even_piles & LOW_NIBBLES, 4) | swap(!even_piles & EVEN_BITS, 1))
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
