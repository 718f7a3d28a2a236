//! One pool position, through every storage and every way of solving.

use std::{collections::BTreeSet, fmt};

use plywise::{
    Player,
    pool::{
        self, Answer, Bitmap, Cell, Error, Game, Position, Solution, Solver, Steps, Table,
        baking::Plan,
    },
};

use super::{ROLLS, commas, count_slices};
use crate::{Analysis, LINE_LIMIT, pool::Case};

/// The command that shows this case.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            min_step,
            max_step,
            numbers,
            last,
        } = self;
        write!(
            f,
            "plywise analyze pool --min-step {min_step} --max-step {max_step} "
        )?;
        write!(f, "--last {last} --numbers={}", commas(numbers))
    }
}

pub fn steps(case: &Case) -> Steps {
    Steps::new(case.min_step, case.max_step).unwrap()
}

pub fn plain(answer: Answer) -> (i64, Option<i64>) {
    (answer.value.into(), answer.best.map(i64::from))
}

pub fn analysis<C: Cell>(
    solution: &Solution<'_, C>,
    position: Position,
) -> Result<Analysis, Error> {
    let (value, best) = plain(solution.answer(position)?);
    let moves = solution
        .moves(position)?
        .map(|legal| (legal.pick.into(), legal.value.into()));
    let line = solution.line(position)?.take(LINE_LIMIT).map(i64::from);
    Ok(Analysis {
        value,
        best,
        strongest: solution.choose(position, 100, 0)?.map(i64::from),
        moves: moves.collect(),
        line: line.collect(),
    })
}

/// Compares every way with `expected`. `SIZE` is at least twice the count of numbers.
pub fn check<const SIZE: usize>(case: &Case, expected: &Analysis, slice: u32) {
    let turn = [Player::First, Player::Second][slice as usize % 2];
    let trial = Trial {
        case,
        expected,
        slice,
        position: Position::new(case.last, [0, 0], turn).unwrap(),
        playable: BTreeSet::from_iter(&case.numbers)
            .into_iter()
            .filter(|&&number| i64::from(number) - i64::from(case.last) >= case.min_step.into())
            .count(),
    };
    let mut sorted = case.numbers.clone();
    sorted.sort_unstable();
    let largest = sorted.last().copied().unwrap_or(0);
    trial.game::<SIZE>(Game::sorted(steps(case), &sorted).unwrap(), largest);

    trial.answer(Solver::<SIZE>::new().solve_unsorted(steps(case), &case.numbers, trial.position));
    let plan = Plan::<SIZE>::new(case.min_step, case.max_step, &sorted);
    trial.solution(Ok(plan.solution(plan.entries())));
    trial.bitmap::<1, SIZE>(largest);
    trial.bitmap::<1025, SIZE>(largest);
    if case.last == 0 && largest <= 9999 && case.max_step <= 100 {
        trial.answer(pool::solve(steps(case), &case.numbers));
    }
}

struct Trial<'a> {
    case: &'a Case,
    expected: &'a Analysis,
    slice: u32,
    position: Position,
    /// The distinct numbers that are not too small ever to be picked.
    playable: usize,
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

    fn solution<C: Cell>(&self, solution: Result<Solution<'_, C>, Error>) {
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

    fn bitmap<const WORDS: usize, const SIZE: usize>(&self, largest: i32) {
        let (case, limit) = (self.case, 32 * WORDS as i32 - 1);
        let mut bitmap = Bitmap::<WORDS>::new();
        // A number of an earlier pool, which would be a legal opening.
        bitmap.insert(case.min_step.min(limit)).unwrap();
        bitmap.clear();
        for &number in &case.numbers {
            let refusal = (number > limit).then_some(Error::NumberTooLarge { number, limit });
            assert_eq!(bitmap.insert(number).err(), refusal, "{case}");
        }
        if largest <= limit {
            self.game::<SIZE>(Game::new(steps(case), &bitmap), largest);
        }
    }

    fn game<const SIZE: usize>(&self, game: Game<'_>, largest: i32) {
        self.cells::<SIZE, i32>(game);
        if largest <= i16::MAX.into() || self.playable == 0 {
            self.cells::<SIZE, i16>(game);
        } else {
            let refusal = Error::NumberTooLarge {
                number: largest,
                limit: i16::MAX.into(),
            };
            let answer = Solver::<SIZE, i16>::new().solve(game, self.position);
            assert_eq!(answer, Err(refusal), "{}", self.case);
        }
        self.tight::<1, SIZE>(game);
        self.tight::<2, SIZE>(game);
        self.tight::<3, SIZE>(game);
        self.tight::<6, SIZE>(game);
        self.tight::<100, SIZE>(game);
        if self.case.max_step <= 100 && largest <= i16::MAX.into() {
            self.judges_solver(game);
        }
        self.play_out(game);
    }

    fn cells<const SIZE: usize, C: Cell>(&self, game: Game<'_>) {
        let (mut solver, mut table) = (Solver::<SIZE, C>::new(), Table::<SIZE, C>::new());
        self.answer(solver.solve(game, self.position));
        self.solution(table.solve(&mut solver, game, self.position));

        let slices = self.playable as u64 / u64::from(self.slice) + 1;
        let mut search = solver.start(game, self.position);
        assert_eq!(
            count_slices(|| search.run(self.slice)),
            slices,
            "{}",
            self.case
        );
        self.answer(search.finish());
        let mut fill = table.start(&mut solver, game, self.position);
        assert_eq!(
            count_slices(|| fill.run(self.slice)),
            slices,
            "{}",
            self.case
        );
        self.solution(fill.finish());

        _ = solver.start(game, self.position);
        count_slices(|| solver.resume(game).unwrap().run(self.slice));
        self.answer(solver.resume(game).unwrap().finish());
        _ = table.start(&mut solver, game, self.position);
        count_slices(|| table.resume(&mut solver, game).unwrap().run(self.slice));
        self.solution(table.solution());
    }

    /// It has room for the dense kernel, which a small `SIZE` lacks.
    fn judges_solver(&self, game: Game<'_>) {
        let mut solver = pool::JudgeSolver::new();
        _ = solver.start(game, self.position);
        let slices = count_slices(|| solver.resume(game).unwrap().run(self.slice));
        assert_eq!(
            slices,
            self.playable as u64 / u64::from(self.slice) + 1,
            "{}",
            self.case
        );
        self.answer(solver.resume(game).unwrap().finish());
    }

    /// Buffers that are exactly full, or too small.
    fn tight<const FEW: usize, const SIZE: usize>(&self, game: Game<'_>) {
        let (case, needed) = (self.case, FEW + 1);
        let may_overflow = FEW < (2 * self.playable).min(case.max_step as usize);
        match Solver::<FEW>::new().solve(game, self.position) {
            Err(error) if may_overflow => {
                assert_eq!(error, Error::WindowFull { needed }, "{case}");
            }
            answer => self.answer(answer),
        }
        let mut table = Table::<SIZE>::new();
        match table
            .solve(&mut Solver::<FEW>::new(), game, self.position)
            .err()
        {
            Some(error) if may_overflow => {
                assert_eq!(error, Error::WindowFull { needed }, "{case}");
                assert_eq!(table.solution().err(), Some(Error::NotInTable), "{case}");
            }
            _ => self.solution(table.solution()),
        }
        match Table::<FEW>::new().solve(&mut Solver::<SIZE>::new(), game, self.position) {
            full if FEW < self.playable => {
                assert_eq!(full.err(), Some(Error::TableFull { needed }), "{case}")
            }
            solution => self.solution(solution),
        }
    }

    fn play_out(&self, game: Game<'_>) {
        let Self { case, expected, .. } = self;
        let positive = case.numbers.iter().copied().filter(|&number| number > 0);
        assert!(game.numbers().eq(BTreeSet::from_iter(positive)), "{case}");
        let legal = expected.moves.iter().map(|&(pick, _)| pick as i32);
        assert!(game.moves(self.position).eq(legal), "{case}");
        let (mut position, mover) = (self.position, self.position.turn());
        for &pick in &expected.line {
            assert_eq!(game.outcome(position), None, "{case}");
            position = game
                .play(position, pick as i32)
                .unwrap_or_else(|error| panic!("{error}: {case}"));
        }
        if expected.line.len() < LINE_LIMIT {
            let scores = position.scores();
            let lead =
                |player: Player| scores[player as usize] - scores[player.opponent() as usize];
            assert_eq!(lead(mover), expected.value, "{case}");
            let outcome = game.outcome(position).map(|outcome| outcome as i64);
            assert_eq!(outcome, Some(lead(position.turn()).signum()), "{case}");
        }
    }
}
