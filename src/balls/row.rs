//! One pile's values, for every way that the balls can be held, in a byte.
//!
//! Each [`State`] has two bits, "does not lose" and "wins". The mover wins unless every take leaves
//! an opponent who does not lose, and does not lose unless every take leaves one who wins. So a
//! row is the AND of the rows that the takes leave, negated, with each bit sent to its counterpart
//! on the other side of the board. The bits are placed to make that last step one swap:
//!
//! | Total | Mover | Does not lose | Wins |
//! |-------|-------|---------------|------|
//! | even  | even  | bit 0         | 4    |
//! | even  | odd   | 5             | 1    |
//! | odd   | even  | 2             | 3    |
//! | odd   | odd   | 7             | 6    |
//!
//! At an even pile the counterpart of bit `n` is `n ^ 4`, and at an odd pile it is `n ^ 1`.

use super::{Rule, state::State};
use crate::Outcome;

/// The bits that mean "does not lose", and the bits of the states with an even total.
const NOT_LOSING: u8 = 0b1010_0101;
const EVEN_TOTAL: u8 = 0b0011_0011;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Row {
    pub(super) bits: u8,
}

impl Row {
    /// Stands for the piles below 0. It changes no AND, so a take that does not fit has no say.
    pub(super) const UNREACHABLE: Self = Self { bits: u8::MAX };

    /// The row of a pile in which no take fits.
    pub(super) const fn ended(rule: Rule, pile: u32) -> Self {
        let [even, odd] = match rule {
            Rule::Odd => const { ended_rows(Rule::Odd) },
            Rule::Even => const { ended_rows(Rule::Even) },
            Rule::Last => const { ended_rows(Rule::Last) },
            Rule::Misere => const { ended_rows(Rule::Misere) },
        };
        if pile % 2 == 1 { odd } else { even }
    }

    /// The row of a pile, from the AND of the rows that its takes leave.
    pub(super) const fn before(replies: Self, pile: u32) -> Self {
        const EVEN_BITS: u8 = 0b0101_0101;
        let bits = replies.bits;
        let swapped = if pile % 2 == 1 {
            ((bits & EVEN_BITS) << 1) | ((bits >> 1) & EVEN_BITS)
        } else {
            bits.rotate_left(4)
        };
        Self { bits: !swapped }
    }

    pub(super) const fn and(self, other: Self) -> Self {
        let bits = self.bits & other.bits;
        Self { bits }
    }

    /// The row of `pile - distance`, in a line of the rows from pile 0.
    #[expect(clippy::indexing_slicing, reason = "`get` is not `const`")]
    pub(super) const fn back(line: &[Self], pile: u32, distance: u32) -> Self {
        if distance > pile {
            return Self::UNREACHABLE;
        }
        let index = (pile - distance) as usize;
        if index < line.len() {
            return line[index];
        }
        debug_assert!(false, "the line ends below that pile");
        Self::UNREACHABLE
    }

    /// The mover's value.
    pub(super) const fn value(self, state: State) -> Outcome {
        let both = bits_of(state);
        match self.bits & both {
            0 => Outcome::Loss,
            set if set == both => Outcome::Win,
            _ => Outcome::Draw,
        }
    }

    /// The first player's value when nobody holds a ball.
    pub(super) const fn opening(self, pile: u32) -> Outcome {
        self.value(State::opening(pile))
    }

    /// This row, but with one half taken from `other`.
    pub(super) const fn with(self, half: Half, other: Self) -> Self {
        let bits = (self.bits & !half.mask) | (other.bits & half.mask);
        Self { bits }
    }

    /// This row's `live` half, and in its other half a copy of the live half of `source`.
    pub(super) const fn with_copy_of(self, live: Half, source: Self) -> Self {
        let bits = source.bits.rotate_left(2);
        Self { bits }.with(live, self)
    }
}

/// How a step of a sweep changed the window of the latest rows.
pub(super) struct Step {
    pub(super) entering: Row,
    pub(super) leaving: Row,
}

/// The four bits of a row that have one total. No move changes the total, so they need no others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Half {
    mask: u8,
}

impl Half {
    /// A placeholder of all zeros, so that a `static` solver costs no flash.
    pub(super) const UNSET: Self = Self { mask: 0 };

    pub(super) const fn of(state: State) -> Self {
        let mask = if state.total_odd {
            !EVEN_TOTAL
        } else {
            EVEN_TOTAL
        };
        Self { mask }
    }
}

/// A state's two bits, as the table at the top of this file gives them.
#[expect(clippy::indexing_slicing, reason = "there are four states")]
const fn bits_of(state: State) -> u8 {
    const BY_STATE: [u8; 4] = [0b0001_0001, 0b0010_0010, 0b0000_1100, 0b1100_0000];
    BY_STATE[state.index()]
}

/// The rows of an even and an odd pile in which no take fits.
const fn ended_rows(rule: Rule) -> [Row; 2] {
    [ended_row(rule, 0), ended_row(rule, 1)]
}

const fn ended_row(rule: Rule, pile: u32) -> Row {
    let mut bits = 0;
    let mut states = State::ALL.as_slice();
    while let [state, rest @ ..] = states {
        bits |= match rule.outcome([state.mover_odd, state.opponent(pile).mover_odd]) {
            Outcome::Loss => 0,
            Outcome::Draw => bits_of(*state) & NOT_LOSING,
            Outcome::Win => bits_of(*state),
        };
        states = rest;
    }
    Row { bits }
}
