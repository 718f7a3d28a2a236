//! Whose work each solver holds and what each table holds, as the docs tell it.

use std::task::Poll;

use arbitrary::Arbitrary;

use super::capacities::ROOMY_PILES;
use super::{Answer, Claim, GAMES, Goal, Reply, Slice, Sliced, Verdict, World};

/// Every operation has every field, so that a change of its kind keeps the rest.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Operation {
    kind: Kind,
    solver: bool,
    table: bool,
    game: u8,
    position: u8,
    work: u8,
    finish: bool,
    choice: u32,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Kind {
    Solve,
    Start,
    Resume,
    Fill,
    StartFill,
    ResumeFill,
    Query,
    OwnWay,
    WithoutObjects,
    Rules,
}

/// A search or a fill.
#[derive(Debug)]
struct Work<P> {
    goal: Goal<P>,
    solver: usize,
    /// The table of a fill.
    table: Option<usize>,
    slices: Vec<u64>,
    is_ready: bool,
}

#[derive(Debug)]
struct Model<W: World> {
    world: W,
    works: Vec<Work<W::Position>>,
    /// The work that each solver holds, and each table's latest.
    solvers: [Option<usize>; 2],
    tables: [Option<usize>; 2],
    /// A table has gone on with another solver that had come as far in the same game.
    has_swapped: bool,
    done: Vec<Operation>,
}

pub fn run(world: impl World, operations: impl IntoIterator<Item = Operation>) {
    let mut model = Model {
        world,
        works: Vec::new(),
        solvers: [None; 2],
        tables: [None; 2],
        has_swapped: false,
        done: Vec::new(),
    };
    for operation in operations {
        model.done.push(operation);
        model.apply(operation);
    }
}

impl<W: World> Model<W> {
    fn apply(&mut self, operation: Operation) {
        let Operation {
            kind,
            choice,
            finish,
            ..
        } = operation;
        let (solver, table) = (usize::from(operation.solver), usize::from(operation.table));
        // The first is the one that may be large.
        let game = [0, 1, 2, 0][usize::from(operation.game % 4)];
        let position = self.world.position(game, operation.position);
        let budget = *[0, 20, 900, 1024, 5000]
            .get(choice as usize % 10)
            .unwrap_or(&(ROOMY_PILES as u32));
        let goal = Goal {
            game,
            position,
            budget,
        };
        let work = [2, 0, 1, 7, 64, 200, 5000, u32::MAX][usize::from(operation.work % 8)];
        let slice = Slice { work, finish };
        // Three times in four, work goes on with its own game.
        let game_of = |work: Option<usize>| match work {
            Some(work) if operation.game < 192 => self.works[work].goal.game,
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
                if choice >> 30 == 3 {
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
            Kind::WithoutObjects => self.world.check_without_objects(goal, choice),
            Kind::Rules => self.world.check_rules(goal, choice),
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
        assert!(are_ready || given(own) == given(held), "{self:#?}");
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
        let is_allowed = match resumed.as_ref().map_err(String::as_str) {
            Ok(_) => claim != Claim::No && is_same,
            Err("GameChanged") => claim != Claim::No && !is_same,
            Err(refusal) => refusal == "NotStarted" && claim != Claim::Yes,
        };
        assert!(
            is_allowed,
            "{:?} for {claim:?}: {self:#?}",
            resumed.as_ref().err()
        );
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
        assert!(is_allowed, "{poll:?} against {verdict:?}: {self:#?}");
    }

    fn finish<T: std::fmt::Debug>(
        &mut self,
        work: usize,
        solver: usize,
        result: Reply<T>,
    ) -> Option<T> {
        self.solvers[solver] = None;
        self.works[work].is_ready = true;
        self.verdict(work).check(result, self)
    }

    fn finish_search(&mut self, work: usize, solver: usize, answer: Reply<Answer>) {
        if let Some(answer) = self.finish(work, solver, answer) {
            let Goal { game, position, .. } = self.works[work].goal;
            let expected = self.world.analysis(game, position);
            assert_eq!(answer, (expected.value, expected.best), "{self:#?}");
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
        let (skill, roll) = (operation.work % 128, operation.choice);
        // Its own position as often as not.
        let choice = if operation.finish {
            operation.choice as u8
        } else {
            operation.position
        };
        let position = self.world.position(own_game, choice);
        let is_other_game = W::IS_BALLS && !self.world.are_same(game, own_game);

        let found = self.world.query(table, game, position, skill, roll);
        let Some(work) = work else {
            return assert_eq!(found.err().as_deref(), Some("NotInTable"), "{self:#?}");
        };
        let verdict = self.verdict(work);
        let covers = self.world.covers(self.works[work].goal, table, position);
        let is_allowed = match &found {
            Err(refusal) if refusal == "GameChanged" => verdict.may_answer && is_other_game,
            Err(refusal) => refusal == "NotInTable" && !verdict.refusals.is_empty(),
            Ok(_) if !verdict.may_answer || is_other_game => false,
            Ok(Err(refusal)) => refusal == "NotInTable" && covers != Claim::Yes,
            Ok(Ok((analysis, chosen))) => {
                let expected = self.world.analysis(own_game, position);
                covers != Claim::No
                    && *analysis == expected
                    && *chosen == expected.choice(skill.into(), roll)
            }
        };
        assert!(is_allowed, "{found:?} at {position:?}: {self:#?}");
    }
}
