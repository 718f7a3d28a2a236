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

use super::Rule;
use crate::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row(pub(super) u8);

impl Row {
    /// Stands for the piles below 0. It changes no AND, so a take that does not fit has no say.
    pub(super) const UNREACHABLE: Self = Self(u8::MAX);

    /// The row of a pile in which no take fits, by whether the pile is odd.
    pub(super) fn ended(rule: Rule) -> impl Fn(bool) -> Self {
        let [even, odd] = match rule {
            Rule::Odd => const { ended_rows(Rule::Odd) },
            Rule::Even => const { ended_rows(Rule::Even) },
            Rule::Last => const { ended_rows(Rule::Last) },
            Rule::Misere => const { ended_rows(Rule::Misere) },
        };
        move |pile_odd| Self(if pile_odd { odd } else { even })
    }

    /// The row of a pile, from the AND of the rows that its takes leave.
    #[inline(always)]
    pub(super) fn before(replies: u8, pile_odd: bool) -> Self {
        const EVEN_BITS: u8 = 0x55;
        Self(!if pile_odd {
            ((replies & EVEN_BITS) << 1) + ((replies >> 1) & EVEN_BITS)
        } else {
            replies.rotate_left(4)
        })
    }

    /// [`before`](Self::before) for eight piles in turn, from the lowest byte.
    #[cfg(target_pointer_width = "64")]
    #[inline]
    pub(super) fn eight_before(replies: u64, first_odd: bool) -> u64 {
        let swap = |low: u64, by: u32| ((replies & low) << by) | ((replies >> by) & low);
        let (even, odd) = if first_odd { (8, 0) } else { (0, 8) };
        !(swap(0x000F_000F_000F_000F << even, 4) | swap(0x0055_0055_0055_0055 << odd, 1))
    }

    /// The first player's value when nobody holds a ball, so that the total is the pile.
    pub(super) fn opening(self, pile_odd: bool) -> Outcome {
        self.value(pile_odd, false)
    }

    /// The mover's value, from whether the total and the mover's count are odd.
    pub(super) fn value(self, total: bool, mine: bool) -> Outcome {
        let (not_losing, winning) = bits(total, mine);
        let both = not_losing | winning;
        match self.0 & both {
            0 => Outcome::Loss,
            set if set == both => Outcome::Win,
            _ => Outcome::Draw,
        }
    }
}

/// For an even pile, and for an odd one.
const fn ended_rows(rule: Rule) -> [u8; 2] {
    let (mut even, mut odd, mut state) = (0, 0, 0);
    while state < 8 {
        let (total, mine, pile_odd) = (state & 1 != 0, state & 2 != 0, state & 4 != 0);
        let (not_losing, winning) = bits(total, mine);
        *(if pile_odd { &mut odd } else { &mut even }) |=
            match rule.outcome([mine, total ^ mine ^ pile_odd]) {
                Outcome::Loss => 0,
                Outcome::Draw => not_losing,
                Outcome::Win => not_losing | winning,
            };
        state += 1;
    }
    [even, odd]
}

/// A state's bits for "does not lose" and for "wins".
const fn bits(total: bool, mine: bool) -> (u8, u8) {
    match (total, mine) {
        (false, false) => (1, 1 << 4),
        (false, true) => (1 << 5, 1 << 1),
        (true, false) => (1 << 2, 1 << 3),
        (true, true) => (1 << 7, 1 << 6),
    }
}
