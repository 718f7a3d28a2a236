//! The pool game's API, and what its docs promise.

use std::{collections::BTreeSet, fmt};

use plywise::{
    Player,
    pool::{self, Cell, Game, Position, Steps, baking::Plan, internal},
};
use plywise_reference::{Analysis, compare, pool::Case};

use super::capacities::{Bitmap, PoolSolver, PoolTable, bitmap, pool_solver, pool_table};
use super::{
    Answer, Capacities, Claim, GAMES, Goal, Reply, Slice, Sliced, Verdict, World, queried, sliced,
};
use crate::{oracle::PoolOracle, reached::noted};

pub struct Pool<C: Cell> {
    games: [Stored; GAMES],
    solvers: [PoolSolver<C>; 2],
    tables: [PoolTable<C>; 2],
    capacities: Capacities,
}

/// A pool in one of its two forms.
struct Stored {
    oracle: PoolOracle,
    sorted: Vec<i32>,
    bitmap: Option<Bitmap>,
}

impl<C: Cell> Pool<C> {
    /// An even form is a sorted slice, and an odd one a bitmap of some capacity.
    pub fn new(cases: [Case; GAMES], forms: [u8; GAMES], capacities: Capacities) -> Self {
        let mut forms = forms.into_iter();
        Self {
            games: cases.map(|case| Stored::new(case, forms.next().unwrap())),
            solvers: capacities.solvers.map(PoolSolver::new),
            tables: capacities.tables.map(PoolTable::new),
            capacities,
        }
    }
}

impl<C: Cell> fmt::Debug for Pool<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for stored in &self.games {
            let words = stored.bitmap.as_ref().map(Bitmap::capacity);
            writeln!(f, "{} # bitmap: {words:?}", stored.oracle.case)?;
        }
        write!(f, "{:?} of {}", self.capacities, std::any::type_name::<C>())
    }
}

impl Stored {
    /// A bitmap's game has the numbers that it accepts.
    fn new(mut case: Case, form: u8) -> Self {
        let mut bitmap = (form % 2 == 1).then(|| Bitmap::new(form / 2));
        if let Some(bitmap) = &mut bitmap {
            let limit = 32 * bitmap.capacity() as i32 - 1;
            bitmap!(&mut *bitmap, |bitmap| {
                bitmap.insert(case.min_step.min(limit)).unwrap();
                bitmap.clear();
                case.numbers.retain(|&number| {
                    let refusal = noted("pool::Bitmap::insert", bitmap.insert(number)).err();
                    assert_eq!(refusal, (number > limit).then(|| too_large(number, limit)));
                    number <= limit
                });
            });
        }
        let mut sorted = case.numbers.clone();
        sorted.sort_unstable();
        Self {
            oracle: PoolOracle::new(case),
            sorted,
            bitmap,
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
            work: playable.len() as u64..=playable.len() as u64,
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

    fn check_answer(
        &self,
        verdict: &Verdict,
        last: i32,
        answer: Reply<pool::Answer>,
        world: &impl fmt::Debug,
    ) {
        if let Some(answer) = verdict.check(answer, world) {
            let expected = self.oracle.analysis(last);
            assert_eq!(
                compare::pool::plain(answer),
                (expected.value, expected.best),
                "{world:?}"
            );
        }
    }
}

fn too_large(number: i32, limit: i32) -> String {
    format!("NumberTooLarge {{ number: {number}, limit: {limit} }}")
}

impl<C: Cell> World for Pool<C> {
    type Position = Position;
    const IS_BALLS: bool = false;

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

    fn verdict(&self, goal: Goal<Position>, solver: usize, table: Option<usize>) -> Verdict {
        let limit = if size_of::<C>() == 2 {
            32_767
        } else {
            i32::MAX
        };
        let entries = table.map_or(usize::MAX, |table| self.tables[table].capacity());
        self.games[goal.game].verdict(
            goal.position.last(),
            limit,
            self.solvers[solver].capacity(),
            entries,
        )
    }

    fn covers(&self, goal: Goal<Position>, _: usize, position: Position) -> Claim {
        if position.last() >= goal.position.last() {
            Claim::Yes
        } else {
            Claim::No
        }
    }

    fn solve(&mut self, solver: usize, goal: Goal<Position>) -> Reply<Answer> {
        let game = self.games[goal.game].game();
        let answer = pool_solver!(&mut self.solvers[solver], |solver| solver
            .solve(game, goal.position));
        noted("pool::Solver::solve", answer).map(compare::pool::plain)
    }

    fn start(&mut self, solver: usize, goal: Goal<Position>, slice: Slice) -> Sliced<Answer> {
        let game = self.games[goal.game].game();
        let search = pool_solver!(&mut self.solvers[solver], |solver| solver
            .start(game, goal.position));
        sliced!(search, slice, "pool::Search::finish", compare::pool::plain)
    }

    fn resume(&mut self, solver: usize, game: usize, slice: Slice) -> Reply<Sliced<Answer>> {
        let game = self.games[game].game();
        let search = pool_solver!(&mut self.solvers[solver], |solver| solver.resume(game));
        let search = noted("pool::Solver::resume", search)?;
        Ok(sliced!(
            search,
            slice,
            "pool::Search::finish",
            compare::pool::plain
        ))
    }

    fn fill(&mut self, table: usize, solver: usize, goal: Goal<Position>) -> Reply<()> {
        let game = self.games[goal.game].game();
        let solution = pool_table!(&mut self.tables[table], |table| {
            pool_solver!(&mut self.solvers[solver], |solver| table.solve(
                solver,
                game,
                goal.position
            ))
        });
        noted("pool::Table::solve", solution).map(drop)
    }

    fn start_fill(
        &mut self,
        table: usize,
        solver: usize,
        goal: Goal<Position>,
        slice: Slice,
    ) -> Sliced<()> {
        let game = self.games[goal.game].game();
        let fill = pool_table!(&mut self.tables[table], |table| {
            pool_solver!(&mut self.solvers[solver], |solver| table.start(
                solver,
                game,
                goal.position
            ))
        });
        sliced!(fill, slice, "pool::Fill::finish", drop)
    }

    fn resume_fill(
        &mut self,
        table: usize,
        solver: usize,
        game: usize,
        slice: Slice,
    ) -> Reply<Sliced<()>> {
        let game = self.games[game].game();
        let fill = pool_table!(&mut self.tables[table], |table| {
            pool_solver!(&mut self.solvers[solver], |solver| table
                .resume(solver, game))
        });
        Ok(sliced!(
            noted("pool::Table::resume", fill)?,
            slice,
            "pool::Fill::finish",
            drop
        ))
    }

    fn query(
        &self,
        table: usize,
        _: usize,
        position: Position,
        skill: u8,
        roll: u32,
    ) -> Reply<Reply<(Analysis, Option<i64>)>> {
        let solution = pool_table!(&self.tables[table], |table| table.solution());
        let solution = noted("pool::Table::solution", solution)?;
        Ok(queried!(pool, solution, position, skill, roll))
    }

    fn check_own_way(&mut self, solver: usize, goal: Goal<Position>, _: u32) {
        let verdict = self.verdict(goal, solver, None);
        let stored = &self.games[goal.game];
        // Each band reads every number, so a large pool must not be spread out.
        let bands = BTreeSet::from_iter(stored.sorted.iter().map(|number| number / 256));
        if bands.len() * stored.sorted.len() > 1 << 20 {
            _ = self.solve(solver, goal);
            return;
        }
        let answer = pool_solver!(&mut self.solvers[solver], |solver| {
            solver.solve_unsorted(stored.steps(), &stored.oracle.case.numbers, goal.position)
        });
        let answer = noted("pool::Solver::solve_unsorted", answer);
        stored.check_answer(&verdict, goal.position.last(), answer, self);
    }

    fn check_without_objects(&self, goal: Goal<Position>, roll: u32) {
        let stored = &self.games[goal.game];
        let Case {
            min_step,
            max_step,
            numbers,
            ..
        } = &stored.oracle.case;
        let mut verdict = stored.verdict(0, 32_767, 100, usize::MAX);
        if let Some(&number) = numbers.iter().find(|&&number| number > 10_015) {
            verdict.may_answer = false;
            verdict.refusals = vec![too_large(number, 10_015)];
        }
        let answer = noted("pool::solve", pool::solve(stored.steps(), numbers));
        stored.check_answer(&verdict, 0, answer, self);

        let mut plan = Box::new(Plan::<12_100>::start(*min_step, *max_step, &stored.sorted));
        for _ in 0..16 {
            *plan = plan.next_stage();
        }
        let baked = queried!(pool, plan.solution(plan.entries()), goal.position, 50, roll);
        let expected = self.analysis(goal.game, goal.position);

        // What `plywise export` asks.
        let solution = plan.solution(plan.entries());
        let every = || internal::every_move(&solution);
        assert!(
            every()
                .map(|legal| legal.pick)
                .eq(stored.oracle.distinct.iter().copied())
        );
        let tied = solution.moves(goal.position).unwrap();
        let tied = tied.filter(|legal| i64::from(legal.value) == expected.value);
        let strongest = tied.max_by_key(|&legal| {
            internal::strength(&solution, legal, |picks, value| {
                every()
                    .filter(|reply| picks.contains(&reply.pick) && reply.value == value)
                    .count()
            })
        });
        assert_eq!(
            strongest.map(|legal| legal.pick.into()),
            expected.strongest,
            "{self:?}"
        );
        assert_eq!(
            baked,
            Ok((expected.clone(), expected.choice(50, roll))),
            "{self:?}"
        );
    }

    fn check_rules(&self, goal: Goal<Position>, choice: u32) {
        let stored = &self.games[goal.game];
        let (game, case) = (stored.game(), &stored.oracle.case);
        let [which, miss, score, _] = choice.to_le_bytes().map(usize::from);
        let (last, mover) = (goal.position.last(), goal.position.turn());
        let mut scores = [0, 0];
        scores[mover as usize] = [0, -1, 1, i64::MAX - 3][score % 4];
        let position = Position::new(last, scores, mover).unwrap();

        let legal = BTreeSet::from_iter(case.picks(last.into()).map(|pick| pick as i32));
        assert!(game.moves(position).eq(legal.iter().copied()), "{self:?}");
        assert!(
            game.numbers().eq(stored.oracle.distinct.iter().copied()),
            "{self:?}"
        );
        let ended = legal.is_empty().then_some(scores[mover as usize].signum());
        assert_eq!(
            game.outcome(position).map(|outcome| outcome as i64),
            ended,
            "{self:?}"
        );

        let near = *legal
            .iter()
            .nth(which % legal.len().max(1))
            .unwrap_or(&last);
        let pick = near.wrapping_add([0, 0, -1, 1][miss % 4]);
        let expected = match scores[mover as usize].checked_add(pick.into()) {
            _ if !legal.contains(&pick) => Err("IllegalMove".to_owned()),
            None => Err("ScoreOverflow".to_owned()),
            Some(score) => {
                scores[mover as usize] = score;
                Ok((pick, scores, 1 - mover as usize))
            }
        };
        let played = noted("pool::Game::play", game.play(position, pick));
        let played = played.map(|after| (after.last(), after.scores(), after.turn() as usize));
        assert_eq!(played, expected, "pick {pick}: {self:?}");

        // A fingerprint that mixes badly shows only among many games.
        let with_step = |max| Game::sorted(Steps::new(1, max).unwrap(), &[1]).unwrap();
        let (mut solver, max) = (pool::Solver::<1, C>::new(), (choice >> 8) as i32 + 1);
        _ = solver.start(with_step(max), position);
        assert!((max + 1..max + 300).all(|other| solver.resume(with_step(other)).is_err()));

        let (low, high) = (which as i32 % 4 - 1, miss as i32 % 4 - 1);
        assert_eq!(
            noted("pool::Steps::new", Steps::new(low, high)).is_ok(),
            1 <= low && low <= high
        );
        assert_eq!(
            noted("pool::Position::new", Position::new(low, scores, mover)).is_ok(),
            low >= 0
        );
        let unsorted = noted(
            "pool::Game::sorted",
            Game::sorted(game.steps(), &case.numbers),
        );
        assert_eq!(unsorted.is_ok(), case.numbers.is_sorted(), "{self:?}");
    }
}
