//! A ball case as a quiz. As in the contest, an input holds one.

use fastrand::Rng;
use plywise::balls::{Game, Position, Rule};

use super::{Edit, Quiz, program::Limits, shrink::smaller};
pub use crate::generate::balls::Case;
use crate::{
    failure::Failure,
    games::{self, Solved},
    lists::as_list,
    output::list,
};

impl Quiz for Case {
    const FORMAT: &'static str = "five of +, 0 and -, with spaces between them";
    const JUDGES_LIMITS: Option<Limits> = None;

    fn could_be_answer(word: &str) -> bool {
        matches!(word, "+" | "0" | "-")
    }

    fn random(dice: &mut Rng, scale: i32) -> Result<Self, Failure> {
        Ok(Self::random(dice, scale)?)
    }

    fn cases(&self) -> usize {
        1
    }

    fn answers(&self) -> Result<String, Failure> {
        Ok(self
            .values()?
            .map(|value| value.symbol().to_string())
            .join(" "))
    }

    fn simplifications(&self) -> Vec<Edit<Self>> {
        let mut edits: Vec<Edit<Self>> = Vec::new();
        for (index, &pile) in self.piles.iter().enumerate() {
            for pile in smaller(pile, 1) {
                edits.push(Box::new(move |case| case.piles[index] = pile));
            }
        }
        for (index, &take) in self.takes.iter().enumerate() {
            for take in smaller(take, 1) {
                edits.push(Box::new(move |case| case.takes[index] = take));
            }
        }
        edits
    }

    fn explanation(&self, index: usize) -> Result<String, Failure> {
        let pile = self.piles[index];
        let takes = self.takes.map(|take| take as u16);
        let game = (Game::new(&takes, Rule::Odd)?, Position::start(pile as u64));
        let (line, [first, second]) = games::balls::with_solved(game, |game| game.played_out())?;
        let why = if line.is_empty() {
            "no take fits".to_owned()
        } else {
            format!("the best line is {}", list(line.iter()))
        };
        Ok(format!(
            "From a pile of {pile}, {why}, and the players end with {first} and {second} balls.\n\
             For every move's value, run:\n  plywise analyze balls --takes {} --pile {pile}",
            as_list(&takes)
        ))
    }
}
