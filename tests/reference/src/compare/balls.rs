//! One ball position, through every way of solving.

use std::{collections::BTreeSet, fmt};

use plywise::{
    Outcome, Player,
    balls::{
        self, Answer, DEFAULT_BUDGET, Error, Game, Position, Solution, Solver, Table, baking::Plan,
    },
};

use super::{ROLLS, commas, count_slices};
use crate::{
    Analysis, LINE_LIMIT,
    balls::{Case, Rule, State},
};

/// The command that shows this case.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State { pile, mine, theirs } = self.state;
        let (takes, rule) = (
            commas(&self.takes),
            format!("{:?}", self.rule).to_lowercase(),
        );
        write!(
            f,
            "plywise analyze balls --takes {takes} --rule {rule} --pile {pile} --held {mine},{theirs}"
        )
    }
}

pub fn game(case: &Case) -> Game<'_> {
    let rule = match case.rule {
        Rule::Odd => balls::Rule::Odd,
        Rule::Even => balls::Rule::Even,
        Rule::Last => balls::Rule::Last,
        Rule::Misere => balls::Rule::Misere,
    };
    Game::new(&case.takes, rule).unwrap()
}

pub fn position(State { pile, mine, theirs }: State, turn: Player) -> Position {
    let held = if turn == Player::First {
        [mine, theirs]
    } else {
        [theirs, mine]
    };
    Position::new(pile, held, turn).unwrap()
}

pub fn plain(answer: Answer) -> (i64, Option<i64>) {
    (answer.value as i64, answer.best.map(i64::from))
}

pub fn analysis(solution: &Solution<'_>, position: Position) -> Result<Analysis, Error> {
    let (value, best) = plain(solution.answer(position)?);
    let moves = solution
        .moves(position)?
        .map(|legal| (legal.take.into(), legal.value as i64));
    let line = solution.line(position)?.take(LINE_LIMIT).map(i64::from);
    Ok(Analysis {
        value,
        best,
        strongest: solution.choose(position, 100, 0)?.map(i64::from),
        moves: moves.collect(),
        line: line.collect(),
    })
}

/// Compares every way with `expected`. The takes are at most 1,000, and `ROWS` reach the pile or
/// prove a period.
pub fn check<const ROWS: usize>(case: &Case, expected: &Analysis, slice: u32) {
    let turn = [Player::First, Player::Second][slice as usize % 2];
    let trial = Trial {
        case,
        expected,
        game: game(case),
        position: position(case.state, turn),
    };
    trial.whole_and_sliced::<ROWS>(slice);
    trial.budgets(slice);
    trial.tight::<1>();
    trial.tight::<3>();
    trial.tight::<8>();
    trial.tight::<99>();
    trial.play_out();
    if trial.position.held() == [0, 0] && case.takes.iter().all(|&take| take <= 99) {
        trial.answer(balls::solve(
            &case.takes,
            trial.game.rule(),
            case.state.pile,
        ));
    }
    if case.state.pile <= ROWS as u64 {
        let plan = Plan::new(&case.takes, trial.game.rule(), case.state.pile);
        trial.solution(Ok(plan.solution(plan.rows())));
    }
}

struct Trial<'a> {
    case: &'a Case,
    expected: &'a Analysis,
    game: Game<'a>,
    position: Position,
}

impl Trial<'_> {
    fn answer(&self, answer: Result<Answer, Error>) {
        let Self { case, expected, .. } = self;
        assert_eq!(
            answer.map(plain),
            Ok((expected.value, expected.best)),
            "{case}"
        );
    }

    fn opening(&self, values: Result<[Outcome; 1], Error>) {
        let value = values.map(|[value]| value as i64);
        assert_eq!(value, Ok(self.expected.value), "{}", self.case);
    }

    fn solution(&self, solution: Result<Solution<'_>, Error>) {
        let found = solution.and_then(|solution| analysis(&solution, self.position));
        assert_eq!(found.as_ref(), Ok(self.expected), "{}", self.case);
        for (skill, roll) in ROLLS {
            let chosen = solution.and_then(|solution| solution.choose(self.position, skill, roll));
            let expected = self.expected.choice(skill.into(), roll);
            assert_eq!(
                chosen.map(|chosen| chosen.map(i64::from)),
                Ok(expected),
                "roll {roll}: {}",
                self.case
            );
        }
    }

    fn whole_and_sliced<const ROWS: usize>(&self, slice: u32) {
        let &Self { game, position, .. } = self;
        let (mut solver, mut table) = (Solver::<1000>::new(), Table::<ROWS>::new());
        self.answer(solver.solve(game, position, ROWS as u32));
        self.solution(table.solve(&mut solver, game, position));

        let mut search = solver.start(game, position, ROWS as u32);
        count_slices(|| search.run(slice));
        self.answer(search.finish());
        let mut fill = table.start(&mut solver, game, position);
        count_slices(|| fill.run(slice));
        self.solution(fill.finish());

        _ = solver.start(game, position, ROWS as u32);
        count_slices(|| solver.resume(game).unwrap().run(slice));
        self.answer(solver.resume(game).unwrap().finish());
        _ = table.start(&mut solver, game, position);
        count_slices(|| table.resume(&mut solver, game).unwrap().run(slice));
        self.solution(table.solution(game));

        if position.held().iter().all(|held| held % 2 == 0) {
            self.opening(solver.values(game, [position.pile()], ROWS as u32));
        }
    }

    /// A pile within the budget is answered, and one past it is answered rightly or not at all.
    fn budgets(&self, slice: u32) {
        let pile = self.position.pile();
        let exact = pile.min(2000) as u32;
        for budget in [exact, exact.saturating_sub(1), slice] {
            let mut solver = Solver::<1000>::new();
            match solver.solve(self.game, self.position, budget) {
                Err(Error::BudgetSpent) if pile > budget.into() => {}
                answer => self.answer(answer),
            }
            if self.position.held().iter().all(|held| held % 2 == 0) {
                match solver.values(self.game, [pile], budget) {
                    Err(Error::BudgetSpent) if pile > budget.into() => {}
                    values => self.opening(values),
                }
            }
        }
    }

    /// Buffers that are exactly full, or too small.
    fn tight<const FEW: usize>(&self) {
        let &Self {
            case,
            game,
            position,
            ..
        } = self;
        let needed = usize::from(*case.takes.iter().max().unwrap());
        let mut solver = Solver::<FEW>::new();
        if needed > FEW {
            let full = Some(Error::WindowFull { needed });
            assert_eq!(
                solver.solve(game, position, DEFAULT_BUDGET).err(),
                full,
                "{case}"
            );
            assert_eq!(
                solver.values(game, [position.pile()], DEFAULT_BUDGET).err(),
                full,
                "{case}"
            );
            assert_eq!(
                Table::<FEW>::new().solve(&mut solver, game, position).err(),
                full,
                "{case}"
            );
        } else {
            self.answer(solver.solve(game, position, DEFAULT_BUDGET));
        }
        match Table::<FEW>::new().solve(&mut Solver::<1000>::new(), game, position) {
            Err(error) if position.pile() > FEW as u64 => {
                assert_eq!(error, Error::TableFull { needed: FEW + 1 }, "{case}");
            }
            solution => self.solution(solution),
        }
    }

    fn play_out(&self) {
        let &Self {
            case,
            expected,
            game,
            mut position,
        } = self;
        assert!(
            game.takes().eq(BTreeSet::from_iter(case.takes.clone())),
            "{case}"
        );
        let legal = expected.moves.iter().map(|&(take, _)| take as u16);
        assert!(game.moves(position).eq(legal), "{case}");
        let mut value = expected.value;
        for &take in &expected.line {
            assert_eq!(game.outcome(position), None, "{case}");
            position = game
                .play(position, take as u16)
                .unwrap_or_else(|error| panic!("{error}: {case}"));
            value = -value;
        }
        if expected.line.len() < LINE_LIMIT {
            assert_eq!(
                game.outcome(position).map(|outcome| outcome as i64),
                Some(value),
                "{case}"
            );
        }
    }
}
