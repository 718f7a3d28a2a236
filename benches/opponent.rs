//! How the opponent's strongest take compares with the smallest best one, worked out exactly over
//! the 84 triples of takes from 1 to 9 and the openings of 10 to 40 balls.

use std::collections::HashMap;

use plywise::{
    Outcome, Player,
    balls::{Game, JudgeTable, Position, Rule, Solution},
};

type Policy = fn(&Solution<'_>, Position) -> Option<u16>;

#[derive(Clone, Copy)]
enum Measure {
    /// The percentage of games won against a player who takes at random.
    Wins,
    /// The plies that a player who drags the game out can make it last.
    Plies,
}

/// The engine is the first player.
struct Trial<'a> {
    game: Game<'a>,
    solution: Solution<'a>,
    policy: Policy,
    measure: Measure,
    known: HashMap<Position, f64>,
}

impl Trial<'_> {
    fn score(&mut self, position: Position) -> f64 {
        if let Some(&score) = self.known.get(&position) {
            return score;
        }
        let (game, is_engine) = (self.game, position.turn() == Player::First);
        let takes: Vec<u16> = if is_engine {
            (self.policy)(&self.solution, position)
                .into_iter()
                .collect()
        } else {
            game.moves(position).collect()
        };
        let scores: Vec<f64> = takes
            .iter()
            .map(|&take| self.score(game.play(position, take).unwrap()))
            .collect();
        let engine_wins = if is_engine {
            Outcome::Win
        } else {
            Outcome::Loss
        };
        let score = match (self.measure, game.outcome(position)) {
            (Measure::Wins, Some(end)) => 100.0 * f64::from(end == engine_wins),
            (Measure::Wins, None) => scores.iter().sum::<f64>() / scores.len() as f64,
            (Measure::Plies, _) => scores
                .iter()
                .fold(0.0, |most, score| f64::max(most, score + 1.0)),
        };
        self.known.insert(position, score);
        score
    }
}

fn mean(rule: Rule, start: Outcome, measure: Measure, policy: Policy) -> f64 {
    let triples = (1..=9).flat_map(|c| (1..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
    let mut scores = Vec::new();
    for takes in triples {
        let (game, mut table) = (Game::new(&takes, rule).unwrap(), JudgeTable::new());
        let solution = table.solve(game, Position::start(40)).unwrap();
        let mut trial = Trial {
            game,
            solution,
            policy,
            measure,
            known: HashMap::new(),
        };
        let openings = (10..=40).map(Position::start);
        let openings = openings.filter(|&opening| solution.answer(opening).unwrap().value == start);
        scores.extend(openings.map(|opening| trial.score(opening)));
    }
    scores.iter().sum::<f64>() / scores.len() as f64
}

fn main() {
    let policies: [Policy; 2] = [
        |solution, position| solution.answer(position).unwrap().best,
        |solution, position| solution.choose(position, 100, 0).unwrap(),
    ];
    for (rule, start, measure, unit) in [
        (Rule::Odd, Outcome::Draw, Measure::Wins, "% won"),
        (Rule::Last, Outcome::Loss, Measure::Wins, "% won"),
        (Rule::Odd, Outcome::Win, Measure::Plies, " plies"),
    ] {
        let [best, strongest] = policies.map(|policy| mean(rule, start, measure, policy));
        println!("| A {start} under `{rule}` | {best:.1}{unit} | {strongest:.1}{unit} |");
    }
}
