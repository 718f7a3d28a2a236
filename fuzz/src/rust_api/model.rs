//! Whose work each solver holds and what each table holds, as the docs tell it.

use std::{fmt::Debug, task::Poll};

use plywise_reference::Answer;

use super::operation::{Kind, Operation};
use super::{Claim, Goal, Slice, Sliced, Verdict, World};
use crate::{
    compare::queries,
    generate::games::GAMES,
    report::{Reply, mismatch},
};

/// A search or a fill.
struct Work<P> {
    goal: Goal<P>,
    solver: usize,
    /// The table of a fill.
    table: Option<usize>,
    slices: Vec<u64>,
    is_ready: bool,
}

struct Model<W: World> {
    world: W,
    works: Vec<Work<W::Position>>,
    /// The work that each solver holds, and each table's latest.
    solvers: [Option<usize>; 2],
    tables: [Option<usize>; 2],
    /// A table has gone on with another solver that had come as far in the same game.
    has_swapped: bool,
    /// The call in hand, with its number.
    call: (usize, Operation),
}

pub fn run(world: impl World, calls: &[Operation]) {
    let mut model = Model {
        world,
        works: Vec::new(),
        solvers: [None; 2],
        tables: [None; 2],
        has_swapped: false,
        call: (0, calls[0]),
    };
    for (number, &operation) in calls.iter().enumerate() {
        model.call = (number, operation);
        model.apply(operation);
    }
}

impl<W: World> Model<W> {
    fn apply(&mut self, operation: Operation) {
        let Operation { kind, choice, .. } = operation;
        let (solver, table, slice) = (operation.solver(), operation.table(), operation.slice());
        let goal = operation.goal(&self.world);
        let game = goal.game;
        let game_of = |work: Option<usize>| match work {
            Some(work) if operation.keeps_game() => self.works[work].goal.game,
            _ => game,
        };
        let (searched, filled) = (game_of(self.solvers[solver]), game_of(self.tables[table]));

        match kind {
            Kind::Solve => {
                let work = self.begin(goal, solver, None);
                let answer = self.world.solve(solver, goal);
                self.finish_search(work, solver, answer);
            }
            Kind::Start => {
                let work = self.begin(goal, solver, None);
                let sliced = self.world.start(solver, goal, slice);
                self.after_search(work, solver, slice, sliced);
            }
            Kind::Resume => {
                // Any other game must be refused, and leave the work as it was.
                for offered in 0..GAMES {
                    self.resume(solver, offered, Slice::NOTHING);
                }
                self.resume(solver, searched, slice);
            }
            Kind::Fill => {
                let work = self.begin(goal, solver, Some(table));
                let result = self.world.fill(table, solver, goal);
                self.finish(work, solver, result);
                self.query(table, game, operation);
            }
            Kind::StartFill => {
                let work = self.begin(goal, solver, Some(table));
                let sliced = self.world.start_fill(table, solver, goal, slice);
                self.after_fill(work, solver, slice, sliced);
                if operation.races() {
                    self.race(table, solver, goal, slice);
                }
            }
            Kind::ResumeFill => {
                self.resume_fill(table, solver, filled, slice);
                self.query(table, filled, operation);
            }
            Kind::Query => self.query(table, filled, operation),
            Kind::OwnWay => {
                self.world.check_own_way(solver, goal, choice);
                self.solvers[solver] = None;
            }
            Kind::Export => self.world.check_export(goal, choice),
            Kind::Game => self.world.check_game(goal, choice),
        }
    }

    fn way(&self) -> String {
        let (number, operation) = self.call;
        format!("call {number}: {}", operation.describe(&self.world))
    }

    /// Unless it holds, tells what the engine gave and what the model allows.
    #[track_caller]
    fn require(&self, holds: bool, engine: &dyn Debug, allowed: &dyn Debug, at: Goal<W::Position>) {
        if !holds {
            let command = self.world.command(at.game, at.position);
            mismatch(&self.way(), engine, allowed, &command);
        }
    }

    fn begin(&mut self, goal: Goal<W::Position>, solver: usize, table: Option<usize>) -> usize {
        let work = self.works.len();
        self.works.push(Work {
            goal,
            solver,
            table,
            slices: Vec::new(),
            is_ready: false,
        });
        self.solvers[solver] = Some(work);
        if let Some(table) = table {
            self.tables[table] = Some(work);
        }
        work
    }

    /// Starts the other table and solver on the same goal, and offers each table the wrong solver.
    fn race(&mut self, table: usize, solver: usize, goal: Goal<W::Position>, slice: Slice) {
        let (other_table, other_solver) = (1 - table, 1 - solver);
        let short = Slice {
            work: 1,
            finish: false,
        };
        let work = self.begin(goal, other_solver, Some(other_table));
        let sliced = self
            .world
            .start_fill(other_table, other_solver, goal, short);
        self.after_fill(work, other_solver, short, sliced);
        self.resume_fill(
            table,
            other_solver,
            goal.game,
            Slice {
                finish: true,
                ..slice
            },
        );
        self.resume_fill(
            other_table,
            solver,
            goal.game,
            Slice {
                finish: true,
                ..slice
            },
        );
    }

    fn resume(&mut self, solver: usize, game: usize, slice: Slice) {
        let search = self.solvers[solver].filter(|&work| self.works[work].table.is_none());
        let claim = if search.is_some() {
            Claim::Yes
        } else {
            Claim::No
        };
        let resumed = self.world.resume(solver, game, slice);
        if let Some((work, sliced)) = self.check_resume(claim, search, game, resumed) {
            self.after_search(work, solver, slice, sliced);
        }
    }

    fn resume_fill(&mut self, table: usize, solver: usize, game: usize, slice: Slice) {
        let held = self.solvers[solver].filter(|&work| self.works[work].table.is_some());
        let claim = match held.zip(self.tables[table]) {
            None => Claim::No,
            Some((held, own)) if held == own && !self.has_swapped => Claim::Yes,
            Some((_, own)) if self.works[own].solver == solver && !self.has_swapped => Claim::No,
            Some((held, own)) => match self
                .world
                .are_same(self.works[held].goal.game, self.works[own].goal.game)
            {
                true => Claim::Maybe,
                false => Claim::No,
            },
        };
        let resumed = self.world.resume_fill(table, solver, game, slice);
        if let Some((work, sliced)) = self.check_resume(claim, self.tables[table], game, resumed) {
            if claim == Claim::Maybe && !self.has_swapped {
                self.check_equally_far(work, held.unwrap());
            }
            self.has_swapped |= claim == Claim::Maybe;
            if claim == Claim::Maybe && !W::IS_BALLS {
                // The rest of the sweep is in that solver's window.
                self.works[work].solver = solver;
            }
            self.after_fill(work, solver, slice, sliced);
        }
    }

    /// Only then may another solver pass for a table's own.
    fn check_equally_far(&self, own: usize, held: usize) {
        let given = |work: usize| self.works[work].slices.iter().sum::<u64>();
        let are_ready = self.works[own].is_ready || self.works[held].is_ready;
        let holds = are_ready || given(own) == given(held);
        let refusal = Reply::<()>::Err("NotStarted".to_owned());
        self.require(holds, &Reply::Ok(()), &refusal, self.works[own].goal);
    }

    fn check_resume<T>(
        &self,
        claim: Claim,
        work: Option<usize>,
        game: usize,
        resumed: Reply<T>,
    ) -> Option<(usize, T)> {
        let is_same =
            work.is_some_and(|work| self.world.are_same(self.works[work].goal.game, game));
        let resumes = if is_same { Ok(()) } else { Err("GameChanged") };
        let allowed = match claim {
            Claim::Yes => vec![resumes],
            Claim::Maybe => vec![resumes, Err("NotStarted")],
            Claim::No => vec![Err("NotStarted")],
        };
        let found = resumed.as_ref().map(drop).map_err(String::as_str);
        let position = self.world.position(game, 0);
        let offered = Goal {
            game,
            position,
            budget: 0,
        };
        self.require(allowed.contains(&found), &found, &allowed, offered);
        work.zip(resumed.ok())
    }

    fn after_search(
        &mut self,
        work: usize,
        solver: usize,
        slice: Slice,
        (poll, result): Sliced<Answer>,
    ) {
        self.count(work, slice, poll);
        if let Some(answer) = result {
            self.finish_search(work, solver, answer);
        }
    }

    fn after_fill(&mut self, work: usize, solver: usize, slice: Slice, (poll, result): Sliced<()>) {
        self.count(work, slice, poll);
        if let Some(result) = result {
            self.finish(work, solver, result);
        }
    }

    /// A slice does its work, and no more.
    fn count(&mut self, index: usize, slice: Slice, poll: Poll<()>) {
        let verdict = self.verdict(index);
        let work = &mut self.works[index];
        work.slices.push(slice.work.into());
        let given: u64 = work.slices.iter().sum();
        // The one slice of a search that proves a period ends there, however long it is.
        let is_cut_short = W::IS_BALLS && work.table.is_none();
        let unused = work
            .slices
            .iter()
            .max()
            .filter(|_| is_cut_short)
            .unwrap_or(&0);
        let is_allowed = match poll {
            Poll::Pending => !work.is_ready && given - unused <= *verdict.work.end(),
            Poll::Ready(()) => {
                work.is_ready || given >= *verdict.work.start() || !verdict.refusals.is_empty()
            }
        };
        work.is_ready = poll.is_ready();
        let goal = work.goal;
        self.require(
            is_allowed,
            &format_args!("{poll:?} after {given} of work"),
            &verdict,
            goal,
        );
    }

    fn finish<T: Debug>(&mut self, work: usize, solver: usize, result: Reply<T>) -> Option<T> {
        self.solvers[solver] = None;
        self.works[work].is_ready = true;
        let verdict = self.verdict(work);
        self.require(
            verdict.allows(&result),
            &result,
            &verdict,
            self.works[work].goal,
        );
        result.ok()
    }

    fn finish_search(&mut self, work: usize, solver: usize, answer: Reply<Answer>) {
        if let Some(answer) = self.finish(work, solver, answer) {
            let goal = self.works[work].goal;
            let expected = self.world.analysis(goal.game, goal.position).answer();
            self.require(answer == expected, &answer, &expected, goal);
        }
    }

    fn verdict(&self, work: usize) -> Verdict {
        let Work {
            goal,
            solver,
            table,
            ..
        } = self.works[work];
        let mut verdict = self.world.verdict(goal, solver, table);
        if self.has_swapped {
            // Either solver may have been the one that ran out of room.
            let other = self.world.verdict(goal, 1 - solver, table);
            verdict.refusals.extend(other.refusals);
        }
        verdict
    }

    fn query(&self, table: usize, game: usize, operation: Operation) {
        let work = self.tables[table].filter(|&work| self.works[work].is_ready);
        let own_game = work.map_or(game, |work| self.works[work].goal.game);
        let (choice, skill, roll) = operation.question();
        let position = self.world.position(own_game, choice);
        let asked = Goal {
            game: own_game,
            position,
            budget: 0,
        };

        // The refusals of the table itself, and then those of its solution.
        let found = self.world.query(table, game, position, skill, roll);
        let mut allowed = Vec::new();
        let verdict = work.map(|work| self.verdict(work));
        if verdict
            .as_ref()
            .is_none_or(|verdict| !verdict.refusals.is_empty())
        {
            allowed.push(Err("NotInTable"));
        }
        if let Some(work) = work.filter(|_| verdict.is_some_and(|verdict| verdict.may_answer)) {
            allowed.extend(
                match self.world.covers(self.works[work].goal, table, position) {
                    _ if !self.world.are_same(game, own_game) => vec![Err("GameChanged")],
                    Claim::Yes => vec![Ok(Ok(()))],
                    Claim::Maybe => vec![Ok(Ok(())), Ok(Err("NotInTable"))],
                    Claim::No => vec![Ok(Err("NotInTable"))],
                },
            );
        }
        let outcome = match &found {
            Ok(answers) => Ok(answers.as_ref().map(drop).map_err(String::as_str)),
            Err(refusal) => Err(refusal.as_str()),
        };
        self.require(allowed.contains(&outcome), &outcome, &allowed, asked);

        if let Ok(Ok((analysis, chosen))) = found {
            let expected = self.world.analysis(own_game, position);
            if analysis != expected {
                let command = self.world.command(own_game, position);
                queries(&self.way(), Ok(analysis), &expected, &command);
            }
            let right = expected.choice(skill.into(), roll);
            self.require(
                chosen == right,
                &format_args!("{chosen:?} from choose({skill}, {roll})"),
                &right,
                asked,
            );
        }
    }
}
