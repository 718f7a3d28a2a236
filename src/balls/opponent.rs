//! The ball game's opponent.

use super::{Error, Position, Solution, state::State};
use crate::Outcome;
use crate::opponent::{self, Share};

impl Solution<'_> {
    /// Chooses a take for an opponent with a `skill` from 0 to 100, or `None` in an ended game. Each
    /// turn, pass a fresh random `roll` of 15 bits or more.
    ///
    /// If `roll % 100 < skill`, the opponent plays the strongest take. Otherwise it plays legal take
    /// number `(roll / 100) % count`, where the smallest is number 0.
    ///
    /// In a won position, the strongest take is the largest winning one. In any other position, it
    /// is the take of the highest value that leaves the smallest share of good replies. A reply is
    /// good if it keeps the position's value. A tie goes to the smallest take.
    ///
    /// ```
    /// use plywise::balls::{self, Position, Rule};
    ///
    /// static GAME: balls::Solution<'static> = balls::bake!(&[1, 2, 3], Rule::Odd);
    ///
    /// assert_eq!(GAME.choose(Position::start(15), 80, 279)?, Some(2)); // 79 is below the skill
    /// assert_eq!(GAME.choose(Position::start(15), 80, 280)?, Some(3)); // legal take number 2
    /// # Ok::<(), balls::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotInTable`] for a pile that the solution does not cover.
    pub fn choose(&self, position: Position, skill: u8, roll: u32) -> Result<Option<u16>, Error> {
        self.check_covers(position)?;
        let pile = position.pile();
        let state = State::of(position);
        let legal = || self.game.fitting(pile);
        let strongest = || self.strongest(pile, state);
        Ok(opponent::choose(skill, roll, legal, strongest))
    }

    fn strongest(&self, pile: u64, state: State) -> Option<u16> {
        let value = self.answer_at(pile, state).value;
        let next = state.opponent(pile as u32);
        let mut strongest = None;
        let mut least = Share::WHOLE;
        for legal in self
            .moves_at(pile, state)
            .filter(|legal| legal.value == value)
        {
            if value == Outcome::Win {
                strongest = Some(legal.take);
                continue;
            }
            let share = self.share(pile - u64::from(legal.take), next, -value);
            if strongest.is_none() || share < least {
                strongest = Some(legal.take);
                least = share;
            }
        }
        strongest
    }

    /// The share of a position's moves that keep its `value`.
    fn share(&self, pile: u64, state: State, value: Outcome) -> Share {
        let mut keeping = 0;
        let mut all = 0;
        for legal in self.moves_at(pile, state) {
            keeping += u32::from(legal.value == value);
            all += 1;
        }
        Share::new(keeping, all)
    }
}
