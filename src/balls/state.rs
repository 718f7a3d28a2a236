//! All that matters of the balls held: two parities.

use super::Position;

/// Two parities. With the pile, they also give the parity of the opponent's balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    /// Whether the count of all the balls in the game is odd. No move changes that.
    pub(super) total_odd: bool,
    /// Whether the player to move holds an odd count.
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

    /// The state in which nobody holds a ball.
    pub(super) const fn opening(pile: u32) -> Self {
        Self::new(pile % 2 == 1, false)
    }

    pub(super) const fn of(position: Position) -> Self {
        let [first, second] = position.held();
        let are_odd = position.turn().orient([first % 2 == 1, second % 2 == 1]);
        Self::holding(are_odd, position.pile() as u32)
    }

    pub(super) const fn holding([mover_odd, opponent_odd]: [bool; 2], pile: u32) -> Self {
        Self::new(mover_odd ^ opponent_odd ^ (pile % 2 == 1), mover_odd)
    }

    /// This state's place in [`ALL`](Self::ALL).
    pub(super) const fn index(self) -> usize {
        2 * self.total_odd as usize + self.mover_odd as usize
    }

    /// The same balls from the opponent's side. A take changes neither the total nor the opponent's
    /// balls, so **every take leads to this state**, only at another pile.
    pub(super) const fn opponent(self, pile: u32) -> Self {
        let opponent_odd = self.total_odd ^ self.mover_odd ^ (pile % 2 == 1);
        Self::new(self.total_odd, opponent_odd)
    }
}
