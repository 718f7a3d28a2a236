//! One pool position, through every storage and every way of solving.

use std::{
    any::type_name,
    collections::BTreeSet,
    fmt::{Debug, Display},
};

use plywise::{
    Player,
    pool::{
        self, Answer, Bitmap, Cell, Error, Game, Position, Solution, Solver, Steps, Table,
        baking::Plan,
    },
};
use plywise_reference::{self as reference, Analysis, LINE_LIMIT, pool::Case};

use super::{Way, count_slices, queries, rolls};
use crate::report::{agree, reply};

pub fn steps(case: &Case) -> Steps {
    Steps::new(case.min_step, case.max_step).unwrap()
}

pub fn plain(answer: Answer) -> reference::Answer {
    let (value, best) = (answer.value.into(), answer.best.map(i64::from));
    reference::Answer { value, best }
}

/// Every query. They must all answer, or all refuse alike.
pub fn analysis<C: Cell>(solution: &Solution<'_, C>, at: Position) -> Result<Analysis, Error> {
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
            .map(|legal| (legal.pick.into(), legal.value.into()))
            .collect(),
        line: line?.take(LINE_LIMIT).map(i64::from).collect(),
    })
}

/// Compares every way with `expected`. `SIZE` is at least twice the count of numbers.
pub fn check<const SIZE: usize>(case: &Case, expected: &Analysis, slice: u32) {
    let trial = Trial::new(case, expected, slice);
    trial.game::<SIZE>(
        "Game::sorted",
        Game::sorted(steps(case), &trial.sorted).unwrap(),
    );
    trial.bitmap::<1, SIZE>();
    trial.bitmap::<1025, SIZE>();
    let answer = Solver::<SIZE>::new().solve_unsorted(steps(case), &case.numbers, trial.position);
    trial.answer(Way(["Solver::solve_unsorted"]), answer);
    trial.without_objects::<SIZE>();
}

pub struct Trial<'a> {
    case: &'a Case,
    expected: &'a Analysis,
    /// The work in a slice. It also picks the player to move.
    slice: u32,
    position: Position,
    sorted: Vec<i32>,
    /// The distinct numbers that are not too small ever to be picked.
    playable: usize,
}

impl<'a> Trial<'a> {
    pub fn new(case: &'a Case, expected: &'a Analysis, slice: u32) -> Self {
        let turn = [Player::First, Player::Second][slice as usize % 2];
        let mut sorted = case.numbers.clone();
        sorted.sort_unstable();
        let is_playable =
            |copies: &&[i32]| i64::from(copies[0]) - i64::from(case.last) >= case.min_step.into();
        Self {
            case,
            expected,
            slice,
            position: Position::new(case.last, [0, 0], turn).unwrap(),
            playable: sorted.chunk_by(i32::eq).filter(is_playable).count(),
            sorted,
        }
    }

    /// The one-call solve, and baking. Gives what was baked.
    pub fn without_objects<const SIZE: usize>(&self) -> Box<Plan<'_, SIZE>> {
        let case = self.case;
        if case.last == 0 {
            let (way, answer) = (
                Way(["pool::solve"]),
                pool::solve(steps(case), &case.numbers),
            );
            let limit = 10_015;
            match case.numbers.iter().find(|&&number| number > limit) {
                Some(&number) => self.refusal(way, answer, Error::NumberTooLarge { number, limit }),
                None => self.answer_within(way, answer, 100),
            }
        }
        let mut plan = Box::new(Plan::start(case.min_step, case.max_step, &self.sorted));
        for _ in 0..16 {
            *plan = plan.next_stage();
        }
        self.solution(Way(["pool::bake!"]), Ok(plan.solution(plan.entries())));
        plan
    }

    /// The legal picks, the best line to its end, and a pick near a legal one from a chosen score.
    pub fn rules(&self, form: &str, game: Game<'_>, choice: u32) {
        let Self { case, expected, .. } = self;
        let mut positive: Vec<i32> = self
            .sorted
            .iter()
            .copied()
            .filter(|&number| number > 0)
            .collect();
        positive.dedup();
        self.agree(Way([form, "numbers"]), game.numbers().collect(), positive);
        let legal = BTreeSet::from_iter(expected.moves.iter().map(|&(pick, _)| pick as i32));
        let moves: Vec<i32> = game.moves(self.position).collect();
        self.agree(Way([form, "moves"]), moves, legal.iter().copied().collect());

        let (way, mover) = (Way([form, "playing the best line"]), self.position.turn());
        let mut position = self.position;
        for &pick in &expected.line {
            let next = game.play(position, pick as i32);
            self.agree(way, (game.outcome(position), next.err()), (None, None));
            position = next.unwrap();
        }
        if expected.line.len() < LINE_LIMIT {
            let scores = position.scores();
            let lead = scores[mover as usize] - scores[mover.opponent() as usize];
            let outcome = game.outcome(position).map(|outcome| outcome as i64);
            let sign = [1, -1][expected.line.len() % 2];
            self.agree(
                way,
                (lead, outcome),
                (expected.value, Some(sign * expected.value.signum())),
            );
        }

        let [miss, score, which] = [choice, choice / 4, choice / 16].map(|part| part as usize);
        let mut scores = [0, 0];
        scores[mover as usize] = [0, -1, 1, i64::MAX - 3][score % 4];
        let position = Position::new(case.last, scores, mover).unwrap();
        let outcome = game.outcome(position).map(|outcome| outcome as i64);
        let ended = legal.is_empty().then_some(scores[mover as usize].signum());
        self.agree(Way([form, "outcome"]), (scores, outcome), (scores, ended));

        let near = legal.iter().nth(which % legal.len().max(1));
        let pick = near
            .unwrap_or(&case.last)
            .wrapping_add([0, 0, -1, 1][miss % 4]);
        let after = match scores[mover as usize].checked_add(pick.into()) {
            _ if !legal.contains(&pick) => Err("IllegalMove".to_owned()),
            None => Err("ScoreOverflow".to_owned()),
            Some(score) => {
                scores[mover as usize] = score;
                Ok((pick, scores, 1 - mover as usize))
            }
        };
        let played = reply(game.play(position, pick));
        let played = played.map(|after| (after.last(), after.scores(), after.turn() as usize));
        self.agree(Way([form, "play"]), (pick, played), (pick, after));
    }

    fn largest(&self) -> i32 {
        self.sorted.last().copied().unwrap_or(0)
    }

    fn bitmap<const WORDS: usize, const SIZE: usize>(&self) {
        let (case, limit) = (self.case, 32 * WORDS as i32 - 1);
        let mut bitmap = Bitmap::<WORDS>::new();
        // A number of an earlier pool, which would be a legal opening.
        bitmap.insert(case.min_step.min(limit)).unwrap();
        bitmap.clear();
        for &number in &case.numbers {
            let refusal = (number > limit).then_some(Error::NumberTooLarge { number, limit });
            self.agree(
                Way(["Bitmap::insert"]),
                bitmap.insert(number).err(),
                refusal,
            );
        }
        if self.largest() <= limit {
            self.game::<SIZE>("Game::new on a bitmap", Game::new(steps(case), &bitmap));
        }
    }

    fn game<const SIZE: usize>(&self, form: &str, game: Game<'_>) {
        let (number, limit) = (self.largest(), i16::MAX.into());
        self.whole_and_sliced::<SIZE, SIZE, i32>(form, game);
        if number <= limit || self.playable == 0 {
            self.whole_and_sliced::<SIZE, SIZE, i16>(form, game);
        } else {
            let answer = Solver::<SIZE, i16>::new().solve(game, self.position);
            let way = Way([form, "Solver::solve in i16"]);
            self.refusal(way, answer, Error::NumberTooLarge { number, limit });
        }
        // The judge's solver has room for the dense kernel, which a small `SIZE` lacks.
        if self.case.max_step <= 100 && number <= limit {
            self.whole_and_sliced::<100, SIZE, i16>(form, game);
        }
        self.tight::<1, SIZE>(form, game);
        self.tight::<2, SIZE>(form, game);
        self.tight::<3, SIZE>(form, game);
        self.tight::<6, SIZE>(form, game);
        self.tight::<100, SIZE>(form, game);
        self.rules(form, game, self.slice);
    }

    fn whole_and_sliced<const WINDOW: usize, const SIZE: usize, C: Cell>(
        &self,
        form: &str,
        game: Game<'_>,
    ) {
        let &Self {
            position, slice, ..
        } = self;
        let (mut solver, mut table) = (Solver::<WINDOW, C>::new(), Table::<SIZE, WINDOW, C>::new());
        let memory = type_name::<Solver<WINDOW, C>>();
        self.answer(Way([form, memory, "solve"]), solver.solve(game, position));
        let entries = type_name::<Table<SIZE, WINDOW, C>>();
        self.solution(Way([form, entries, "solve"]), table.solve(game, position));

        // A table looks ahead to the next number. A search learns only by trying that none is left.
        let slices_for = |work: usize| work.div_ceil(slice as usize).max(1) as u64;
        let mut search = solver.start(game, position);
        let count = count_slices(|| search.run(slice));
        let slices = slices_for(self.playable + 1);
        self.agree(Way([form, memory, "counting slices"]), count, slices);
        self.answer(Way([form, memory, "in slices"]), search.finish());
        let mut fill = table.start(game, position);
        let count = count_slices(|| fill.run(slice));
        let slices = slices_for(self.playable);
        self.agree(Way([form, entries, "counting slices"]), count, slices);
        self.solution(Way([form, entries, "in slices"]), fill.finish());

        _ = solver.start(game, position);
        count_slices(|| solver.resume(game).unwrap().run(slice));
        let answer = solver.resume(game).unwrap().finish();
        self.answer(Way([form, memory, "resume"]), answer);
        _ = table.start(game, position);
        count_slices(|| table.fill(game, position).run(slice));
        self.solution(Way([form, entries, "fill"]), table.solution(game));
    }

    /// Buffers that are exactly full, or too small.
    fn tight<const FEW: usize, const SIZE: usize>(&self, form: &str, game: Game<'_>) {
        let (position, needed) = (self.position, FEW + 1);
        let (mut solver, memory) = (Solver::<FEW>::new(), type_name::<Solver<FEW>>());
        self.answer_within(
            Way([form, memory, "solve"]),
            solver.solve(game, position),
            FEW,
        );

        let (mut table, way) = (
            Table::<SIZE, FEW>::new(),
            Way([form, type_name::<Table<SIZE, FEW>>(), "solve"]),
        );
        match table.solve(game, position).err() {
            Some(error) if self.may_outgrow(FEW) => {
                self.agree(way, error, Error::WindowFull { needed });
                self.refusal(way, table.solution(game).map(drop), Error::NotInTable);
            }
            _ => self.solution(way, table.solution(game)),
        }

        let way = Way([form, type_name::<Table<FEW, SIZE>>(), "solve"]);
        match Table::<FEW, SIZE>::new().solve(game, position) {
            full if FEW < self.playable => {
                self.refusal(way, full.map(drop), Error::TableFull { needed })
            }
            solution => self.solution(way, solution),
        }
    }

    fn may_outgrow(&self, window: usize) -> bool {
        window < (2 * self.playable).min(self.case.max_step as usize)
    }

    #[track_caller]
    fn agree<T: Debug + PartialEq>(&self, way: impl Display + Copy, engine: T, reference: T) {
        agree(way, engine, reference, self.case);
    }

    #[track_caller]
    fn refusal<T: Debug + PartialEq>(
        &self,
        way: impl Display + Copy,
        result: Result<T, Error>,
        error: Error,
    ) {
        self.agree(way, result, Err(error));
    }

    #[track_caller]
    fn answer(&self, way: impl Display + Copy, answer: Result<Answer, Error>) {
        self.agree(way, answer.map(plain), Ok(self.expected.answer()));
    }

    /// The answer, unless a window of this size may be too small and was.
    #[track_caller]
    fn answer_within(
        &self,
        way: impl Display + Copy,
        answer: Result<Answer, Error>,
        window: usize,
    ) {
        let is_full = answer == Err(Error::WindowFull { needed: window + 1 });
        if !(is_full && self.may_outgrow(window)) {
            self.answer(way, answer);
        }
    }

    #[track_caller]
    fn solution<C: Cell>(
        &self,
        way: impl Display + Copy,
        solution: Result<Solution<'_, C>, Error>,
    ) {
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
