//! The [opponent](super::opponent)'s strongest take at every pile in turn, for `plywise export`.
//!
//! `Solution::choose` has no memory, so it looks two moves ahead, at every reply to every take. This
//! keeps each position's [`Ease`], and so looks one move ahead.

#![expect(
    clippy::indexing_slicing,
    reason = "there are four states, and a take fits its pile"
)]

use super::{Solution, state::State};
use crate::Outcome;

/// How easy a position is for its mover: by its value, and then by the share of its moves that keep
/// that. The strongest take leaves the least ease.
///
/// The two are one number, so that a processor compares four at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ease(i32);

impl Ease {
    /// A share of 1. Rounded to this scale, the shares of up to 23,000 takes keep their order.
    const WHOLE: i32 = 1 << 29;

    fn new(value: Outcome, keeping: u32, all: u32) -> Self {
        let share = (i64::from(keeping) * i64::from(Self::WHOLE)).checked_div(all.into());
        Self(2 * Self::WHOLE * value as i32 + share.map_or(Self::WHOLE, |share| share as i32))
    }

    /// The ease of a position whose every move keeps its value, as in a lost one.
    fn most(value: Outcome) -> Self {
        Self::new(value, 1, 1)
    }
}

/// For each pile from 0, the strongest take with each of the parities held, or 0 in an ended game.
/// It goes on for as many piles as `eases` has room for, and the solution must cover them.
pub fn every_strongest(
    solution: Solution<'_>,
    held: [[bool; 2]; 4],
    eases: &mut [[Ease; 4]],
) -> impl Iterator<Item = [u16; 4]> {
    (0..eases.len() as u32).map(move |pile| {
        let strongest = step(&solution, pile, eases);
        held.map(|are_odd| strongest[State::holding(are_odd, pile).index()])
    })
}

/// Works out a pile's eases from those below it, and gives its strongest takes, by state.
///
/// One pass serves all four states, which is several times as fast as a pass for each. Its arrays
/// are by the state that a take leaves.
fn step(solution: &Solution<'_>, pile: u32, eases: &mut [[Ease; 4]]) -> [u16; 4] {
    let values = State::ALL.map(|next| solution.value_at(pile.into(), next.opponent(pile)));
    let keeps_value = values.map(|value| Ease::most(-value));
    let mut least = [Ease(i32::MAX); 4];
    let mut strongest = [0; 4];
    let mut keeping = [0; 4];
    let mut all = 0;
    for take in solution.game.fitting(pile.into()).map(u32::from) {
        all += 1;
        for (next, ease) in eases[(pile - take) as usize].into_iter().enumerate() {
            let wins = ease == Ease::most(Outcome::Loss);
            let is_stronger = wins || ease < least[next];
            strongest[next] = if is_stronger { take } else { strongest[next] };
            least[next] = least[next].min(ease);
            keeping[next] += u32::from(ease <= keeps_value[next]);
        }
    }
    let next_states = State::ALL.map(|state| state.opponent(pile).index());
    eases[pile as usize] = next_states.map(|next| Ease::new(values[next], keeping[next], all));
    next_states.map(|next| strongest[next] as u16)
}
