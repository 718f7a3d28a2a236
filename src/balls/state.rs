//! All that matters of the balls held: two parities.

use super::Position;

/// With the pile, these also give the parity of the opponent's balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    /// Of all the balls in the game, which no move changes.
    pub(super) total_odd: bool,
    /// Of the balls that the player to move holds.
    pub(super) mover_odd: bool,
}

impl State {
    pub(super) const ALL: [Self; 4] = [
        Self::new(false, false),
        Self::new(false, true),
        Self::new(true, false),
        Self::new(true, true),
    ];

    const fn new(total_odd: bool, mover_odd: bool) -> Self {
        Self {
            total_odd,
            mover_odd,
        }
    }

    /// Nobody holds a ball.
    pub(super) const fn opening(pile: u32) -> Self {
        Self::new(pile % 2 == 1, false)
    }

    #[inline(always)]
    pub(super) const fn of(position: Position) -> Self {
        let [first, second] = position.held();
        let [mover_odd, opponent_odd] = position.turn().orient([first % 2 == 1, second % 2 == 1]);
        let pile_odd = position.pile() % 2 == 1;
        Self::new(mover_odd ^ opponent_odd ^ pile_odd, mover_odd)
    }

    /// The same balls from the opponent's side. A take changes neither the total nor the opponent's
    /// balls, so **every take leads to this state**, only at another pile.
    pub(super) const fn opponent(self, pile: u32) -> Self {
        let opponent_odd = self.total_odd ^ self.mover_odd ^ (pile % 2 == 1);
        Self::new(self.total_odd, opponent_odd)
    }
}
