//! One pile's values, for every way that the balls can be held, in a byte.
//!
//! Only parities matter. A state is the parity of the mover's balls and that of all the balls in
//! the game; with the pile, those give the opponent's. No move changes the total, and the next
//! mover is the opponent, so **every take leads to the same state**, only at another pile.
//!
//! Each state has two bits, "does not lose" and "wins". The mover wins unless every take leaves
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

use super::{Position, Rule};
use crate::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Row(pub(super) u8);

/// Which totals' bits of a row to use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Totals(u8);

impl Totals {
    pub(super) const BOTH: Self = Self(u8::MAX);
}

/// The two bits of a state.
#[derive(Clone, Copy, Debug)]
pub(super) struct State(u8);

impl State {
    pub(super) const UNSET: Self = Self(0);

    /// From the lowest bits of the total and of the mover's count.
    pub(super) const fn new(total: u32, mine: u32) -> Self {
        const TABLE: u32 = u32::from_le_bytes([0x11, 0x22, 0x0C, 0xC0]);
        Self((TABLE >> (total % 2 * 16 + mine % 2 * 8)) as u8)
    }

    /// A position's state, and the one that every take leads to.
    #[inline(always)]
    pub(super) const fn before_and_after(position: Position) -> [Self; 2] {
        let [first, second] = position.held();
        let [mine, theirs] = position.turn().orient([first as u32, second as u32]);
        let total = mine ^ theirs ^ position.pile() as u32;
        [Self::new(total, mine), Self::new(total, theirs)]
    }

    /// This state, but with the mover holding a take more.
    pub(super) const fn with_more_held(self, take: u16) -> Self {
        Self(self.0 ^ (self.total().0 * (take % 2) as u8))
    }

    pub(super) const fn total(self) -> Totals {
        const EVEN: u8 = 0x33;
        Totals(if self.0 & EVEN == 0 { !EVEN } else { EVEN })
    }
}

impl Row {
    /// Stands for the piles below 0. It changes no AND, so a take that does not fit has no say.
    pub(super) const UNREACHABLE: Self = Self(u8::MAX);

    /// The row of a pile in which no take fits.
    #[inline(always)]
    pub(super) const fn ended(rule: Rule, pile_odd: bool) -> Self {
        const BY_RULE: [u32; 2] = [ended_rows(false), ended_rows(true)];
        let rows = if pile_odd { BY_RULE[1] } else { BY_RULE[0] };
        Self((rows >> (8 * rule as u32)) as u8)
    }

    /// The row of `pile - distance`, among the rows from pile 0.
    pub(super) const fn back(rows: &[Self], pile: u32, distance: u32) -> Self {
        match rows.split_at_checked(pile.wrapping_sub(distance) as usize) {
            Some((_, [row, ..])) if distance <= pile => *row,
            _ => Self::UNREACHABLE,
        }
    }

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The row of a pile, from the AND of the rows that its takes leave.
    #[inline(always)]
    pub(super) const fn before(Self(replies): Self, pile_odd: bool) -> Self {
        const EVEN_BITS: u32 = 0x55;
        let replies = replies as u32;
        let swapped = if pile_odd {
            // The even bits go up two places, and then all go down one.
            (replies + 3 * (replies & EVEN_BITS)) >> 1
        } else {
            // The middle of two copies of the byte.
            (replies * 0x101) >> 4
        };
        Self(!swapped as u8)
    }

    /// This row, but with `other`'s bits for some totals.
    #[inline(always)]
    pub(super) const fn with(self, totals: Totals, other: Self) -> Self {
        Self(self.0 ^ ((self.0 ^ other.0) & totals.0))
    }

    /// With the other total's bits as in an unreachable row.
    #[inline(always)]
    pub(super) const fn only(self, totals: Totals) -> Self {
        Self::UNREACHABLE.with(totals, self)
    }

    /// With each total's bits in the places of the other's.
    pub(super) const fn with_halves_swapped(self) -> Self {
        Self(self.0.rotate_left(2))
    }

    /// [`before`](Self::before) for eight piles in turn, from the lowest byte.
    #[inline]
    pub(super) fn eight_before(replies: u64, first_odd: bool) -> u64 {
        let swap = |low: u64, by: u32| ((replies & low) << by) | ((replies >> by) & low);
        let (even, odd) = if first_odd { (8, 0) } else { (0, 8) };
        !(swap(0x000F_000F_000F_000F << even, 4) | swap(0x0055_0055_0055_0055 << odd, 1))
    }

    /// The first player's value when nobody holds a ball, so that the total is the pile.
    pub(super) fn opening(self, pile_odd: bool) -> Outcome {
        self.value(State::new(pile_odd.into(), 0))
    }

    /// A state's bits alone. They are greater for a better value.
    pub(super) const fn bits(self, State(both): State) -> u8 {
        self.0 & both
    }

    /// The mover's value.
    pub(super) const fn value(self, State(both): State) -> Outcome {
        match self.0 & both {
            0 => Outcome::Loss,
            set if set == both => Outcome::Win,
            _ => Outcome::Draw,
        }
    }
}

/// The ended game's row under each rule, from the lowest byte.
#[expect(clippy::indexing_slicing, reason = "only the compiler runs it")]
const fn ended_rows(pile_odd: bool) -> u32 {
    const NOT_LOSING: u8 = 0xA5;
    let (mut rows, mut index) = ([0; 4], 0);
    while index < 16 {
        let (rule, total, mine) = (index as usize / 4, index / 2 % 2, index % 2);
        let State(both) = State::new(total, mine);
        rows[rule] |= match Rule::ALL[rule].outcome([mine == 1, (total != mine) != pile_odd]) {
            Outcome::Loss => 0,
            Outcome::Draw => both & NOT_LOSING,
            Outcome::Win => both,
        };
        index += 1;
    }
    u32::from_le_bytes(rows)
}
