//! What the solver and the table hold, as the docs tell it.

use std::{fmt::Debug, task::Poll};

use plywise_reference::Answer;

use super::operation::{Kind, Operation};
use super::{Claim, Goal, Nudge, Slice, Sliced, Verdict, Worker, World};
use crate::{
    compare::queries,
    generate::games::GAMES,
    report::{Reply, mismatch},
};

/// A search or a fill.
struct Work<P> {
    goal: Goal<P>,
    verdict: Verdict,
    slices: Vec<u64>,
    is_ready: bool,
    /// The docs leave open whether this fill began afresh, so it may cover more than its goal.
    may_be_older: bool,
}

struct Model<W: World> {
    world: W,
    /// The solver's unfinished search, and the table's latest fill.
    works: [Option<Work<W::Position>>; 2],
    /// The call in hand, with its number.
    call: (usize, Operation),
}

pub fn run(world: impl World, calls: &[Operation]) {
    let mut model = Model {
        world,
        works: [None, None],
        call: (0, calls[0]),
    };
    for (number, &operation) in calls.iter().enumerate() {
        model.call = (number, operation);
        model.apply(operation);
    }
}

impl<W: World> Model<W> {
    fn apply(&mut self, operation: Operation) {
        let (goal, slice) = (operation.goal(&self.world), operation.slice());
        match operation.kind {
            Kind::Solve => {
                self.begin(Worker::Solver, goal);
                let answer = self.world.solve(goal);
                self.finish_search(answer);
            }
            Kind::Start => {
                self.begin(Worker::Solver, goal);
                let sliced = self.world.start(goal, slice);
                self.after_search(slice, sliced);
            }
            Kind::Resume => {
                // Any other game must be refused, and leave the work as it was.
                (0..GAMES).for_each(|game| self.resume(game, Slice::NOTHING));
                let own = self.work(Worker::Solver).map(|work| work.goal);
                self.resume(own.unwrap_or(goal).game, slice);
            }
            Kind::SolveTable => {
                self.begin(Worker::Table, goal);
                let result = self.world.solve_table(goal);
                self.finish(Worker::Table, result);
                self.query(goal.game, goal.position);
            }
            Kind::StartTable => {
                self.begin(Worker::Table, goal);
                let sliced = self.world.start_table(goal, slice);
                self.after_fill(slice, sliced);
                self.interrupt(operation);
            }
            Kind::Fill => {
                let own = operation.nudge().and_then(|nudge| self.nudged(nudge));
                self.fill(own.unwrap_or(goal), slice);
                self.interrupt(operation);
            }
            Kind::Query => {
                for game in 0..GAMES {
                    self.query(game, self.world.position(game, operation.position));
                }
            }
            Kind::OwnWay => {
                self.world.check_own_way(goal, operation.choice);
                self.works[Worker::Solver as usize] = None;
            }
            Kind::Export => self.world.check_export(goal, operation.choice),
            Kind::Game => self.world.check_game(goal, operation.choice),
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

    fn work(&self, worker: Worker) -> Option<&Work<W::Position>> {
        self.works[worker as usize].as_ref()
    }

    fn begin(&mut self, worker: Worker, goal: Goal<W::Position>) -> &mut Work<W::Position> {
        self.works[worker as usize].insert(Work {
            goal,
            verdict: self.world.verdict(worker, goal),
            slices: Vec::new(),
            is_ready: false,
            may_be_older: false,
        })
    }

    /// The table's own goal at another position, if it has a goal.
    fn nudged(&self, nudge: Nudge) -> Option<Goal<W::Position>> {
        let goal = self.work(Worker::Table)?.goal;
        let position = self.world.nudged(goal, nudge);
        Some(Goal { position, ..goal })
    }

    fn fill(&mut self, goal: Goal<W::Position>, slice: Slice) {
        self.go_on_or_begin(goal);
        let sliced = self.world.fill(goal, slice);
        self.after_fill(slice, sliced);
        self.query(goal.game, goal.position);
    }

    /// Asks for another position in the middle of a fill, which chance alone would seldom do.
    fn interrupt(&mut self, operation: Operation) {
        if self.work(Worker::Table).is_some_and(|work| !work.is_ready)
            && let Some(goal) = operation
                .interruption()
                .and_then(|nudge| self.nudged(nudge))
        {
            let finish = true;
            self.fill(
                goal,
                Slice {
                    finish,
                    ..operation.slice()
                },
            );
        }
    }

    /// What `fill` does to the table's work. Its result is always the one for the new goal.
    fn go_on_or_begin(&mut self, goal: Goal<W::Position>) {
        let old = self.work(Worker::Table);
        let Some(old) = old.filter(|old| self.world.are_same(old.goal.game, goal.game)) else {
            self.begin(Worker::Table, goal);
            return;
        };
        let old_most = *old.verdict.work.end();
        let most = *self.world.verdict(Worker::Table, goal).work.end();
        // A fill that may fail, or that has yet to prove a period, cannot know what it will cover.
        let is_sure = old.verdict.refusals.is_empty() && (old.is_ready || most <= old_most);
        match self.world.covers(old.goal, goal.position) {
            _ if old.goal.position == goal.position => {}
            Claim::Yes if is_sure && !old.may_be_older => {}
            Claim::No if !old.may_be_older => _ = self.begin(Worker::Table, goal),
            _ => {
                let work = self.begin(Worker::Table, goal);
                work.verdict.work = 0..=old_most + most + 1;
                work.may_be_older = true;
            }
        }
    }

    fn resume(&mut self, game: usize, slice: Slice) {
        let expected = match self.work(Worker::Solver) {
            None => Err("NotStarted"),
            Some(work) if self.world.are_same(work.goal.game, game) => Ok(()),
            Some(_) => Err("GameChanged"),
        };
        let resumed = self.world.resume(game, slice);
        let found = resumed.as_ref().map(drop).map_err(String::as_str);
        let offered = Goal::new(game, self.world.position(game, 0));
        self.require(found == expected, &found, &expected, offered);
        if let Ok(sliced) = resumed {
            self.after_search(slice, sliced);
        }
    }

    fn after_search(&mut self, slice: Slice, (poll, result): Sliced<Answer>) {
        self.count(Worker::Solver, slice, poll);
        if let Some(answer) = result {
            self.finish_search(answer);
        }
    }

    fn after_fill(&mut self, slice: Slice, (poll, result): Sliced<()>) {
        self.count(Worker::Table, slice, poll);
        if let Some(result) = result {
            self.finish(Worker::Table, result);
        }
    }

    /// A slice does its work, and no more.
    fn count(&mut self, worker: Worker, slice: Slice, poll: Poll<()>) {
        let mut work = self.works[worker as usize].take().unwrap();
        work.slices.push(slice.work.into());
        let (given, verdict) = (work.slices.iter().sum::<u64>(), &work.verdict);
        // The one slice of a search that proves a period ends there, however long it is.
        let is_cut_short = W::IS_BALLS && worker == Worker::Solver;
        let whole = work
            .slices
            .iter()
            .filter(|&&slice| slice >= verdict.whole_slice);
        let unused = whole.clone().max().filter(|_| is_cut_short);
        let done = whole.sum::<u64>() - unused.unwrap_or(&0);
        let is_allowed = match poll {
            Poll::Pending => !work.is_ready && done <= *verdict.work.end(),
            Poll::Ready(()) => {
                work.is_ready || given >= *verdict.work.start() || !verdict.refusals.is_empty()
            }
        };
        let found = format!("{poll:?} after {given} of work");
        self.require(is_allowed, &found, verdict, work.goal);
        work.is_ready = poll.is_ready();
        self.works[worker as usize] = Some(work);
    }

    fn finish<T: Debug>(&mut self, worker: Worker, result: Reply<T>) -> Option<T> {
        let Work { goal, verdict, .. } = self.work(worker).unwrap();
        self.require(verdict.allows(&result), &result, verdict, *goal);
        self.works[worker as usize].as_mut().unwrap().is_ready = true;
        result.ok()
    }

    fn finish_search(&mut self, answer: Reply<Answer>) {
        let answer = self.finish(Worker::Solver, answer);
        let Work { goal, .. } = self.works[Worker::Solver as usize].take().unwrap();
        if let Some(answer) = answer {
            let expected = self.world.analysis(goal.game, goal.position).answer();
            self.require(answer == expected, &answer, &expected, goal);
        }
    }

    fn query(&self, game: usize, position: W::Position) {
        let (asked, (skill, roll)) = (Goal::new(game, position), self.call.1.skill_and_roll());
        let work = self.work(Worker::Table).filter(|work| work.is_ready);

        // The refusals of the table itself, and then those of its solution.
        let mut allowed = Vec::new();
        if work.is_none_or(|work| !work.verdict.refusals.is_empty()) {
            allowed.push(Err("NotInTable"));
        }
        if let Some(work) = work.filter(|work| work.verdict.may_answer) {
            allowed.extend(match self.world.covers(work.goal, position) {
                _ if !self.world.are_same(game, work.goal.game) => vec![Err("GameChanged")],
                Claim::Yes => vec![Ok(Ok(()))],
                Claim::No if !work.may_be_older => vec![Ok(Err("NotInTable"))],
                _ => vec![Ok(Ok(())), Ok(Err("NotInTable"))],
            });
        }
        let found = self.world.query(game, position, skill, roll);
        let outcome = match &found {
            Ok(answers) => Ok(answers.as_ref().map(drop).map_err(String::as_str)),
            Err(refusal) => Err(refusal.as_str()),
        };
        self.require(allowed.contains(&outcome), &outcome, &allowed, asked);

        if let Ok(Ok((analysis, chosen))) = found {
            let expected = self.world.analysis(game, position);
            if analysis != expected {
                let command = self.world.command(game, position);
                queries(&self.way(), Ok(analysis), &expected, &command);
            }
            let right = expected.choice(skill.into(), roll);
            let found = format!("{chosen:?} from choose({skill}, {roll})");
            self.require(chosen == right, &found, &right, asked);
        }
    }
}
