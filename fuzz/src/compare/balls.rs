//! One ball position, through every way of solving.

use std::{
    any::type_name,
    collections::BTreeSet,
    fmt::{Debug, Display},
};

use plywise::{
    Outcome, Player,
    balls::{
        self, Answer, DEFAULT_BUDGET, Error, Game, Position, Solution, Solver, Table, baking::Plan,
    },
};
use plywise_reference::{
    self as reference, Analysis, LINE_LIMIT,
    balls::{Case, Rule, State},
};

use super::{Way, count_slices, queries, rolls};
use crate::report::{agree, reply};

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

/// What `bake!` does, at run time.
pub fn baked(takes: &[u16], rule: balls::Rule, largest_pile: u64) -> Box<Plan<'_>> {
    let mut plan = Box::new(Plan::start(takes, rule, largest_pile));
    for _ in 0..16 {
        *plan = plan.next_stage();
    }
    plan
}

pub fn plain(answer: Answer) -> reference::Answer {
    let (value, best) = (answer.value as i64, answer.best.map(i64::from));
    reference::Answer { value, best }
}

/// Every query. They must all answer, or all refuse alike.
pub fn analysis(solution: &Solution<'_>, at: Position) -> Result<Analysis, Error> {
    let (answer, moves, line) = (solution.answer(at), solution.moves(at), solution.line(at));
    let strongest = solution.choose(at, 100, 0);
    let refusals = [
        moves.as_ref().err(),
        line.as_ref().err(),
        strongest.as_ref().err(),
    ];
    assert_eq!(
        refusals,
        [answer.as_ref().err(); 3],
        "moves, line and choose, beside answer"
    );
    let reference::Answer { value, best } = plain(answer?);
    Ok(Analysis {
        value,
        best,
        strongest: strongest?.map(i64::from),
        moves: moves?
            .map(|legal| (legal.take.into(), legal.value as i64))
            .collect(),
        line: line?.take(LINE_LIMIT).map(i64::from).collect(),
    })
}

/// Compares every way with `expected`. The takes are at most 1,000, and `ROWS` reach the pile or
/// prove a period.
pub fn check<const ROWS: usize>(case: &Case, expected: &Analysis, slice: u32) {
    let trial = Trial::new(case, expected, slice);
    trial.whole_and_sliced::<ROWS>();
    trial.budgets();
    trial.tight::<1>();
    trial.tight::<3>();
    trial.tight::<8>();
    trial.tight::<99>();
    trial.rules(slice);
    trial.without_objects(case.state.pile);
}

pub struct Trial<'a> {
    case: &'a Case,
    expected: &'a Analysis,
    /// The work in a slice. It also picks the player to move.
    slice: u32,
    game: Game<'a>,
    position: Position,
}

impl<'a> Trial<'a> {
    pub fn new(case: &'a Case, expected: &'a Analysis, slice: u32) -> Self {
        let turn = [Player::First, Player::Second][slice as usize % 2];
        Self {
            case,
            expected,
            slice,
            game: game(case),
            position: position(case.state, turn),
        }
    }

    /// The one-call solve, and baking up to a pile. Gives what was baked.
    pub fn without_objects(&self, largest_pile: u64) -> Box<Plan<'a>> {
        let (takes, rule) = (&self.case.takes, self.game.rule());
        if self.plays_as_an_opening() {
            let answer = balls::solve(takes, rule, self.position.pile());
            self.answer_within(Way(["balls::solve"]), answer, 99);
        }
        let plan = baked(takes, rule, largest_pile);
        self.solution(Way(["balls::bake!"]), Ok(plan.solution(plan.rows())));
        plan
    }

    /// The legal takes, the best line to its end, and a take at or just below one of the game's.
    pub fn rules(&self, choice: u32) {
        let &Self {
            case,
            expected,
            game,
            ..
        } = self;
        let distinct = BTreeSet::from_iter(case.takes.iter().copied());
        self.agree(
            Way(["Game::takes"]),
            game.takes().collect(),
            Vec::from_iter(distinct),
        );
        let legal: Vec<u16> = expected
            .moves
            .iter()
            .map(|&(take, _)| take as u16)
            .collect();
        self.agree(
            Way(["Game::moves"]),
            &game.moves(self.position).collect(),
            &legal,
        );

        let way = Way(["playing the best line"]);
        let (mut at, mut value) = (self.position, expected.value);
        for &take in &expected.line {
            let next = game.play(at, take as u16);
            self.agree(way, (game.outcome(at), next.err()), (None, None));
            (at, value) = (next.unwrap(), -value);
        }
        if expected.line.len() < LINE_LIMIT {
            self.agree(
                way,
                game.outcome(at).map(|outcome| outcome as i64),
                Some(value),
            );
        }

        let [miss, which] = [choice, choice / 2].map(|part| part as usize);
        let take = case.takes[which % case.takes.len()] - miss as u16 % 2;
        let after = || {
            position(
                case.state.after(take.into()),
                self.position.turn().opponent(),
            )
        };
        let after = legal
            .contains(&take)
            .then(after)
            .ok_or("IllegalMove".to_owned());
        let played = reply(game.play(self.position, take));
        self.agree(Way(["Game::play"]), (take, played), (take, after));
    }

    fn plays_as_an_opening(&self) -> bool {
        self.position.held().iter().all(|held| held % 2 == 0)
    }

    fn whole_and_sliced<const ROWS: usize>(&self) {
        let &Self {
            game,
            position,
            slice,
            ..
        } = self;
        let (mut solver, mut table) = (Solver::<1000>::new(), Table::<ROWS>::new());
        self.answer(
            Way(["Solver::solve"]),
            solver.solve(game, position, ROWS as u32),
        );
        self.solution(Way(["Table::solve"]), table.solve(game, position));

        let mut search = solver.start(game, position, ROWS as u32);
        count_slices(|| search.run(slice));
        self.answer(Way(["a search in slices"]), search.finish());
        let mut fill = table.start(game, position);
        count_slices(|| fill.run(slice));
        self.solution(Way(["a table in slices"]), fill.finish());

        _ = solver.start(game, position, ROWS as u32);
        count_slices(|| solver.resume(game).unwrap().run(slice));
        self.answer(
            Way(["Solver::resume"]),
            solver.resume(game).unwrap().finish(),
        );
        _ = table.start(game, position);
        count_slices(|| table.fill(game, position).run(slice));
        self.solution(Way(["Table::fill"]), table.solution(game));

        let values = solver.values(game, [position.pile()], ROWS as u32);
        self.opening(Way(["Solver::values"]), values);
    }

    /// A pile within the budget is answered, and one past it is answered rightly or not at all.
    fn budgets(&self) {
        let pile = self.position.pile();
        let exact = pile.min(2000) as u32;
        for budget in [exact, exact.saturating_sub(1), self.slice] {
            let (mut solver, given) = (Solver::<1000>::new(), format!("a budget of {budget}"));
            match solver.solve(self.game, self.position, budget) {
                Err(Error::BudgetSpent) if pile > budget.into() => {}
                answer => self.answer(Way(["Solver::solve", &given]), answer),
            }
            match solver.values(self.game, [pile], budget) {
                Err(Error::BudgetSpent) if pile > budget.into() => {}
                values => self.opening(Way(["Solver::values", &given]), values),
            }
        }
    }

    /// Buffers that are exactly full, or too small.
    fn tight<const FEW: usize>(&self) {
        let &Self { game, position, .. } = self;
        let (mut solver, memory) = (Solver::<FEW>::new(), type_name::<Solver<FEW>>());
        let answer = solver.solve(game, position, DEFAULT_BUDGET);
        self.answer_within(Way([memory, "solve"]), answer, FEW);
        if let Err(full) = answer {
            let values = solver.values(game, [position.pile()], DEFAULT_BUDGET);
            self.agree(Way([memory, "values"]), values, Err(full));
        }

        let way = Way([type_name::<Table<FEW>>(), "solve"]);
        match Table::<FEW>::new().solve(game, position) {
            Err(error) if position.pile() > FEW as u64 => {
                self.agree(way, error, Error::TableFull { needed: FEW + 1 });
            }
            solution => self.solution(way, solution),
        }
    }

    #[track_caller]
    fn agree<T: Debug + PartialEq>(&self, way: impl Display + Copy, engine: T, reference: T) {
        agree(way, engine, reference, self.case);
    }

    #[track_caller]
    fn answer(&self, way: impl Display + Copy, answer: Result<Answer, Error>) {
        self.agree(way, answer.map(plain), Ok(self.expected.answer()));
    }

    /// The answer, or the refusal of a window of this size.
    #[track_caller]
    fn answer_within(
        &self,
        way: impl Display + Copy,
        answer: Result<Answer, Error>,
        window: usize,
    ) {
        match usize::from(*self.case.takes.iter().max().unwrap()) {
            needed if needed > window => self.agree(way, answer, Err(Error::WindowFull { needed })),
            _ => self.answer(way, answer),
        }
    }

    #[track_caller]
    fn opening(&self, way: impl Display + Copy, values: Result<[Outcome; 1], Error>) {
        if self.plays_as_an_opening() {
            self.agree(
                way,
                values.map(|[value]| value as i64),
                Ok(self.expected.value),
            );
        }
    }

    #[track_caller]
    fn solution(&self, way: impl Display + Copy, solution: Result<Solution<'_>, Error>) {
        let found = solution.and_then(|solution| analysis(&solution, self.position));
        queries(&way, reply(found), self.expected, self.case);
        let choose = |skill, roll| {
            solution
                .ok()?
                .choose(self.position, skill, roll)
                .ok()?
                .map(i64::from)
        };
        rolls(&way, choose, self.expected, self.case);
    }
}
