//! The pool game's API, and what its docs promise.

use std::{collections::BTreeSet, fmt::Display};

use plywise::{
    Player,
    pool::{self, Cell, Game, Position, Steps, for_command},
};
use plywise_reference::{Analysis, Answer, pool::Case};

use super::capacities::{Bitmap, PoolSolver, PoolTable, bitmap, pool_solver, pool_table};
use super::{Capacities, Goal, Nudge, Slice, Sliced, Verdict, Worker, World, sliced};
use crate::{
    compare::{self, pool::Trial},
    generate::games::{GAMES, within_i32},
    oracle::PoolOracle,
    report::{Reply, agree, mismatch, reply},
    tally::Cost,
};

pub struct Pool<C: Cell> {
    games: [Stored; GAMES],
    capacities: Capacities,
    solver: PoolSolver<C>,
    table: PoolTable<C>,
}

/// A pool in one of its two forms.
struct Stored {
    oracle: PoolOracle,
    sorted: Vec<i32>,
    bitmap: Option<Bitmap>,
    /// The numbers that are past the bitmap, and so not in the game.
    refused: Vec<i32>,
}

impl<C: Cell> Pool<C> {
    /// An even form is a sorted slice, and an odd one a bitmap of some capacity.
    pub fn new(cases: [Case; GAMES], forms: [u8; GAMES], capacities: Capacities) -> Self {
        let mut forms = forms.into_iter();
        Self {
            games: cases.map(|case| Stored::new(case, forms.next().unwrap())),
            capacities,
            solver: PoolSolver::new(capacities.solver),
            table: PoolTable::new(capacities.table),
        }
    }

    /// Puts the numbers in the bitmaps.
    pub fn filled(mut self) -> Self {
        self.games.iter_mut().for_each(Stored::fill);
        self
    }
}

impl Stored {
    fn new(mut case: Case, form: u8) -> Self {
        let bitmap = (form % 2 == 1).then(|| Bitmap::new(form / 2));
        let limit = bitmap.as_ref().map_or(i32::MAX, largest_number);
        let refused = case
            .numbers
            .extract_if(.., |number| *number > limit)
            .collect();
        let mut sorted = case.numbers.clone();
        sorted.sort_unstable();
        Self {
            oracle: PoolOracle::new(case),
            sorted,
            bitmap,
            refused,
        }
    }

    fn fill(&mut self) {
        let (case, Some(bitmap)) = (&self.oracle.case, &mut self.bitmap) else {
            return;
        };
        let limit = largest_number(bitmap);
        bitmap!(bitmap, |bitmap| {
            bitmap.insert(case.min_step.min(limit)).unwrap();
            bitmap.clear();
            for &number in case.numbers.iter().chain(&self.refused) {
                let refusal = (number > limit).then(|| too_large(number, limit));
                agree(
                    "Bitmap::insert",
                    reply(bitmap.insert(number)).err(),
                    refusal,
                    case,
                );
            }
            // Numbers that come and go must leave the same game.
            let (steps, mut solver) = (compare::pool::steps(case), pool::Solver::<1>::new());
            _ = solver.start(Game::new(steps, &**bitmap), Position::start());
            let largest = self.oracle.distinct.last().copied().unwrap_or(0);
            for number in [largest + 1, limit, case.max_step, 0, i32::MIN, i32::MAX] {
                let is_in_pool = self.oracle.distinct.binary_search(&number).is_ok();
                let before = bitmap.contains(number);
                _ = bitmap.insert(number);
                let inserted = bitmap.contains(number);
                bitmap.remove(number);
                agree(
                    format_args!("Bitmap::contains({number}), then after insert and remove"),
                    [before, inserted, bitmap.contains(number)],
                    [is_in_pool, (1..=limit).contains(&number), false],
                    case,
                );
                if is_in_pool {
                    bitmap.insert(number).unwrap();
                }
            }
            let refusal = solver.resume(Game::new(steps, &**bitmap)).err();
            agree("resume, after edits that are undone", refusal, None, case);
        });
    }

    /// Solves from previous picks that are no number, since a bitmap's empty words lie there. It goes
    /// down each hole from its top, the highest hole first, for as long as that is quick.
    fn check_holes(&self) {
        let (numbers, game) = (&self.oracle.distinct, self.game());
        let bottoms = [0].iter().chain(numbers).copied();
        let holes: Vec<_> = bottoms
            .zip(numbers)
            .filter(|&(bottom, top)| top - bottom > 32)
            .collect();
        let lasts = holes
            .into_iter()
            .rev()
            .flat_map(|(bottom, &top)| (bottom..top).rev().take(64));
        let (mut solver, mut work) = (pool::Solver::<128>::new(), 0);
        for last in lasts {
            work += 100 + self.oracle.playable(last).len();
            if work > 20_000 {
                return;
            }
            let position = Position::new(last, [0, 0], Player::First).unwrap();
            let (answer, expected) = (solver.solve(game, position), self.oracle.answer(last));
            let answer = answer.map(compare::pool::plain);
            if answer != Ok(expected) {
                mismatch(
                    &format!("{}, Solver<128>, solve", self.form()),
                    &answer,
                    &expected,
                    &self.at(position),
                );
            }
        }
    }

    fn at(&self, position: Position) -> Case {
        let last = position.last();
        Case {
            last,
            ..self.oracle.case.clone()
        }
    }

    fn form(&self) -> String {
        match &self.bitmap {
            Some(bitmap) => format!("Game::new on a Bitmap<{}>", bitmap.capacity()),
            None => "Game::sorted".to_owned(),
        }
    }

    fn steps(&self) -> Steps {
        compare::pool::steps(&self.oracle.case)
    }

    fn game(&self) -> Game<'_> {
        match &self.bitmap {
            Some(bitmap) => bitmap!(bitmap, |bitmap| Game::new(self.steps(), &**bitmap)),
            None => Game::sorted(self.steps(), &self.sorted).unwrap(),
        }
    }

    fn verdict(&self, last: i32, limit: i32, window: usize, entries: usize) -> Verdict {
        let playable = self.oracle.playable(last);
        let mut verdict = Verdict {
            may_answer: true,
            refusals: Vec::new(),
        };
        if let Some(&largest) = playable.last().filter(|&&largest| largest > limit) {
            verdict.may_answer = false;
            verdict.refusals.push(too_large(largest, limit));
            return verdict;
        }
        if window < (2 * playable.len()).min(self.steps().max() as usize) {
            verdict
                .refusals
                .push(format!("WindowFull {{ needed: {} }}", window + 1));
        }
        if entries < playable.len() {
            verdict.may_answer = false;
            verdict
                .refusals
                .push(format!("TableFull {{ needed: {} }}", entries + 1));
        }
        verdict
    }
}

fn largest_number(bitmap: &Bitmap) -> i32 {
    32 * bitmap.capacity() as i32 - 1
}

fn too_large(number: i32, limit: i32) -> String {
    format!("NumberTooLarge {{ number: {number}, limit: {limit} }}")
}

impl<C: Cell> World for Pool<C> {
    type Position = Position;
    const IS_BALLS: bool = false;

    fn command(&self, game: usize, position: Position) -> String {
        format!(
            "{}  # {}",
            self.games[game].at(position),
            self.games[game].form()
        )
    }

    fn flags(position: Position) -> impl Display {
        format!("--last {}", position.last())
    }

    fn capacities(&self) -> String {
        let (solver, (entries, window)) = (self.solver.capacity(), self.table.capacity());
        format!("Solver<{solver}>, Table<{entries}, {window}>")
    }

    fn position(&self, game: usize, choice: u8) -> Position {
        let Stored { oracle, sorted, .. } = &self.games[game];
        let among = sorted.get(sorted.len() * usize::from(choice) / 256);
        let last = match (choice % 4, among) {
            (1, _) => 0,
            (2, Some(&number)) => number,
            (3, Some(&number)) => number.saturating_sub(oracle.case.max_step),
            _ => oracle.case.last,
        };
        let turn = [Player::First, Player::Second][usize::from(choice / 4 % 2)];
        Position::new(last.max(0), [0, 0], turn).unwrap()
    }

    fn nudged(&self, Goal { game, position, .. }: Goal<Position>, nudge: Nudge) -> Position {
        let (oracle, (entries, window)) = (&self.games[game].oracle, self.table.capacity());
        let last = match nudge {
            Nudge::By(by) => position.last().saturating_add(within_i32(by)),
            Nudge::ToFit => {
                let mut from_the_top = oracle.playable(position.last()).iter().rev();
                let one_too_many = from_the_top.nth(entries.min(window / 2));
                one_too_many.map_or(position.last(), |number| number - oracle.case.min_step + 1)
            }
        };
        Position::new(last.max(0), [0, 0], position.turn()).unwrap()
    }

    fn are_same(&self, game: usize, other: usize) -> bool {
        let key = |stored: &Stored| {
            let mut numbers: Vec<i32> = stored.sorted.iter().map(|&number| number.max(0)).collect();
            if stored.bitmap.is_some() {
                numbers = stored.oracle.distinct.clone();
            }
            (stored.steps(), stored.bitmap.is_some(), numbers)
        };
        game == other || key(&self.games[game]) == key(&self.games[other])
    }

    fn analysis(&self, game: usize, position: Position) -> Analysis {
        self.games[game].oracle.analysis(position.last())
    }

    fn verdict(&self, worker: Worker, goal: Goal<Position>) -> Verdict {
        let limit = if size_of::<C>() == 2 {
            32_767
        } else {
            i32::MAX
        };
        let (entries, window) = match worker {
            Worker::Solver => (usize::MAX, self.solver.capacity()),
            Worker::Table => self.table.capacity(),
        };
        self.games[goal.game].verdict(goal.position.last(), limit, window, entries)
    }

    fn cost(&self, worker: Worker, Goal { game, position, .. }: Goal<Position>, _: bool) -> Cost {
        let numbers = self.games[game].oracle.playable(position.last()).len();
        match worker {
            Worker::Solver => Cost::of_pool_search(numbers),
            Worker::Table => Cost::of_pool_fill(numbers, self.table.capacity().0),
        }
    }

    fn unsliced(&self, worker: Worker, Goal { game, position, .. }: Goal<Position>) -> Reply<()> {
        let (game, Capacities { solver, table }) = (self.games[game].game(), self.capacities);
        reply(match worker {
            Worker::Solver => pool_solver!(&mut PoolSolver::<C>::new(solver), |solver| solver
                .solve(game, position)
                .map(drop)),
            Worker::Table => pool_table!(&mut PoolTable::<C>::new(table), |table| table
                .solve(game, position)
                .map(drop)),
        })
    }

    fn solve(&mut self, goal: Goal<Position>) -> Reply<Answer> {
        let game = self.games[goal.game].game();
        let answer = pool_solver!(&mut self.solver, |solver| solver.solve(game, goal.position));
        reply(answer).map(compare::pool::plain)
    }

    fn start(&mut self, goal: Goal<Position>, slice: Slice) -> Sliced<Answer> {
        let game = self.games[goal.game].game();
        let search = pool_solver!(&mut self.solver, |solver| solver.start(game, goal.position));
        sliced!(search, slice, compare::pool::plain)
    }

    fn resume(&mut self, game: usize, slice: Slice) -> Reply<Sliced<Answer>> {
        let game = self.games[game].game();
        let search = pool_solver!(&mut self.solver, |solver| solver.resume(game));
        let search = reply(search)?;
        Ok(sliced!(search, slice, compare::pool::plain))
    }

    fn solve_table(&mut self, Goal { game, position, .. }: Goal<Position>) -> Reply<()> {
        let game = self.games[game].game();
        let solution = pool_table!(&mut self.table, |table| table.solve(game, position));
        reply(solution).map(drop)
    }

    fn start_table(&mut self, goal: Goal<Position>, slice: Slice) -> Sliced<()> {
        let game = self.games[goal.game].game();
        let fill = pool_table!(&mut self.table, |table| table.start(game, goal.position));
        sliced!(fill, slice, drop)
    }

    fn fill(&mut self, goal: Goal<Position>, slice: Slice) -> Sliced<()> {
        let game = self.games[goal.game].game();
        let fill = pool_table!(&mut self.table, |table| table.fill(game, goal.position));
        sliced!(fill, slice, drop)
    }

    fn query(
        &self,
        game: usize,
        position: Position,
        skill: u8,
        roll: u32,
    ) -> Reply<Reply<(Analysis, Option<i64>)>> {
        let game = self.games[game].game();
        let solution = reply(pool_table!(&self.table, |table| table.solution(game)))?;
        let chosen = solution.choose(position, skill, roll);
        let all = compare::pool::analysis(&solution, position);
        Ok(reply(all.and_then(|all| Ok((all, chosen?.map(i64::from))))))
    }

    fn check_own_way(&mut self, goal: Goal<Position>, _: u32) {
        let verdict = self.verdict(Worker::Solver, goal);
        let stored = &self.games[goal.game];
        // Each band reads every number, so a large pool must not be spread out.
        let bands = BTreeSet::from_iter(stored.sorted.iter().map(|number| number / 256));
        if bands.len() * stored.sorted.len() > 1 << 20 {
            _ = self.solve(goal);
            return;
        }
        let answer = pool_solver!(&mut self.solver, |solver| {
            solver.solve_unsorted(stored.steps(), &stored.oracle.case.numbers, goal.position)
        });
        let (answer, way) = (reply(answer), "Solver::solve_unsorted");
        let case = stored.at(goal.position);
        if !verdict.allows(&answer) {
            mismatch(&way, &answer, &verdict, &case);
        }
        if let Ok(answer) = answer.map(compare::pool::plain) {
            agree(
                way,
                answer,
                stored.oracle.analysis(case.last).answer(),
                &case,
            );
        }
    }

    fn check_export(&self, Goal { game, position, .. }: Goal<Position>, _: u32) {
        let (case, expected) = (self.games[game].at(position), self.analysis(game, position));
        let trial = Trial::new(&case, &expected, 0);
        let plan = trial.without_objects::<12_100>();
        let solution = plan.solution(plan.entries());

        let every = || for_command::every_move(&solution);
        let picks = every().map(|legal| legal.pick).collect();
        agree(
            "export's picks",
            &picks,
            &self.games[game].oracle.distinct,
            &case,
        );
        let tied = solution.moves(position).unwrap();
        let tied = tied.filter(|legal| i64::from(legal.value) == expected.value);
        let strongest = tied.max_by_key(|&legal| {
            for_command::strength(&solution, legal, |picks, value| {
                every()
                    .filter(|reply| picks.contains(&reply.pick) && reply.value == value)
                    .count()
            })
        });
        let strongest = strongest.map(|legal| legal.pick.into());
        agree(
            "export's strongest pick",
            strongest,
            expected.strongest,
            &case,
        );
    }

    fn check_game(&self, Goal { game, position, .. }: Goal<Position>, choice: u32) {
        let (stored, expected) = (&self.games[game], self.analysis(game, position));
        let case = stored.at(position);
        Trial::new(&case, &expected, choice >> 31).rules(&stored.form(), stored.game(), choice);
        if stored.bitmap.is_some() && case.max_step <= 128 {
            stored.check_holes();
        }

        // A fingerprint that mixes badly shows only among many games.
        let with_step = |max| Game::sorted(Steps::new(1, max).unwrap(), &[1]).unwrap();
        let (mut solver, max) = (pool::Solver::<1, C>::new(), (choice >> 8) as i32 + 1);
        _ = solver.start(with_step(max), position);
        assert!((max + 1..max + 300).all(|other| solver.resume(with_step(other)).is_err()));

        let [low, high, ..] = choice.to_le_bytes().map(|byte| i32::from(byte % 4) - 1);
        let is_made = reply(Steps::new(low, high)).is_ok();
        agree(
            format_args!("Steps::new({low}, {high})"),
            is_made,
            1 <= low && low <= high,
            &case,
        );
        let is_made = reply(Position::new(low, [0, 0], Player::First)).is_ok();
        agree(
            format_args!("Position::new({low}, ..)"),
            is_made,
            low >= 0,
            &case,
        );
        let is_made = reply(Game::sorted(stored.steps(), &case.numbers)).is_ok();
        agree("Game::sorted", is_made, case.numbers.is_sorted(), &case);
    }
}
