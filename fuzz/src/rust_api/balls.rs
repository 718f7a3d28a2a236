//! The ball game's API, and what its docs promise.

use std::{collections::BTreeSet, fmt};

use plywise::{
    Player,
    balls::{self, Game, Pattern, Position, Rule, Solution, baking::Plan, internal},
};
use plywise_reference::{Analysis, balls::State, compare};

use super::capacities::{BallsSolver, BallsTable, balls_solver, balls_table};
use super::{
    Answer, Capacities, Claim, GAMES, Goal, Reply, Slice, Sliced, Verdict, World, queried, sliced,
};
use crate::{oracle::BallsOracle, reached::noted};

pub struct Balls {
    games: [BallsOracle; GAMES],
    solvers: [BallsSolver; 2],
    tables: [BallsTable; 2],
    capacities: Capacities,
}

impl Balls {
    pub fn new(games: [BallsOracle; GAMES], capacities: Capacities) -> Self {
        Self {
            games,
            solvers: capacities.solvers.map(BallsSolver::new),
            tables: capacities.tables.map(BallsTable::new),
            capacities,
        }
    }

    /// What `plywise export` asks, about a few piles in turn.
    fn check_export(&self, solution: Solution<'_>, position: Position, oracle: &BallsOracle) {
        let top = position.pile().min(300);
        let eases = &mut vec![Default::default(); top as usize + 1];
        let held = [[false, false], [true, true], [false, true], [true, false]];
        let rows = (0..).zip(internal::every_strongest(solution, held, eases));
        let last_few = rows.skip(top.saturating_sub(5) as usize);
        for ((pile, takes), way) in last_few.zip(position.pile() as usize % 4..) {
            let are_odd = held[way % 4];
            let [mine, theirs] = are_odd.map(u64::from);
            let expected = oracle.analysis(State { pile, mine, theirs });
            let take = Some(i64::from(takes[way % 4])).filter(|&take| take > 0);
            let value = internal::value(&solution, pile as u32, are_odd) as i64;
            assert_eq!(
                (value, take),
                (expected.value, expected.strongest),
                "pile {pile}: {self:?}"
            );
        }
        let period = solution.proved_period();
        assert_eq!(period.is_some(), solution.pattern().is_some());
        if let Some((start, length)) = period.filter(|_| oracle.repeats()) {
            let recurs = |pile| oracle.opening(pile) == oracle.opening(pile + u64::from(length));
            let may_be_odd = matches!(oracle.game().rule(), Rule::Last | Rule::Misere);
            let is_period =
                u64::from(length) % oracle.least_period() == 0 && (may_be_odd || length % 2 == 0);
            assert!(
                is_period && (u64::from(start)..).take(99).all(recurs),
                "{self:?}"
            );
        }
    }

    fn check_pattern(&self, pattern: Pattern<'_>, oracle: &BallsOracle) {
        let opening = |pile| oracle.opening(pile);
        let (start, period) = (u64::from(pattern.preperiod()), u64::from(pattern.period()));
        let results = pattern
            .prefix()
            .chain(pattern.cycle())
            .chain(pattern.cycle());
        let is_right = results
            .map(|result| result as i64)
            .eq((0..start + 2 * period).map(opening));
        let recurs = |pile, distance| opening(pile) == opening(pile + distance);
        let is_period = |distance| (start..start + period).all(|pile| recurs(pile, distance));
        let mut divisors = (1..period).filter(|divisor| period % divisor == 0);
        let is_shortest = !divisors.any(is_period) && (start == 0 || !recurs(start - 1, period));
        assert!(is_right && is_shortest, "{pattern:?}: {self:?}");
    }
}

impl fmt::Debug for Balls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.games
            .iter()
            .try_for_each(|game| writeln!(f, "{}", game.case))?;
        write!(f, "{:?}", self.capacities)
    }
}

fn state(position: Position) -> State {
    let held = |player: Player| position.held()[player as usize];
    State {
        pile: position.pile(),
        mine: held(position.turn()),
        theirs: held(position.turn().opponent()),
    }
}

/// `room` is a search's budget or a table's rows, and `spent` the error for the end of it.
fn verdict(oracle: &BallsOracle, pile: u64, window: usize, room: u64, spent: String) -> Verdict {
    let (smallest, largest) = (oracle.smallest_take(), oracle.largest_take());
    let reach = pile.min(room);
    let mut verdict = Verdict {
        may_answer: largest <= window as u64,
        refusals: Vec::new(),
        // A period costs a search half as many again, and the ended games are free.
        work: reach.min(smallest)..=reach.max(smallest) * 3 / 2,
    };
    if !verdict.may_answer {
        verdict
            .refusals
            .push(format!("WindowFull {{ needed: {largest} }}"));
    } else if pile > room && !oracle.period_shows_within(room) {
        verdict.refusals.push(spent);
    }
    verdict
}

impl World for Balls {
    type Position = Position;
    const IS_BALLS: bool = true;

    fn position(&self, game: usize, choice: u8) -> Position {
        let State { pile, mine, theirs } = self.games[game].case.state;
        let less = u64::from(choice / 16);
        let pile = [
            pile,
            pile.saturating_sub(less),
            pile / (less + 1),
            pile.min(5 * less),
        ][usize::from(choice % 4)];
        let mine = mine.saturating_sub(u64::from(choice / 8 % 2));
        let turn = [Player::First, Player::Second][usize::from(choice / 4 % 2)];
        compare::balls::position(State { pile, mine, theirs }, turn)
    }

    fn are_same(&self, game: usize, other: usize) -> bool {
        let key = |game: usize| {
            let case = &self.games[game].case;
            (BTreeSet::from_iter(&case.takes), case.rule as u8)
        };
        key(game) == key(other)
    }

    fn analysis(&self, game: usize, position: Position) -> Analysis {
        self.games[game].analysis(state(position))
    }

    fn verdict(&self, goal: Goal<Position>, solver: usize, table: Option<usize>) -> Verdict {
        let (oracle, pile) = (&self.games[goal.game], goal.position.pile());
        let window = self.solvers[solver].capacity();
        let Some(rows) = table.map(|table| self.tables[table].capacity() as u64) else {
            return verdict(
                oracle,
                pile,
                window,
                goal.budget.into(),
                "BudgetSpent".to_owned(),
            );
        };
        let mut verdict = verdict(
            oracle,
            pile,
            window,
            rows,
            format!("TableFull {{ needed: {} }}", rows + 1),
        );
        verdict.work = pile.min(rows).min(oracle.least_period())..=pile.min(rows);
        verdict
    }

    fn covers(&self, goal: Goal<Position>, table: usize, position: Position) -> Claim {
        let (oracle, solved) = (&self.games[goal.game], goal.position.pile());
        let rows = solved.min(self.tables[table].capacity() as u64);
        if position.pile() <= solved || solved > rows || oracle.period_shows_within(rows) {
            Claim::Yes
        } else if rows < oracle.least_period() {
            Claim::No
        } else {
            Claim::Maybe
        }
    }

    fn solve(&mut self, solver: usize, goal: Goal<Position>) -> Reply<Answer> {
        let game = self.games[goal.game].game();
        let answer = balls_solver!(&mut self.solvers[solver], |solver| solver.solve(
            game,
            goal.position,
            goal.budget
        ));
        noted("balls::Solver::solve", answer).map(compare::balls::plain)
    }

    fn start(&mut self, solver: usize, goal: Goal<Position>, slice: Slice) -> Sliced<Answer> {
        let game = self.games[goal.game].game();
        let search = balls_solver!(&mut self.solvers[solver], |solver| solver.start(
            game,
            goal.position,
            goal.budget
        ));
        sliced!(
            search,
            slice,
            "balls::Search::finish",
            compare::balls::plain
        )
    }

    fn resume(&mut self, solver: usize, game: usize, slice: Slice) -> Reply<Sliced<Answer>> {
        let game = self.games[game].game();
        let search = balls_solver!(&mut self.solvers[solver], |solver| solver.resume(game));
        let search = noted("balls::Solver::resume", search)?;
        Ok(sliced!(
            search,
            slice,
            "balls::Search::finish",
            compare::balls::plain
        ))
    }

    fn fill(&mut self, table: usize, solver: usize, goal: Goal<Position>) -> Reply<()> {
        let game = self.games[goal.game].game();
        let solution = balls_table!(&mut self.tables[table], |table| {
            balls_solver!(&mut self.solvers[solver], |solver| table.solve(
                solver,
                game,
                goal.position
            ))
        });
        noted("balls::Table::solve", solution).map(drop)
    }

    fn start_fill(
        &mut self,
        table: usize,
        solver: usize,
        goal: Goal<Position>,
        slice: Slice,
    ) -> Sliced<()> {
        let game = self.games[goal.game].game();
        let fill = balls_table!(&mut self.tables[table], |table| {
            balls_solver!(&mut self.solvers[solver], |solver| table.start(
                solver,
                game,
                goal.position
            ))
        });
        sliced!(fill, slice, "balls::Fill::finish", drop)
    }

    fn resume_fill(
        &mut self,
        table: usize,
        solver: usize,
        game: usize,
        slice: Slice,
    ) -> Reply<Sliced<()>> {
        let game = self.games[game].game();
        let fill = balls_table!(&mut self.tables[table], |table| {
            balls_solver!(&mut self.solvers[solver], |solver| table
                .resume(solver, game))
        });
        Ok(sliced!(
            noted("balls::Table::resume", fill)?,
            slice,
            "balls::Fill::finish",
            drop
        ))
    }

    fn query(
        &self,
        table: usize,
        game: usize,
        position: Position,
        skill: u8,
        roll: u32,
    ) -> Reply<Reply<(Analysis, Option<i64>)>> {
        let oracle = &self.games[game];
        let solution = balls_table!(&self.tables[table], |table| table.solution(oracle.game()));
        let solution = noted("balls::Table::solution", solution)?;
        // Only a period reaches every pile.
        let pattern = solution.pattern();
        assert_eq!(
            pattern.is_some(),
            solution.answer(Position::start(u64::MAX)).is_ok()
        );
        if let Some(pattern) = pattern.filter(|_| oracle.repeats()) {
            self.check_pattern(pattern, oracle);
        }
        Ok(queried!(balls, solution, position, skill, roll))
    }

    fn check_own_way(&mut self, solver: usize, goal: Goal<Position>, choice: u32) {
        let (oracle, pile) = (&self.games[goal.game], goal.position.pile());
        // The goal's pile comes twice. The others are near it, near half of it, or small.
        let mut piles = [pile; 48];
        for (other, index) in piles.iter_mut().skip(2).zip(0..) {
            let some = u64::from(choice.rotate_left(index) as u8);
            let near = pile.saturating_sub(some);
            *other = [near, near / 2, some.min(pile)][index as usize % 3];
        }
        piles.rotate_left(choice as usize % 48);
        let values = balls_solver!(&mut self.solvers[solver], |solver| solver.values(
            oracle.game(),
            piles,
            goal.budget
        ));
        let values = noted("balls::Solver::values", values);
        let largest = |parity| piles.into_iter().filter(|pile| pile % 2 == parity).max();
        let solves = [0, 1].into_iter().filter_map(largest).all(|pile| {
            let position = Position::start(pile);
            balls_solver!(&mut self.solvers[solver], |solver| solver
                .solve(oracle.game(), position, goal.budget)
                .is_ok())
        });
        assert_eq!(values.is_ok(), solves, "{piles:?}: {self:?}");
        if let Some(values) = self.verdict(goal, solver, None).check(values, self) {
            let expected = piles.map(|pile| oracle.opening(pile));
            assert_eq!(
                values.map(|value| value as i64),
                expected,
                "{piles:?}: {self:?}"
            );
        }
    }

    fn check_without_objects(&self, goal: Goal<Position>, roll: u32) {
        let (oracle, pile) = (&self.games[goal.game], goal.position.pile());
        let (takes, rule) = (&oracle.case.takes, oracle.game().rule());
        let answer = noted("balls::solve", balls::solve(takes, rule, pile));
        let verdict = verdict(oracle, pile, 99, 1 << 24, "BudgetSpent".to_owned());
        if let Some(answer) = verdict.check(answer, self) {
            let expected = oracle.analysis(state(Position::start(pile)));
            assert_eq!(
                compare::balls::plain(answer),
                (expected.value, expected.best),
                "{self:?}"
            );
        }

        // Baking has room for 65,536 piles.
        let mut goal = goal;
        if pile > 65_536 && !oracle.period_shows_within(65_536) {
            goal.position = Position::start(65_536 - u64::from(roll % 2));
        }
        let pile = goal.position.pile();
        let largest_pile = if oracle.period_shows_within(65_536) {
            u64::MAX
        } else {
            pile
        };
        let mut plan = Box::new(Plan::start(takes, rule, largest_pile));
        for _ in 0..16 {
            *plan = plan.next_stage();
        }
        let baked = queried!(balls, plan.solution(plan.rows()), goal.position, 50, roll);
        let expected = self.analysis(goal.game, goal.position);
        self.check_export(plan.solution(plan.rows()), goal.position, oracle);
        assert_eq!(
            baked,
            Ok((expected.clone(), expected.choice(50, roll))),
            "{self:?}"
        );
    }

    fn check_rules(&self, Goal { game, position, .. }: Goal<Position>, choice: u32) {
        let (case, game, at) = (
            &self.games[game].case,
            self.games[game].game(),
            state(position),
        );
        let [which, miss, name, _] = choice.to_le_bytes().map(usize::from);
        let legal = BTreeSet::from_iter(case.fitting(at.pile).map(|take| take as u16));
        assert!(game.moves(position).eq(legal.iter().copied()), "{self:?}");
        assert!(
            game.takes().eq(BTreeSet::from_iter(case.takes.clone())),
            "{self:?}"
        );
        let ended = legal
            .is_empty()
            .then(|| case.rule.result(at.mine, at.theirs));
        assert_eq!(
            game.outcome(position).map(|outcome| outcome as i64),
            ended,
            "{self:?}"
        );

        let take = case.takes[which % case.takes.len()] - miss as u16 % 2;
        let after = || compare::balls::position(at.after(take.into()), position.turn().opponent());
        let expected = legal
            .contains(&take)
            .then(after)
            .ok_or("IllegalMove".to_owned());
        assert_eq!(
            noted("balls::Game::play", game.play(position, take)),
            expected,
            "take {take}: {self:?}"
        );

        let takes = &[2, which as u16 % 2, 1][..miss % 4];
        let is_valid = !takes.is_empty() && !takes.contains(&0);
        assert_eq!(
            noted("balls::Game::new", Game::new(takes, game.rule())).is_ok(),
            is_valid
        );
        assert_eq!(
            noted("balls::solve", balls::solve(takes, game.rule(), 5)).is_ok(),
            is_valid
        );
        let made = Position::new(
            u64::MAX - 2,
            [which as u64 % 3, miss as u64 % 3],
            Player::First,
        );
        assert_eq!(
            noted("balls::Position::new", made).is_ok(),
            which % 3 + miss % 3 <= 2
        );
        let text = ["odd", "even", "last", "misere", "Odd"][name % 5];
        let rule = noted("balls::Rule::from_str", text.parse::<Rule>()).ok();
        assert_eq!(
            rule,
            [Rule::Odd, Rule::Even, Rule::Last, Rule::Misere]
                .get(name % 5)
                .copied()
        );
        assert!(rule.is_none_or(|rule| rule.to_string() == text));
    }
}
