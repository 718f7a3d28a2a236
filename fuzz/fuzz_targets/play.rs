//! Lists of operations on one solver and one table, against a model that the reference values.
#![cfg_attr(fuzzing, no_main)]

use std::task::Poll;

use arbitrary::Arbitrary;
use plywise::{Player, balls, pool};
use plywise_fuzz::generate::SmallGame;
use plywise_reference::{self as reference, compare};

plywise_fuzz::target!(check);

#[derive(Arbitrary, Clone, Copy)]
enum Operation {
    /// A move of the game, or with `miss` one beside it.
    Play {
        which: u8,
        miss: bool,
    },
    Undo,
    Start {
        work: u8,
    },
    StartFill {
        work: u8,
    },
    /// Finishes the search, or with `other_game` tries to.
    Resume {
        other_game: bool,
    },
    ResumeFill {
        other_game: bool,
    },
    /// Gives the solver a game that does not fit.
    Overflow,
    /// Asks the table about this position.
    Query {
        skill: u8,
        roll: u32,
    },
}

#[derive(PartialEq)]
enum Task {
    Search,
    Fill,
}

/// What the solver is doing and what the table holds, each from a position of the history.
struct Model<P> {
    work: Option<(Task, P)>,
    solved_from: Option<P>,
}

impl<P: Copy> Model<P> {
    const IDLE: Self = Self {
        work: None,
        solved_from: None,
    };

    fn start(&mut self, task: Task, from: P, slice: Poll<()>) {
        if task == Task::Fill {
            self.solved_from = slice.is_ready().then_some(from);
        }
        self.work = Some((task, from));
    }

    /// The position of the work that a resume finishes, or one of the game's two refusals.
    fn resume<E>(
        &mut self,
        task: Task,
        other_game: bool,
        [not_started, game_changed]: [E; 2],
    ) -> Result<P, E> {
        let doing = self.work.as_ref().filter(|(doing, _)| *doing == task);
        let &(_, from) = doing.ok_or(not_started)?;
        if other_game {
            return Err(game_changed);
        }
        if task == Task::Fill {
            self.solved_from = Some(from);
        }
        self.work = None;
        Ok(from)
    }
}

fn check((game, operations): (SmallGame, [Operation; 16])) {
    match game {
        SmallGame::Pool(game) => play_pool(game.0, &operations),
        SmallGame::Balls(game) => play_balls(game.0, &operations),
    }
}

fn play_pool(mut start: reference::pool::Case, operations: &[Operation]) {
    use pool::Error::*;
    start.numbers.sort_unstable();
    let game = pool::Game::sorted(compare::pool::steps(&start), &start.numbers).unwrap();
    let other = pool::Game::sorted(game.steps(), &[7; 20]).unwrap();
    let (mut solver, mut table) = (pool::Solver::<28>::new(), pool::Table::<14>::new());
    let at = |position: pool::Position| reference::pool::Case {
        last: position.last(),
        ..start.clone()
    };

    let mut history =
        vec![pool::Position::new(start.last, [i64::MAX - 40, -5], Player::First).unwrap()];
    let mut model = Model::IDLE;
    for &operation in operations {
        let position = *history.last().unwrap();
        let (case, mover) = (at(position), (history.len() - 1) % 2);
        match operation {
            Operation::Play { which, miss } => {
                let legal: Vec<i64> = case.picks(case.last.into()).collect();
                let near = legal
                    .get(usize::from(which) % legal.len().max(1))
                    .map_or(case.last, |&pick| pick as i32);
                let pick = near.wrapping_add(i32::from(miss) * [-1, 1][usize::from(which / 128)]);
                let mut scores = position.scores();
                let ended = legal
                    .is_empty()
                    .then_some(scores[mover].cmp(&scores[1 - mover]) as i8);
                assert_eq!(
                    game.outcome(position).map(|outcome| outcome as i8),
                    ended,
                    "{case}"
                );
                let expected = match scores[mover].checked_add(pick.into()) {
                    _ if !legal.contains(&pick.into()) => Err(IllegalMove),
                    None => Err(ScoreOverflow),
                    Some(score) => {
                        scores[mover] = score;
                        pool::Position::new(pick, scores, [Player::Second, Player::First][mover])
                    }
                };
                assert_eq!(game.play(position, pick), expected, "pick {pick}: {case}");
                history.extend(expected);
            }
            Operation::Undo => history.truncate(1.max(history.len() - 1)),
            Operation::Start { work } => {
                let slice = solver.start(game, position).run((work % 8).into());
                model.start(Task::Search, position, slice);
            }
            Operation::StartFill { work } => {
                let slice = table
                    .start(&mut solver, game, position)
                    .run((work % 8).into());
                model.start(Task::Fill, position, slice);
            }
            Operation::Resume { other_game } => {
                let search = solver.resume(if other_game { other } else { game });
                let from = model.resume(Task::Search, other_game, [NotStarted, GameChanged]);
                assert_eq!(
                    search
                        .and_then(pool::Search::finish)
                        .map(compare::pool::plain),
                    from.map(|from| at(from).analysis())
                        .map(|all| (all.value, all.best)),
                    "{case}"
                );
            }
            Operation::ResumeFill { other_game } => {
                let fill = table.resume(&mut solver, if other_game { other } else { game });
                let from = model.resume(Task::Fill, other_game, [NotStarted, GameChanged]);
                assert_eq!(
                    fill.and_then(pool::Fill::finish).err(),
                    from.err(),
                    "{case}"
                );
            }
            Operation::Overflow => {
                let numbers: Vec<i32> = (100..200).collect();
                let large =
                    pool::Game::sorted(pool::Steps::new(90, 100).unwrap(), &numbers).unwrap();
                assert_eq!(
                    solver.solve(large, pool::Position::start()),
                    Err(WindowFull { needed: 29 })
                );
                model.work = None;
            }
            Operation::Query { skill, roll } => {
                let is_covered = model
                    .solved_from
                    .is_some_and(|from| from.last() <= case.last);
                let expected = is_covered.then(|| case.analysis()).ok_or(NotInTable);
                let chosen = table
                    .solution()
                    .and_then(|solution| solution.choose(position, skill, roll));
                assert_eq!(
                    chosen.map(|pick| pick.map(i64::from)),
                    expected.clone().map(|all| all.choice(skill.into(), roll)),
                    "{case}"
                );
                assert_eq!(
                    table
                        .solution()
                        .and_then(|solution| compare::pool::analysis(&solution, position)),
                    expected,
                    "{case}"
                );
            }
        }
    }
}

fn play_balls(start: reference::balls::Case, operations: &[Operation]) {
    use balls::Error::*;
    let game = compare::balls::game(&start);
    let longer = [start.takes.as_slice(), &[1000]].concat();
    let other = balls::Game::new(&longer, game.rule()).unwrap();
    let (mut solver, mut table) = (balls::Solver::<1000>::new(), balls::Table::<16_384>::new());
    let at = |state| reference::balls::Case {
        state,
        ..start.clone()
    };

    let mut history = vec![start.state];
    let mut model = Model::IDLE;
    for &operation in operations {
        let (case, turn) = (at(*history.last().unwrap()), history.len() % 2);
        let [mover, other_player] =
            [1 - turn, turn].map(|player| [Player::First, Player::Second][player]);
        let position = compare::balls::position(case.state, mover);
        match operation {
            Operation::Play { which, miss } => {
                let take = case.takes[usize::from(which) % case.takes.len()] - u16::from(miss);
                let legal: Vec<i64> = case.fitting(case.state.pile).collect();
                let ended = legal
                    .is_empty()
                    .then(|| case.rule.result(case.state.mine, case.state.theirs));
                assert_eq!(
                    game.outcome(position).map(|outcome| outcome as i64),
                    ended,
                    "{case}"
                );
                let next = legal
                    .contains(&take.into())
                    .then(|| case.state.after(take.into()));
                let expected = next.map(|state| compare::balls::position(state, other_player));
                assert_eq!(
                    game.play(position, take),
                    expected.ok_or(IllegalMove),
                    "take {take}: {case}"
                );
                history.extend(next);
            }
            Operation::Undo => history.truncate(1.max(history.len() - 1)),
            Operation::Start { work } => {
                let slice = solver
                    .start(game, position, balls::DEFAULT_BUDGET)
                    .run(work.into());
                model.start(Task::Search, case.state, slice);
            }
            Operation::StartFill { work } => {
                let slice = table.start(&mut solver, game, position).run(work.into());
                model.start(Task::Fill, case.state, slice);
            }
            Operation::Resume { other_game } => {
                let search = solver.resume(if other_game { other } else { game });
                let from = model.resume(Task::Search, other_game, [NotStarted, GameChanged]);
                assert_eq!(
                    search
                        .and_then(balls::Search::finish)
                        .map(compare::balls::plain),
                    from.map(|from| at(from).analysis())
                        .map(|all| (all.value, all.best)),
                    "{case}"
                );
            }
            Operation::ResumeFill { other_game } => {
                let fill = table.resume(&mut solver, if other_game { other } else { game });
                let from = model.resume(Task::Fill, other_game, [NotStarted, GameChanged]);
                assert_eq!(
                    fill.and_then(balls::Fill::finish).err(),
                    from.err(),
                    "{case}"
                );
            }
            Operation::Overflow => {
                let large = balls::Game::new(&[2, 1001], balls::Rule::Last).unwrap();
                assert_eq!(
                    solver.solve(large, position, 100),
                    Err(WindowFull { needed: 1001 })
                );
                model.work = None;
            }
            Operation::Query { skill, roll } => {
                let solution = table.solution(game);
                let has_period = solution.is_ok_and(|solution| solution.pattern().is_some());
                let is_covered = model
                    .solved_from
                    .is_some_and(|from| has_period || from.pile >= case.state.pile);
                let expected = is_covered.then(|| case.analysis()).ok_or(NotInTable);
                let chosen = solution.and_then(|solution| solution.choose(position, skill, roll));
                assert_eq!(
                    chosen.map(|take| take.map(i64::from)),
                    expected.clone().map(|all| all.choice(skill.into(), roll)),
                    "{case}"
                );
                assert_eq!(
                    solution.and_then(|solution| compare::balls::analysis(&solution, position)),
                    expected,
                    "{case}"
                );
            }
        }
    }
}
