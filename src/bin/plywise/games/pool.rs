//! The pool game, for `analyze` and `play`.

use plywise::{
    Outcome, Player,
    pool::{Game, Position, Solution},
};

use super::{Prospect, Solved};
use crate::{
    failure::Failure,
    memory::{POOL_SOLVER, POOL_TABLE, claim},
    options::PoolOptions,
    output::list,
};

pub struct Pool<'a> {
    game: Game<'a>,
    solution: Solution<'a>,
    start: Position,
}

/// Solves the game once, and lends it out.
pub fn with_solved(
    options: PoolOptions,
    action: impl FnOnce(&Pool<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (steps, numbers, start) = options.resolve()?;
    let game = Game::sorted(steps, &numbers)?;
    let mut table = claim(&POOL_TABLE);
    let solution = table.solve(&mut claim(&POOL_SOLVER), game, start)?;
    action(&Pool {
        game,
        solution,
        start,
    })
}

impl Solved for Pool<'_> {
    type Position = Position;
    type Value = i32;

    const MOVE: &'static str = "pick";
    const TOTAL: &'static str = "score";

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
        let above = self.game.numbers().skip_while(|&number| number <= last);
        format!("Previous pick: {last}. Numbers above it: {}.", list(above))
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
