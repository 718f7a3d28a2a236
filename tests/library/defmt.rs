//! With the `defmt` feature, this compiles only if every public value and error can be logged.
#![cfg(feature = "defmt")]

use plywise::{Outcome, Player, balls, judge, pool};

#[allow(dead_code, reason = "Rust 1.88 overlooks a use in `const _`")]
const fn logs<T: defmt::Format>() {}

const _: () = {
    logs::<(Outcome, Player, judge::BallsCase, judge::PoolEvent)>();
    logs::<(judge::Error, judge::Place, judge::Shift)>();
    logs::<(pool::Answer, pool::Error, pool::Game<'_>, pool::Move)>();
    logs::<(
        pool::Position,
        pool::Solution<'_>,
        pool::Solution<'_, i16>,
        pool::Steps,
    )>();
    logs::<(balls::Answer, balls::Error, balls::Game<'_>, balls::Move)>();
    logs::<(
        balls::Pattern<'_>,
        balls::Position,
        balls::Rule,
        balls::Solution<'_>,
    )>();
};
