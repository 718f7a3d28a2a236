//! Searches and fills, from their start to their last slice.

use super::Step;
use crate::c_api::{Api, Expect, status::*};

/// A search or a fill in progress.
pub(super) struct Work<G: Api> {
    pub(super) game: usize,
    /// The table of a fill.
    pub(super) table: Option<usize>,
    rules: G::Rules,
    position: G::Position,
    /// The status with which it may end, in place of the answer.
    excuse: Option<i32>,
    /// The work that each of its slices was given.
    slices: Vec<u64>,
}

impl<G: Api> Work<G> {
    /// The one slice of a search that proves a period ends there, however long it is.
    fn may_be_pending_after(&mut self, slice: u32) -> bool {
        self.slices.push(slice.into());
        self.slices.sort_unstable();
        let cut_short = usize::from(G::PERIODS && self.table.is_none());
        let done: u64 = self.slices.iter().rev().skip(cut_short).sum();
        done <= G::most_work(&self.rules, self.position)
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Step<'_, G> {
    fn begin(&mut self, rules: G::Rules, table: Option<usize>, room: u32) {
        let position = self.position();
        let excuse = G::excuse(&rules, position, table.is_some(), room);
        let work = Work {
            game: self.game,
            table,
            rules,
            position,
            excuse,
            slices: Vec::new(),
        };
        self.solvers[self.solver].work = Some(work);
    }

    pub(super) unsafe fn start(&mut self, budget: u32) {
        let rules = self.rules(self.solvers[self.solver].is_initialised);
        let asked = self.call.position::<G>(self.position());
        let call = self.call.named("solver_start");
        let solver = call.pointer(self.solvers[self.solver].object.0);
        let game = call.pointer(self.games[self.game].object.0);
        let status = (G::FUNCTIONS.start)(solver, game, call.asked(&asked), budget);
        if let Some(rules) = call.status(status, rules.into()) {
            self.begin(rules, None, budget);
        }
    }

    pub(super) unsafe fn run(&mut self, work: u32) {
        let solver = self.solvers[self.solver].object.0;
        let call = self.call.named("solver_run");
        let (status, answer) =
            call.output(|call, answer| (G::FUNCTIONS.run)(call.pointer(solver), work, answer));
        let expected = self
            .after_slice(status, work, None)
            .map(|done| G::analysis(&done.rules, done.position));
        self.call.compare(
            status,
            answer.map(G::answer),
            expected.map(|all| all.answer()),
        );
    }

    pub(super) unsafe fn start_table(&mut self, is_whole: bool) {
        let rules = self.rules(self.both_are_initialised());
        let asked = self.call.position::<G>(self.position());
        let (name, function) = match is_whole {
            true => ("table_solve", G::FUNCTIONS.table_solve),
            false => ("table_start", G::FUNCTIONS.table_start),
        };
        let call = self.call.named(name);
        let table = call.pointer(self.tables[self.table].object.0);
        let solver = call.pointer(self.solvers[self.solver].object.0);
        let game = call.pointer(self.games[self.game].object.0);
        let status = function(table, solver, game, call.asked(&asked));
        let goes_on = is_whole && call.is_good() && rules.is_ok();
        if let Some(rules) = call.status(if goes_on { OK } else { status }, rules.into()) {
            self.empty_table();
            self.begin(rules, Some(self.table), 999);
        }
        if goes_on {
            self.filled(status, u32::MAX);
        }
    }

    pub(super) unsafe fn run_table(&mut self, work: u32) {
        let call = self.call.named("table_run");
        let table = call.pointer(self.tables[self.table].object.0);
        let solver = call.pointer(self.solvers[self.solver].object.0);
        self.filled((G::FUNCTIONS.table_run)(table, solver, work), work);
    }

    fn filled(&mut self, status: i32, work: u32) {
        let expected = self.after_slice(status, work, Some(self.table));
        if let Some(done) = self.call.status(status, expected) {
            self.tables[self.table].solved = Some((done.rules, done.position));
        }
    }

    /// Takes the work out of the model, unless this slice must or may leave it there.
    fn after_slice(&mut self, status: i32, slice: u32, table: Option<usize>) -> Expect<Work<G>> {
        let solver = &mut self.solvers[self.solver];
        if !solver.is_initialised || table.is_some_and(|table| !self.tables[table].is_initialised) {
            return Err(NOT_INITIALISED).into();
        }
        let Some(mut work) = solver
            .work
            .take_if(|work| self.call.is_good() && work.table == table)
        else {
            return Err(NOT_STARTED).into();
        };
        self.call.about::<G>(&work.rules, work.position);
        let waiting = if self.games[work.game].api.as_now(&work.rules) != work.rules {
            POOL_CHANGED
        } else if status == PENDING && work.may_be_pending_after(slice) {
            PENDING
        } else {
            let (excuse, fits) = (
                work.excuse,
                G::fits(&work.rules, work.position, table.is_some()),
            );
            return Expect::from(fits.map(|()| work)).or(excuse);
        };
        solver.work = Some(work);
        Err(waiting).into()
    }

    pub(super) unsafe fn overflow(&mut self, in_window: bool) {
        if self.both_are_initialised() {
            let (large, from) = G::oversized(in_window);
            let (table, solver) = (
                self.tables[self.table].object.0,
                self.solvers[self.solver].object.0,
            );
            let c = G::FUNCTIONS;
            let at_once = (c.table_solve)(table, solver, large.0, &from);
            assert_eq!((c.table_start)(table, solver, large.0, &from), OK);
            let in_a_slice = (c.table_run)(table, solver, u32::MAX);
            let full = if in_window { WINDOW_FULL } else { TABLE_FULL };
            for (function, status) in [("table_solve", at_once), ("table_run", in_a_slice)] {
                assert_eq!(status, full);
                let expected = Expect::<()>::from(Err(full));
                self.call.named(function).status(status, expected);
            }
            self.empty_table();
            self.solvers[self.solver].work = None;
        }
    }
}
