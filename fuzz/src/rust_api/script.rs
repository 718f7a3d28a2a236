//! One input of `play` or `full_size`: its games, its memory and its calls.

use std::fmt;

use super::{Capacities, Operation, World, balls::Balls, model::run, pool::Pool};
use crate::generate::games::{Cases, GAMES};

pub struct Script {
    cases: Cases,
    capacities: Capacities,
    calls: Vec<Operation>,
}

impl Script {
    pub fn new(cases: Cases, capacities: Capacities, calls: &[Operation]) -> Self {
        let calls = calls.to_vec();
        Self {
            cases,
            capacities,
            calls,
        }
    }

    pub fn run(self) {
        let Self {
            cases,
            capacities,
            calls,
        } = self;
        match cases {
            Cases::Balls(games) => run(Balls::new(games, capacities), &calls),
            Cases::Pool {
                cases,
                forms,
                is_narrow,
            } => match is_narrow {
                true => run(Pool::<i16>::new(cases, forms, capacities).filled(), &calls),
                false => run(Pool::<i32>::new(cases, forms, capacities).filled(), &calls),
            },
        }
    }

    fn describe(&self, world: &impl World, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for game in 0..GAMES {
            writeln!(
                f,
                "game {game}: {}",
                world.command(game, world.position(game, 0))
            )?;
        }
        f.write_str(&world.capacities())?;
        let mut calls = self.calls.iter().enumerate();
        calls.try_for_each(|(number, call)| write!(f, "\ncall {number}: {}", call.describe(world)))
    }
}

/// It fills no bitmap and solves nothing, so it works even if the engine panics.
impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cases.clone() {
            Cases::Balls(games) => self.describe(&Balls::new(games, self.capacities), f),
            Cases::Pool {
                cases,
                forms,
                is_narrow,
            } => {
                writeln!(f, "cells of {}", if is_narrow { "i16" } else { "i32" })?;
                self.describe(&Pool::<i32>::new(cases, forms, self.capacities), f)
            }
        }
    }
}
