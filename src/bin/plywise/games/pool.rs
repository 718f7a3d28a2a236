//! The pool game, for the commands that ask about one game.

use plywise::{
    Outcome, Player,
    pool::{Game, Position, Solution},
};

use super::{Prospect, Solved};
use crate::{
    failure::Failure,
    memory::{POOL_TABLE, claim},
    options::PoolGame,
    output::list,
};

pub struct Pool<'a> {
    pub game: Game<'a>,
    /// The pool's positive numbers, ascending and each once.
    numbers: &'a [i32],
    pub solution: Solution<'a>,
    start: Position,
}

/// Solves the game once, and lends it out.
pub fn with_solved<T>(
    (steps, mut numbers, start): PoolGame,
    action: impl FnOnce(&Pool<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    numbers.retain(|&number| number > 0);
    numbers.sort_unstable();
    numbers.dedup();
    let game = Game::sorted(steps, &numbers)?;
    let mut table = claim(&POOL_TABLE);
    let solution = table.solve(game, start)?;
    action(&Pool {
        game,
        numbers: &numbers,
        solution,
        start,
    })
}

impl Solved for Pool<'_> {
    type Position = Position;
    type Value = i32;

    const MOVE: &'static str = "pick";
    const TOTAL: &'static str = "score";
    const COUNTING: &'static str = ", counting the points already scored";

    fn start(&self) -> Position {
        self.start
    }

    fn rules(&self) -> String {
        let (min, max) = (self.game.steps().min(), self.game.steps().max());
        format!(
            "Each turn picks a number that is {min} to {max} above the previous pick.\n\
             When no pick is left, the higher sum of picks wins."
        )
    }

    fn board(&self, position: Position) -> String {
        let last = position.last();
        let above = self.numbers[self.numbers.partition_point(|&number| number <= last)..].iter();
        format!("Previous pick: {last}. Numbers above it: {}.", list(above))
    }

    fn why(&self, end: Position, you: Player) -> String {
        let [yours, mine] = [you, you.opponent()].map(|player| end.scores()[player as usize]);
        format!("your picks add up to {yours}, and mine to {mine}")
    }

    fn totals(position: Position) -> [i128; 2] {
        position.scores().map(i128::from)
    }

    fn turn(position: Position) -> Player {
        position.turn()
    }

    fn play(&self, position: Position, pick: i32) -> Result<Position, Failure> {
        Ok(self.game.play(position, pick)?)
    }

    fn outcome(&self, position: Position) -> Option<Outcome> {
        self.game.outcome(position)
    }

    fn answer(&self, position: Position) -> Result<(i32, Option<i32>), Failure> {
        let answer = self.solution.answer(position)?;
        Ok((answer.value, answer.best))
    }

    fn moves(&self, position: Position) -> Result<Vec<(i32, i32)>, Failure> {
        let moves = self.solution.moves(position)?;
        Ok(moves.map(|legal| (legal.pick, legal.value)).collect())
    }

    fn choose(&self, position: Position, skill: u8, roll: u32) -> Result<Option<i32>, Failure> {
        Ok(self.solution.choose(position, skill, roll)?)
    }

    fn line(&self, position: Position) -> Result<impl Iterator<Item = i32>, Failure> {
        Ok(self.solution.line(position)?)
    }

    fn prospect(position: Position, value: i32) -> Prospect {
        let score = |player: Player| position.scores()[player as usize];
        let lead = score(position.turn()) - score(position.turn().opponent()) + i64::from(value);
        let outcome = match lead {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        };
        let margin = lead.unsigned_abs();
        Prospect { outcome, margin }
    }

    fn json(value: i32) -> serde_json::Value {
        value.into()
    }
}
