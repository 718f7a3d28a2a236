use plywise::{
    Player,
    pool::{Error, Game, Position, Solver, Steps, Table},
};

use super::{
    super::super::{
        generate::{self, Dice},
        reference::pool::Case,
        support::pool::{analysis, plain, steps},
        tally,
    },
    Operation,
};

pub fn play(dice: &mut Dice<'_>, operations: &[Operation]) {
    let start = generate::pool::small(dice);
    tally::count(&start.analysis());
    let mut sorted = start.numbers.clone();
    sorted.sort_unstable();
    let game = Game::sorted(steps(&start), &sorted).unwrap();
    let (mut solver, mut table) = (Solver::<24>::new(), Table::<12>::new());
    let at = |position: Position| Case {
        last: position.last(),
        ..start.clone()
    };

    let scores = dice.one_of(&[[0, 0], [5, -5], [i64::MAX - 9, i64::MIN]]);
    let mut history = vec![Position::new(start.last, scores, Player::First).unwrap()];
    for operation in operations {
        let position = *history.last().unwrap();
        let (case, mover) = (at(position), (history.len() - 1) % 2);
        let legal: Vec<i64> = case.picks(case.last.into()).collect();
        match operation {
            Operation::PlayLegal | Operation::PlayNear => {
                let mut pick = if legal.is_empty() {
                    case.last
                } else {
                    dice.one_of(&legal) as i32
                };
                if matches!(operation, Operation::PlayNear) {
                    let other = dice.one_of(&[sorted.as_slice(), &[case.last]].concat());
                    pick = dice.one_of(&[other, pick.wrapping_add(1), pick - 1, i32::MIN]);
                }
                let mut scores = position.scores();
                let expected = match scores[mover].checked_add(pick.into()) {
                    _ if !legal.contains(&pick.into()) => Err(Error::IllegalMove),
                    None => Err(Error::ScoreOverflow),
                    Some(score) => {
                        scores[mover] = score;
                        Position::new(pick, scores, [Player::Second, Player::First][mover])
                    }
                };
                assert_eq!(game.play(position, pick), expected, "pick {pick}: {case}");
                history.extend(expected);
            }
            Operation::Undo => history.truncate(1.max(history.len() - 1)),
            Operation::Solve => {
                let expected = case.analysis();
                let answer = solver.solve(game, position).map(plain);
                assert_eq!(answer, Ok((expected.value, expected.best)), "{case}");
                let scores = position.scores();
                let outcome = legal
                    .is_empty()
                    .then_some(scores[mover].cmp(&scores[1 - mover]) as i8);
                assert_eq!(
                    game.outcome(position).map(|outcome| outcome as i8),
                    outcome,
                    "{case}"
                );
            }
            Operation::Abandon => {
                let _ = solver.start(game, history[0]).run(dice.within(0..=5));
                let _ = table
                    .start(&mut solver, game, history[0])
                    .run(dice.within(0..=5));
            }
            Operation::Overflow => {
                let numbers: Vec<i32> = (100..200).collect();
                let large = Game::sorted(Steps::new(90, 100).unwrap(), &numbers).unwrap();
                assert_eq!(
                    solver.solve(large, Position::start()),
                    Err(Error::WindowFull { needed: 25 })
                );
                let filled = table.solve(&mut solver, large, Position::start());
                assert_eq!(filled.err(), Some(Error::TableFull { needed: 13 }));
            }
            Operation::Query => {
                let from = dice.one_of(&history);
                let solution = table.solve(&mut solver, game, from).unwrap();
                for &asked in &history {
                    let expected = (asked.last() >= from.last()).then(|| at(asked).analysis());
                    assert_eq!(
                        analysis(&solution, asked),
                        expected.ok_or(Error::NotInTable),
                        "{}",
                        at(asked)
                    );
                }
            }
        }
    }
}
