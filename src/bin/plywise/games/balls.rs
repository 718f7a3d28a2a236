//! The ball game, for the commands that ask about one game.

use std::time::{Duration, Instant};

use plywise::{
    Outcome, Player,
    balls::{DEFAULT_BUDGET, Error, Game, Position, Rule, Solution},
};

use super::{Prospect, Solved};
use crate::{
    failure::Failure,
    memory::{BALLS_TABLE, claim},
    output::{list, progress_bar},
};

/// A fill shows its progress once it has taken this long, after each slice of so many piles.
const PATIENCE: Duration = Duration::from_millis(300);
const SLICE: u32 = 10_000;

pub struct Balls<'a> {
    pub game: Game<'a>,
    pub solution: Solution<'a>,
    start: Position,
}

/// Solves the game once, and lends it out.
pub fn with_solved<T>(
    (game, start): (Game<'_>, Position),
    action: impl FnOnce(&Balls<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut table = claim(&BALLS_TABLE);
    let mut fill = table.start(game, start);
    let (began, mut bar) = (Instant::now(), None);
    let most_slices = start.pile().min(DEFAULT_BUDGET.into()) / u64::from(SLICE) + 1;
    for slices in 1.. {
        if fill.run(SLICE).is_ready() {
            break;
        }
        if began.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| progress_bar("Solving"));
            bar.set_position(100 * slices / most_slices);
        }
    }
    drop(bar);
    let solution = fill.finish()?;
    action(&Balls {
        game,
        solution,
        start,
    })
}

impl Solved for Balls<'_> {
    type Position = Position;
    type Value = Outcome;

    const MOVE: &'static str = "take";
    const TOTAL: &'static str = "balls held";
    const COUNTING: &'static str = "";

    fn start(&self) -> Position {
        self.start
    }

    fn rules(&self) -> String {
        let alone = |parity| {
            format!(
                "If just one player then holds an {parity} number of balls, that player wins.\n\
                 Otherwise it is a draw."
            )
        };
        let end = match self.game.rule() {
            Rule::Odd => alone("odd"),
            Rule::Even => alone("even"),
            Rule::Last => "The player who cannot take loses.".to_owned(),
            _ => "The player who cannot take wins.".to_owned(),
        };
        let takes = list(self.game.takes());
        format!(
            "Players take turns to take balls from the pile. You may take: {takes}.\n\
             The game ends when too few balls are left to take.\n{end}"
        )
    }

    fn why(&self, end: Position, you: Player) -> String {
        let holding = |player: Player| {
            let held = end.held()[player as usize];
            format!("{held}, {}", if held % 2 == 1 { "odd" } else { "even" })
        };
        match self.game.rule() {
            Rule::Odd | Rule::Even => format!(
                "you hold {}; I hold {}",
                holding(you),
                holding(you.opponent())
            ),
            _ if end.turn() == you => "it is your turn, and you cannot take".to_owned(),
            _ => "it is my turn, and I cannot take".to_owned(),
        }
    }

    fn board(&self, position: Position) -> String {
        match position.pile() {
            pile @ 1..=30 => format!("Pile: {pile} {}", " o".repeat(pile as usize)),
            pile => format!("Pile: {pile}"),
        }
    }

    fn totals(position: Position) -> [i128; 2] {
        position.held().map(i128::from)
    }

    fn turn(position: Position) -> Player {
        position.turn()
    }

    fn play(&self, position: Position, take: i32) -> Result<Position, Failure> {
        let take = take.try_into().map_err(|_| Error::IllegalMove)?;
        Ok(self.game.play(position, take)?)
    }

    fn outcome(&self, position: Position) -> Option<Outcome> {
        self.game.outcome(position)
    }

    fn answer(&self, position: Position) -> Result<(Outcome, Option<i32>), Failure> {
        let answer = self.solution.answer(position)?;
        Ok((answer.value, answer.best.map(i32::from)))
    }

    fn moves(&self, position: Position) -> Result<Vec<(i32, Outcome)>, Failure> {
        let moves = self.solution.moves(position)?;
        Ok(moves
            .map(|legal| (legal.take.into(), legal.value))
            .collect())
    }

    fn choose(&self, position: Position, skill: u8, roll: u32) -> Result<Option<i32>, Failure> {
        Ok(self.solution.choose(position, skill, roll)?.map(i32::from))
    }

    fn line(&self, position: Position) -> Result<impl Iterator<Item = i32>, Failure> {
        Ok(self.solution.line(position)?.map(i32::from))
    }

    fn prospect(_: Position, outcome: Outcome) -> Prospect {
        Prospect { outcome, margin: 0 }
    }

    fn json(value: Outcome) -> serde_json::Value {
        value.to_string().into()
    }
}
