//! The ball game's API, and what its docs promise.

use std::{collections::BTreeSet, fmt::Display};

use plywise::{
    Player,
    balls::{self, Game, Pattern, Position, Rule, Solution, for_command},
};
use plywise_reference::{
    Analysis, Answer,
    balls::{Case, State},
};

use super::capacities::{BallsSolver, BallsTable, balls_solver, balls_table};
use super::{Capacities, Goal, Nudge, Slice, Sliced, Verdict, Worker, World, sliced};
use crate::{
    compare::{self, balls::Trial},
    generate::games::GAMES,
    oracle::BallsOracle,
    report::{Reply, agree, mismatch, reply},
    tally::Cost,
};

pub struct Balls {
    games: [BallsOracle; GAMES],
    capacities: Capacities,
    solver: BallsSolver,
    table: BallsTable,
}

impl Balls {
    pub fn new(games: [BallsOracle; GAMES], capacities: Capacities) -> Self {
        Self {
            games,
            capacities,
            solver: BallsSolver::new(capacities.solver),
            table: BallsTable::new(capacities.table),
        }
    }
}

/// What `plywise export` asks, about a few piles in turn.
fn check_strongest(solution: Solution<'_>, position: Position, oracle: &BallsOracle) {
    let top = position.pile().min(300);
    let eases = &mut vec![Default::default(); top as usize + 1];
    let held = [[false, false], [true, true], [false, true], [true, false]];
    let rows = (0..).zip(for_command::every_strongest(solution, held, eases));
    let last_few = rows.skip(top.saturating_sub(5) as usize);
    for ((pile, takes), way) in last_few.zip(position.pile() as usize % 4..) {
        let are_odd = held[way % 4];
        let [mine, theirs] = are_odd.map(u64::from);
        let state = State { pile, mine, theirs };
        let expected = oracle.analysis(state);
        let take = Some(i64::from(takes[way % 4])).filter(|&take| take > 0);
        let value = for_command::value(&solution, pile as u32, are_odd) as i64;
        let right = (expected.value, expected.strongest);
        agree(
            "export's value and strongest take",
            (value, take),
            right,
            &at(oracle, state),
        );
    }
}

fn check_proved_period(solution: Solution<'_>, oracle: &BallsOracle) {
    let period = for_command::period(&solution);
    assert_eq!(period.is_some(), solution.pattern().is_some());
    if let Some((start, length)) = period.filter(|_| oracle.repeats()) {
        let recurs = |pile| oracle.opening(pile) == oracle.opening(pile + u64::from(length));
        let may_be_odd = matches!(oracle.game().rule(), Rule::Last | Rule::Misere);
        let is_period =
            u64::from(length) % oracle.least_period() == 0 && (may_be_odd || length % 2 == 0);
        if !is_period || !(u64::from(start)..).take(99).all(recurs) {
            mismatch(
                &"export's period",
                &period,
                &oracle.least_period(),
                &oracle.case,
            );
        }
    }
}

fn check_pattern(pattern: Pattern<'_>, oracle: &BallsOracle) {
    let opening = |pile| oracle.opening(pile);
    let (start, period) = (u64::from(pattern.preperiod()), u64::from(pattern.period()));
    let results = pattern
        .prefix()
        .chain(pattern.cycle())
        .chain(pattern.cycle());
    let results: Vec<i64> = results.map(|result| result as i64).collect();
    let openings = (0..start + 2 * period).map(opening).collect();
    agree(
        "Pattern's prefix and two cycles",
        results,
        openings,
        &oracle.case,
    );

    let recurs = |pile, distance| opening(pile) == opening(pile + distance);
    let is_period = |distance| (start..start + period).all(|pile| recurs(pile, distance));
    let mut divisors = (1..period).filter(|divisor| period % divisor == 0);
    let shortest = divisors
        .find(|&divisor| is_period(divisor))
        .unwrap_or(period);
    let earliest = (0..start)
        .rfind(|&pile| !recurs(pile, period))
        .map_or(0, |pile| pile + 1);
    agree(
        "Pattern's preperiod and period",
        (start, period),
        (earliest, shortest),
        &oracle.case,
    );
}

fn at(oracle: &BallsOracle, state: State) -> Case {
    Case {
        state,
        ..oracle.case.clone()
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

impl World for Balls {
    type Position = Position;
    const IS_BALLS: bool = true;

    fn command(&self, game: usize, position: Position) -> String {
        at(&self.games[game], state(position)).to_string()
    }

    fn flags(position: Position) -> impl Display {
        state(position)
    }

    fn capacities(&self) -> String {
        let (window, rows) = (self.solver.capacity(), self.table.capacity());
        format!("Solver<{window}>, Table<{rows}>")
    }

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

    fn nudged(&self, Goal { game, position, .. }: Goal<Position>, nudge: Nudge) -> Position {
        let (oracle, held) = (&self.games[game], position.held());
        // Without a period, the oracle knows no pile above its case's.
        let most = match oracle.repeats() {
            true => u64::MAX - held[0] - held[1],
            false => oracle.case.state.pile,
        };
        let pile = match nudge {
            Nudge::By(by) => position.pile().saturating_add_signed(by),
            Nudge::ToFit => position.pile().min(self.table.capacity() as u64),
        };
        Position::new(pile.min(most), held, position.turn()).unwrap()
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

    fn verdict(&self, worker: Worker, goal: Goal<Position>) -> Verdict {
        let (oracle, pile) = (&self.games[goal.game], goal.position.pile());
        let largest = oracle.largest_take();
        let rows = self.table.capacity() as u64;
        let (room, spent) = match worker {
            Worker::Solver => (goal.budget.into(), "BudgetSpent".to_owned()),
            Worker::Table => (rows, format!("TableFull {{ needed: {} }}", rows + 1)),
        };
        let may_answer = worker == Worker::Table || largest <= self.solver.capacity() as u64;
        let refusal = match may_answer {
            true => (pile > room && !oracle.period_shows_within(room)).then_some(spent),
            false => Some(format!("WindowFull {{ needed: {largest} }}")),
        };
        Verdict {
            may_answer,
            refusals: Vec::from_iter(refusal),
        }
    }

    fn cost(&self, worker: Worker, goal: Goal<Position>, may_answer: bool) -> Cost {
        let (oracle, pile) = (&self.games[goal.game], goal.position.pile());
        match worker {
            Worker::Solver => Cost::of_ball_search(oracle, pile, goal.budget, may_answer),
            Worker::Table => Cost::of_ball_fill(oracle, pile, self.table.capacity() as u64),
        }
    }

    fn unsliced(&self, worker: Worker, goal: Goal<Position>) -> Reply<()> {
        let mut new = Self::new(self.games.clone(), self.capacities);
        match worker {
            Worker::Solver => new.solve(goal).map(drop),
            Worker::Table => new.solve_table(goal),
        }
    }

    /// Finding it takes many solves, so a long period gets a budget that is merely enough.
    fn least_budget(&self, Goal { game, position, .. }: Goal<Position>) -> u32 {
        let (oracle, mut solver) = (&self.games[game], balls::Solver::<65_535>::new());
        let mut enough = position.pile().min(oracle.most_piles_to_a_period()) as u32;
        let mut least = 0;
        while least < enough && enough < 30_000 {
            let middle = (least + enough) / 2;
            match solver.solve(oracle.game(), position, middle) {
                Ok(_) => enough = middle,
                Err(_) => least = middle + 1,
            }
        }
        enough
    }

    fn solve(&mut self, goal: Goal<Position>) -> Reply<Answer> {
        let game = self.games[goal.game].game();
        let answer = balls_solver!(&mut self.solver, |solver| solver.solve(
            game,
            goal.position,
            goal.budget
        ));
        reply(answer).map(compare::balls::plain)
    }

    fn start(&mut self, goal: Goal<Position>, slice: Slice) -> Sliced<Answer> {
        let game = self.games[goal.game].game();
        let search = balls_solver!(&mut self.solver, |solver| solver.start(
            game,
            goal.position,
            goal.budget
        ));
        sliced!(search, slice, compare::balls::plain)
    }

    fn resume(&mut self, game: usize, slice: Slice) -> Reply<Sliced<Answer>> {
        let game = self.games[game].game();
        let search = balls_solver!(&mut self.solver, |solver| solver.resume(game));
        let search = reply(search)?;
        Ok(sliced!(search, slice, compare::balls::plain))
    }

    fn solve_table(&mut self, Goal { game, position, .. }: Goal<Position>) -> Reply<()> {
        let game = self.games[game].game();
        let solution = balls_table!(&mut self.table, |table| table.solve(game, position));
        reply(solution).map(drop)
    }

    fn start_table(&mut self, goal: Goal<Position>, slice: Slice) -> Sliced<()> {
        let game = self.games[goal.game].game();
        let fill = balls_table!(&mut self.table, |table| table.start(game, goal.position));
        sliced!(fill, slice, drop)
    }

    fn fill(&mut self, goal: Goal<Position>, slice: Slice) -> Sliced<()> {
        let game = self.games[goal.game].game();
        let fill = balls_table!(&mut self.table, |table| table.fill(game, goal.position));
        sliced!(fill, slice, drop)
    }

    fn query(
        &self,
        game: usize,
        position: Position,
        skill: u8,
        roll: u32,
    ) -> Reply<Reply<(Analysis, Option<i64>)>> {
        let oracle = &self.games[game];
        let solution = balls_table!(&self.table, |table| table.solution(oracle.game()));
        let solution = reply(solution)?;
        // Only a period reaches every pile.
        let pattern = solution.pattern();
        assert_eq!(
            pattern.is_some(),
            solution.answer(Position::start(u64::MAX)).is_ok()
        );
        if let Some(pattern) = pattern.filter(|_| oracle.repeats()) {
            check_pattern(pattern, oracle);
        }
        let chosen = solution.choose(position, skill, roll);
        let all = compare::balls::analysis(&solution, position);
        Ok(reply(all.and_then(|all| Ok((all, chosen?.map(i64::from))))))
    }

    fn check_own_way(&mut self, goal: Goal<Position>, choice: u32) {
        let (oracle, pile) = (&self.games[goal.game], goal.position.pile());
        // The goal's pile comes twice. The others are near it, near half of it, or small.
        let mut piles = [pile; 48];
        for (other, index) in piles.iter_mut().skip(2).zip(0..) {
            let some = u64::from(choice.rotate_left(index) as u8);
            let near = pile.saturating_sub(some);
            *other = [near, near / 2, some.min(pile)][index as usize % 3];
        }
        piles.rotate_left(choice as usize % 48);
        let values = balls_solver!(&mut self.solver, |solver| solver.values(
            oracle.game(),
            piles,
            goal.budget
        ));
        let values = reply(values);
        let largest = |parity| piles.into_iter().filter(|pile| pile % 2 == parity).max();
        let solves = [0, 1].into_iter().filter_map(largest).all(|pile| {
            let position = Position::start(pile);
            balls_solver!(&mut self.solver, |solver| solver
                .solve(oracle.game(), position, goal.budget)
                .is_ok())
        });
        let (verdict, way) = (self.verdict(Worker::Solver, goal), "Solver::values");
        if !verdict.allows(&values) || values.is_ok() != solves {
            mismatch(
                &way,
                &values,
                &verdict,
                &self.command(goal.game, goal.position),
            );
        }
        for (pile, value) in piles.into_iter().zip(values.into_iter().flatten()) {
            if value as i64 != oracle.opening(pile) {
                let command = self.command(goal.game, Position::start(pile));
                mismatch(&way, &(value as i64), &oracle.opening(pile), &command);
            }
        }
    }

    fn check_export(
        &self,
        Goal {
            game, mut position, ..
        }: Goal<Position>,
        choice: u32,
    ) {
        // Baking has room for 65,536 piles.
        let (oracle, mut largest_pile) = (&self.games[game], u64::MAX);
        if !oracle.period_shows_within(65_536) {
            if position.pile() > 65_536 {
                position = Position::start(65_536 - u64::from(choice % 2));
            }
            largest_pile = position.pile();
        }
        let (case, expected) = (at(oracle, state(position)), self.analysis(game, position));
        let plan = Trial::new(&case, &expected, choice).without_objects(largest_pile);
        check_strongest(plan.solution(plan.rows()), position, oracle);
        check_proved_period(plan.solution(plan.rows()), oracle);
    }

    fn check_game(&self, Goal { game, position, .. }: Goal<Position>, choice: u32) {
        let (case, expected) = (
            at(&self.games[game], state(position)),
            self.analysis(game, position),
        );
        Trial::new(&case, &expected, choice >> 31).rules(choice);

        let [which, miss, name, _] = choice.to_le_bytes().map(usize::from);
        let takes = &[2, which as u16 % 2, 1][..miss % 4];
        let is_valid = !takes.is_empty() && !takes.contains(&0);
        let are_made = [
            reply(Game::new(takes, Rule::Odd)).is_ok(),
            reply(balls::solve(takes, Rule::Odd, 5)).is_ok(),
        ];
        agree(
            format_args!("Game::new and solve on {takes:?}"),
            are_made,
            [is_valid; 2],
            &case,
        );
        let held = [which as u64 % 3, miss as u64 % 3];
        let is_made = reply(Position::new(u64::MAX - 2, held, Player::First)).is_ok();
        agree(
            format_args!("Position::new(2^64 - 3, {held:?}, ..)"),
            is_made,
            held[0] + held[1] <= 2,
            &case,
        );
        let text = ["odd", "even", "last", "misere", "Odd"][name % 5];
        let rule = [Rule::Odd, Rule::Even, Rule::Last, Rule::Misere].get(name % 5);
        let parsed = reply(text.parse::<Rule>())
            .ok()
            .map(|rule| (rule, rule.to_string()));
        agree(
            "Rule as text",
            parsed,
            rule.map(|&rule| (rule, text.to_owned())),
            &case,
        );
    }
}
