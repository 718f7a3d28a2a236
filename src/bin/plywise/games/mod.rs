//! Both games behind one face, so that `analyze` and `play` are written once.

pub mod balls;
pub mod pool;

use std::fmt;

use plywise::{Outcome, Player};

use crate::failure::Failure;

/// A game with its filled table, and the words for it.
pub trait Solved {
    type Position: Copy;
    type Value: Copy + Ord + fmt::Display;

    /// What a move is called: `pick` or `take`.
    const MOVE: &'static str;
    /// What a player's total is called.
    const TOTAL: &'static str;
    /// What a hint adds, to say how its margin is counted.
    const COUNTING: &'static str;

    /// The position that was solved. The first player is to move.
    fn start(&self) -> Self::Position;
    fn rules(&self) -> String;
    /// What lies on the table, in a line.
    fn board(&self, position: Self::Position) -> String;
    /// What decided an ended game, as the engine tells it to `you`.
    fn why(&self, end: Self::Position, you: Player) -> String;
    /// The first player's score or balls, then the second's.
    fn totals(position: Self::Position) -> [i128; 2];
    fn turn(position: Self::Position) -> Player;

    fn play(&self, position: Self::Position, amount: i32) -> Result<Self::Position, Failure>;
    fn outcome(&self, position: Self::Position) -> Option<Outcome>;
    /// The value and the best move.
    fn answer(&self, position: Self::Position) -> Result<(Self::Value, Option<i32>), Failure>;
    /// Each legal move with its value, ascending.
    fn moves(&self, position: Self::Position) -> Result<Vec<(i32, Self::Value)>, Failure>;
    fn choose(
        &self,
        position: Self::Position,
        skill: u8,
        roll: u32,
    ) -> Result<Option<i32>, Failure>;
    fn line(&self, position: Self::Position) -> Result<impl Iterator<Item = i32>, Failure>;
    /// How a position ends for its mover, who plays a move of this value.
    fn prospect(position: Self::Position, value: Self::Value) -> Prospect;
    fn json(value: Self::Value) -> serde_json::Value;

    /// The best line from the start, and the totals that it ends with.
    fn played_out(&self) -> Result<(Vec<i32>, [i128; 2]), Failure> {
        let line: Vec<i32> = self.line(self.start())?.collect();
        let play = |position, &amount| self.play(position, amount);
        let end = line.iter().try_fold(self.start(), play)?;
        Ok((line, Self::totals(end)))
    }
}

/// The end that perfect play leads to. It displays as `wins by 3`, `draws` or `loses`.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub outcome: Outcome,
    /// The difference in points; 0 in a game that has none.
    pub margin: u64,
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.outcome {
            Outcome::Win => "wins",
            Outcome::Draw => "draws",
            Outcome::Loss => "loses",
        })?;
        match self.margin {
            0 => Ok(()),
            margin => write!(f, " by {margin}"),
        }
    }
}
