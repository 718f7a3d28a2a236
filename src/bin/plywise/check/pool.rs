//! A pool file as a quiz.

use std::{fmt, time::Duration};

use fastrand::Rng;
use plywise::pool::{self, Position, Steps};

use super::{Edit, Quiz, program::Limits, shrink::smaller};
use crate::{
    contest::POOL_CASES,
    dice,
    failure::Failure,
    games::{self, Solved},
    generate::pool::Case,
    lists::as_list,
    output::list,
};

/// Past this many numbers, changing them one at a time would take too long.
const FEW: usize = 64;

#[derive(Clone)]
pub struct Pools(Vec<Case>);

impl fmt::Display for Pools {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|case| case.fmt(f))
    }
}

impl Quiz for Pools {
    const FORMAT: &'static str = "one whole number for each case";
    const JUDGES_LIMITS: Option<Limits> = Some(Limits {
        time: Duration::from_secs(1),
        memory: 10_000 * 1024,
    });

    fn could_be_answer(word: &str) -> bool {
        word.parse::<i128>()
            .is_ok_and(|number| number.to_string() == word)
    }

    fn random(dice: &mut Rng, scale: i32) -> Result<Self, Failure> {
        let cases = [1, 1, 2, 2, 3, 3, 4, *POOL_CASES.end()][dice::index(dice, 8)];
        Ok(Self(
            (0..cases).map(|_| Case::random(dice, scale)).collect(),
        ))
    }

    fn cases(&self) -> usize {
        self.0.len()
    }

    fn answers(&self) -> Result<String, Failure> {
        let answer = |case: &Case| {
            let answer = pool::solve(Steps::new(case.min_step, case.max_step)?, &case.numbers)?;
            Ok(format!("{}\n", answer.value))
        };
        self.0.iter().map(answer).collect()
    }

    fn simplifications(&self) -> Vec<Edit<Self>> {
        let mut edits: Vec<Edit<Self>> = Vec::new();
        // Whole cases go first, and most faults need only one.
        for index in (0..self.0.len()).filter(|_| self.0.len() > 1) {
            edits.push(Box::new(move |pools| {
                pools.0 = vec![pools.0.swap_remove(index)]
            }));
        }
        for part in parts(self.0.len()) {
            edits.push(Box::new(move |pools| drop(pools.0.drain(part.clone()))));
        }
        for (index, case) in self.0.iter().enumerate() {
            for edit in simplifications(case) {
                edits.push(Box::new(move |pools| edit(&mut pools.0[index])));
            }
        }
        edits
    }

    fn explanation(&self, index: usize) -> Result<String, Failure> {
        let Case {
            min_step,
            max_step,
            numbers,
        } = &self.0[index];
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        let (steps, number) = (Steps::new(*min_step, *max_step)?, index + 1);
        let flags = match as_list(&sorted) {
            list if list.len() > 200 => format!("--from FILE --case {number}"),
            list => format!("--min-step {min_step} --max-step {max_step} --numbers {list}"),
        };
        let game = (steps, sorted, Position::start());
        let (line, [first, second]) = games::pool::with_solved(game, |game| game.played_out())?;
        let why = if line.is_empty() {
            "the first player has no legal pick".to_owned()
        } else {
            format!(
                "the best line is {}, which scores {first} against {second}",
                list(line.iter())
            )
        };
        Ok(format!(
            "In case {number}, {why}. For every move's value, run:\n  plywise analyze pool {flags}"
        ))
    }
}

fn simplifications(case: &Case) -> Vec<Edit<Case>> {
    let mut edits: Vec<Edit<Case>> = Vec::new();
    // In a sorted pool, each part that is dropped is a range of numbers, so the rest stays playable.
    if !case.numbers.is_sorted() {
        edits.push(Box::new(|case| case.numbers.sort_unstable()));
    }
    for part in parts(case.numbers.len()) {
        edits.push(Box::new(move |case| drop(case.numbers.drain(part.clone()))));
    }
    if case.min_step > 1 {
        edits.push(Box::new(|case| {
            (case.min_step, case.max_step) = (case.min_step / 2, case.max_step / 2 + 1);
            case.numbers.iter_mut().for_each(|number| *number /= 2);
        }));
    }
    for step in smaller(case.min_step, 1) {
        edits.push(Box::new(move |case| case.min_step = step));
    }
    for step in smaller(case.max_step, case.min_step + 1) {
        edits.push(Box::new(move |case| case.max_step = step));
    }
    if case.numbers.len() <= FEW {
        for (index, &number) in case.numbers.iter().enumerate() {
            for number in smaller(number, 0) {
                edits.push(Box::new(move |case| case.numbers[index] = number));
            }
        }
    }
    edits
}

/// Halves of a list, then quarters and so on, but never the whole.
fn parts(len: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let sizes = (1..usize::BITS).map(move |halvings| len >> halvings);
    sizes.take_while(|&size| size > 0).flat_map(move |size| {
        // The parts come from the end first, where the largest numbers are.
        (1..=len)
            .rev()
            .step_by(size)
            .map(move |end| end.saturating_sub(size)..end)
    })
}
