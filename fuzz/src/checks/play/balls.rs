use plywise::{
    Player,
    balls::{DEFAULT_BUDGET, Error, Game, Position, Rule, Solver, Table},
};

use super::{
    super::super::{
        generate::{self, Dice},
        reference::balls::{Case, State},
        support::balls::{self as support, analysis, plain},
        tally,
    },
    Operation,
};

pub fn play(dice: &mut Dice<'_>, operations: &[Operation]) {
    let start = generate::balls::small(dice);
    tally::count(&start.analysis());
    let game = support::game(&start);
    let (mut solver, mut table) = (Solver::<1000>::new(), Table::<16_384>::new());
    let at = |state: State| Case {
        state,
        ..start.clone()
    };

    let mut history = vec![(start.state, support::position(start.state, Player::First))];
    for operation in operations {
        let (state, position) = *history.last().unwrap();
        let case = at(state);
        let legal: Vec<i64> = case.fitting(state.pile).collect();
        match operation {
            Operation::PlayLegal | Operation::PlayNear => {
                let mut take = dice.one_of(&case.takes);
                if matches!(operation, Operation::PlayNear) {
                    take = dice.one_of(&[0, take + 1, take - 1, u16::MAX]);
                }
                let next = legal
                    .contains(&take.into())
                    .then(|| state.after(take.into()));
                let turn = [Player::First, Player::Second][history.len() % 2];
                let expected = next.map(|state| support::position(state, turn));
                assert_eq!(
                    game.play(position, take),
                    expected.ok_or(Error::IllegalMove),
                    "take {take}: {case}"
                );
                history.extend(next.zip(expected));
            }
            Operation::Undo => history.truncate(1.max(history.len() - 1)),
            Operation::Solve => {
                let expected = case.analysis();
                let answer = solver.solve(game, position, DEFAULT_BUDGET).map(plain);
                assert_eq!(answer, Ok((expected.value, expected.best)), "{case}");
                let outcome = legal.is_empty().then_some(expected.value);
                assert_eq!(
                    game.outcome(position).map(|outcome| outcome as i64),
                    outcome,
                    "{case}"
                );
            }
            Operation::Abandon => {
                let huge = Position::start(u64::MAX);
                let _ = solver.start(game, huge, DEFAULT_BUDGET).run(dice.slice());
                let _ = table.start(&mut solver, game, huge).run(dice.slice());
            }
            Operation::Overflow => {
                let (take, error) = dice.one_of(&[
                    (1001, Error::WindowFull { needed: 1001 }),
                    (999, Error::BudgetSpent),
                ]);
                let takes = [2, take];
                let large = Game::new(&takes, Rule::Last).unwrap();
                assert_eq!(solver.solve(large, Position::start(5000), 100), Err(error));
            }
            Operation::Query => {
                let (_, from) = dice.one_of(&history);
                let solution = table.solve(&mut solver, game, from).unwrap();
                for &(state, asked) in &history {
                    let is_covered = asked.pile() <= from.pile() || solution.pattern().is_some();
                    let expected = is_covered.then(|| at(state).analysis());
                    assert_eq!(
                        analysis(&solution, asked),
                        expected.ok_or(Error::NotInTable),
                        "{}",
                        at(state)
                    );
                }
            }
        }
    }
}
