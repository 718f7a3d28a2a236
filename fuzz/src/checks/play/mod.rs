//! Lists of operations on one game, solver and table, against a model that the reference values.

mod balls;
mod pool;

use super::super::generate::Dice;

#[derive(Clone, Copy)]
enum Operation {
    PlayLegal,
    /// Near a legal move, and so often illegal.
    PlayNear,
    Undo,
    Solve,
    /// Starts a search and a fill, and drops each after one slice.
    Abandon,
    /// Gives the solver and the table a game that does not fit.
    Overflow,
    /// Fills the table here, and asks it about every position so far.
    Query,
}

pub fn check(data: &[u8]) {
    use Operation::*;
    let mut dice = Dice::new(data);
    let is_pool = dice.one_of(&[true, false]);
    let kinds = [
        PlayLegal, PlayLegal, PlayNear, Undo, Solve, Abandon, Overflow, Query,
    ];
    let operations: Vec<_> = (0..dice.within(1..=16))
        .map(|_| dice.one_of(&kinds))
        .collect();
    let play = if is_pool { pool::play } else { balls::play };
    play(&mut dice, &operations);
}
