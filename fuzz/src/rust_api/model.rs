//! What the solver and the table hold, as the docs tell it.

use std::{fmt::Debug, task::Poll};

use plywise_reference::Answer;

use super::operation::{Kind, Operation};
use super::{Goal, Nudge, Slice, Sliced, Worker, World};
use crate::{
    compare::queries,
    generate::games::GAMES,
    report::{Reply, mismatch},
    tally::{Claim, Cost, SliceEnd, Tally},
};

/// A search or a fill.
struct Work<P> {
    goal: Goal<P>,
    /// How it must end, however it is sliced.
    result: Reply<()>,
    cost: Cost,
    tally: Tally,
    is_ready: bool,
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
        let (mut goal, slice) = (operation.goal(&self.world), operation.slice());
        if let Some(shortfall) = operation.shortfall()
            && matches!(operation.kind, Kind::Solve | Kind::Start | Kind::OwnWay)
        {
            goal.budget = self.world.least_budget(goal).saturating_sub(shortfall);
        }
        let repeats = operation.repeats::<W>();
        match operation.kind {
            Kind::Solve => {
                self.begin(Worker::Solver, goal, Tally::default());
                let answer = self.world.solve(goal);
                self.finish_search(answer);
            }
            Kind::Start => {
                self.begin(Worker::Solver, goal, Tally::default());
                let first = if repeats > 0 { Slice::NOTHING } else { slice };
                let sliced = self.world.start(goal, first);
                self.after_search(first, sliced);
                if repeats > 0 {
                    self.repeat(Worker::Solver, repeats, slice.work);
                    self.resume(goal.game, slice);
                }
            }
            Kind::Resume => {
                // Any other game must be refused, and leave the work as it was.
                (0..GAMES).for_each(|game| self.resume(game, Slice::NOTHING));
                self.repeat(Worker::Solver, repeats, slice.work);
                let own = self.work(Worker::Solver).map(|work| work.goal);
                self.resume(own.unwrap_or(goal).game, slice);
            }
            Kind::SolveTable => {
                self.begin(Worker::Table, goal, Tally::default());
                let result = self.world.solve_table(goal);
                self.finish(Worker::Table, result);
                self.query(goal.game, goal.position);
            }
            Kind::StartTable => {
                self.begin(Worker::Table, goal, Tally::default());
                let sliced = self.world.start_table(goal, slice);
                self.after_fill(slice, sliced);
                self.repeat(Worker::Table, repeats, slice.work);
                self.interrupt(operation);
            }
            Kind::Fill => {
                let own = operation.nudge().and_then(|nudge| self.nudged(nudge));
                self.fill(own.unwrap_or(goal), slice);
                self.repeat(Worker::Table, repeats, slice.work);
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

    /// Where the docs allow more than one result, it must still be the same as that of one call.
    fn begin(&mut self, worker: Worker, goal: Goal<W::Position>, tally: Tally) {
        let verdict = self.world.verdict(worker, goal);
        let result = match (verdict.may_answer, verdict.refusals.as_slice()) {
            (true, []) => Ok(()),
            (false, [refusal]) => Err(refusal.clone()),
            _ => self.world.unsliced(worker, goal),
        };
        self.require(verdict.allows(&result), &result, &verdict, goal);
        self.works[worker as usize] = Some(Work {
            goal,
            cost: self.world.cost(worker, goal, result.is_ok()),
            result,
            tally,
            is_ready: false,
        });
    }

    /// Runs further slices, while the work is pending. Their sizes vary, so that a window's save and its
    /// comparison do not pause at the same rows.
    fn repeat(&mut self, worker: Worker, repeats: u32, work: u32) {
        for repeat in 0..repeats {
            let (work, finish) = (work.saturating_mul(1 + repeat % 3), false);
            let slice = Slice { work, finish };
            let pending = self.work(worker).filter(|work| !work.is_ready);
            match (worker, pending.map(|work| work.goal)) {
                (_, None) => return,
                (Worker::Solver, Some(goal)) => self.resume(goal.game, slice),
                (Worker::Table, Some(goal)) => {
                    let sliced = self.world.fill(goal, slice);
                    self.after_fill(slice, sliced);
                }
            }
        }
    }

    /// The table's own goal at another position, if it has a goal.
    fn nudged(&self, nudge: Nudge) -> Option<Goal<W::Position>> {
        let goal = self.work(Worker::Table)?.goal;
        let position = self.world.nudged(goal, nudge);
        Some(Goal { position, ..goal })
    }

    fn fill(&mut self, goal: Goal<W::Position>, slice: Slice) {
        // While its game stays the same, a table keeps all its work.
        let old = self.works[Worker::Table as usize].take();
        let kept = old.filter(|old| self.world.are_same(old.goal.game, goal.game));
        let earlier = kept.as_ref().map(|old| old.goal);
        let tally = kept.map(|old| old.tally).unwrap_or_default();
        self.begin(Worker::Table, goal, tally);
        let sliced = self.world.fill(goal, slice);
        self.after_fill(slice, sliced);
        for Goal { game, position, .. } in earlier.into_iter().chain([goal]) {
            self.query(game, position);
        }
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
        self.count(Worker::Solver, slice.work, poll);
        if let Some(answer) = result {
            self.finish_search(answer);
        }
    }

    fn after_fill(&mut self, slice: Slice, (poll, result): Sliced<()>) {
        self.count(Worker::Table, slice.work, poll);
        if let Some(result) = result {
            self.finish(Worker::Table, result);
        }
    }

    fn count(&mut self, worker: Worker, given: u32, poll: Poll<()>) {
        let work = self.works[worker as usize].as_mut().unwrap();
        let end = match (poll, &work.result) {
            (Poll::Pending, _) => SliceEnd::Pending,
            (_, Ok(())) => SliceEnd::Answered,
            (_, Err(_)) => SliceEnd::Failed,
        };
        let is_allowed = work.tally.allows(work.cost, given, end);
        work.is_ready = poll.is_ready();
        let Work {
            goal, cost, tally, ..
        } = self.work(worker).unwrap();
        self.require(is_allowed, &(end, tally), cost, *goal);
    }

    fn finish<T: Debug>(&mut self, worker: Worker, found: Reply<T>) -> Option<T> {
        let Work { goal, result, .. } = self.work(worker).unwrap();
        let is_right = found.as_ref().err() == result.as_ref().err();
        self.require(is_right, &found, result, *goal);
        self.count(worker, u32::MAX, Poll::Ready(()));
        found.ok()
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
        let solved = self.work(Worker::Table);
        let solved = solved.filter(|work| work.is_ready && work.result.is_ok());

        // The outer refusal is the table's own, and the inner one its solution's.
        let (answer, no_answer) = (Ok(Ok(())), Ok(Err("NotInTable")));
        let allowed = match solved {
            None => vec![Err("NotInTable")],
            Some(work) if !self.world.are_same(game, work.goal.game) => vec![Err("GameChanged")],
            Some(work) => match work
                .tally
                .covers(self.world.cost(Worker::Table, asked, true))
            {
                Claim::Yes => vec![answer],
                Claim::Maybe => vec![answer, no_answer],
                Claim::No => vec![no_answer],
            },
        };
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
