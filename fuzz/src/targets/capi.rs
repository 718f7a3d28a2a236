//! Interleaved C calls on two games, a solver and a table, some with a bad argument. [`c_api`](crate::c_api) has the
//! model.

use std::fmt;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{
    c_api::{Balls, Operation, Pool, run},
    generate::{games::Cases, stretched},
};

pub struct Input {
    cases: Cases,
    /// It starts by making both games, because little can happen without one.
    calls: Vec<Operation>,
}

impl Arbitrary<'_> for Input {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let (variants, chosen, cases): ([u8; 2], [Operation; 24], _) = stretched(bytes, 360)?;
        let first = [0, 1].map(|game| Operation::init_game(game, variants[usize::from(game)]));
        let rest = chosen.into_iter().flat_map(Operation::with_sequel);
        Ok(Self {
            cases,
            calls: first.into_iter().chain(rest).collect(),
        })
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for game in 0..2 {
            match &self.cases {
                Cases::Pool { cases, .. } => writeln!(f, "game {game}: {}", cases[game])?,
                Cases::Balls(games) => writeln!(f, "game {game}: {}", games[game].case)?,
            }
        }
        let mut calls = self.calls.iter().enumerate();
        calls.try_for_each(|(number, call)| writeln!(f, "call {number}: {call}"))
    }
}

pub fn check(input: Input) {
    match input.cases {
        Cases::Pool {
            cases: [first, twin, _],
            ..
        } => run([first, twin].map(Pool::new), &input.calls),
        Cases::Balls([first, twin, _]) => {
            run([first.case, twin.case].map(Balls::new), &input.calls);
        }
    }
}
