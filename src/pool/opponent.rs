//! The pool game's opponent.

use core::cmp::Reverse;

use super::{Cell, Error, Move, Position, Solution, solution::Entry};
use crate::opponent::{self, Share};

/// Orders picks from the weakest to the strongest. The order does not depend on the previous pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    value: i32,
    share: Reverse<Share>,
    pick: Reverse<i32>,
}

impl<C: Cell> Solution<'_, C> {
    /// Chooses a pick for an opponent with a `skill` from 0 to 100, or `None` in an ended game. Each
    /// turn, pass a fresh random `roll` of 15 bits or more.
    ///
    /// If `roll % 100 < skill`, the opponent plays the strongest pick. Otherwise it plays legal pick
    /// number `(roll / 100) % count`, where the smallest is number 0.
    ///
    /// The strongest pick is the pick of the highest value that leaves the smallest share of good
    /// replies. A reply is good if it keeps the position's value. A tie goes to the smallest pick.
    ///
    /// ```
    /// use plywise::pool::{self, Position};
    ///
    /// static DECK: pool::Solution<'static> = pool::bake!(1, 2, &[1, 2, 3, 5]);
    ///
    /// assert_eq!(DECK.choose(Position::start(), 80, 79)?, Some(2)); // 79 is below the skill
    /// assert_eq!(DECK.choose(Position::start(), 80, 80)?, Some(1)); // legal pick number 0
    /// # Ok::<(), pool::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a position that the solution does not cover.
    pub fn choose(&self, position: Position, skill: u8, roll: u32) -> Result<Option<i32>, Error> {
        self.check_covers(position)?;
        let last = position.last();
        let legal = || self.moves_after(last).map(|legal| legal.pick);
        Ok(opponent::choose(skill, roll, legal, || {
            self.strongest(last)
        }))
    }

    /// Finds the strongest pick, and looks at each reply only once, however many picks tie.
    ///
    /// When two picks tie, the larger one leaves the opponent a higher value than the smaller one does.
    /// So no good reply to the larger pick can be among the replies to the smaller.
    fn strongest(&self, last: i32) -> Option<i32> {
        let highest = self.answer_after(last).value;
        let tied = self
            .moves_after(last)
            .filter(|legal| legal.value == highest);
        let mut seen_up_to = 0;
        let strengths = tied.map(|legal| {
            self.strength(legal, |replies, value| {
                let unseen = replies.iter().take_while(|reply| reply.pick() > seen_up_to);
                let keeping = unseen.filter(|reply| reply.gain() == value).count();
                seen_up_to = replies.first().map_or(seen_up_to, Entry::pick);
                keeping
            })
        });
        strengths.max().map(|strongest| strongest.pick.0)
    }

    /// Gives a pick's strength. `count(replies, value)` says how many of the replies have that gain.
    pub(super) fn strength(
        &self,
        legal: Move,
        count: impl FnOnce(&[Entry<C>], i32) -> usize,
    ) -> Strength {
        let replies = self.entries_after(legal.pick);
        let keeping = count(replies, legal.pick - legal.value);
        Strength {
            value: legal.value,
            share: Reverse(Share::new(keeping as u32, replies.len() as u32)),
            pick: Reverse(legal.pick),
        }
    }
}
