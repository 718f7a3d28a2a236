//! Searches and fills, from their start to their last slice.

use super::Model;
use crate::c_api::{Api, Expect, status::*};

/// A search or a fill in progress.
pub(super) struct Work<G: Api> {
    pub(super) game: usize,
    is_fill: bool,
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
        let cut_short = usize::from(G::PERIODS && !self.is_fill);
        let done: u64 = self.slices.iter().rev().skip(cut_short).sum();
        done <= G::most_work(&self.rules, self.position)
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Model<G> {
    fn begin(&self, rules: G::Rules, is_fill: bool, room: u32) -> Work<G> {
        let position = self.position();
        Work {
            game: self.game,
            is_fill,
            excuse: G::excuse(&rules, position, is_fill, room),
            rules,
            position,
            slices: Vec::new(),
        }
    }

    pub(super) unsafe fn start(&mut self, budget: u32) {
        let rules = self.rules(self.solver.is_initialised);
        let asked = self.call.position::<G>(self.position());
        let call = self.call.named("solver_start");
        let solver = call.pointer(self.solver.object.0);
        let game = call.pointer(self.games[self.game].object.0);
        let status = (G::FUNCTIONS.start)(solver, game, call.asked(&asked), budget);
        if let Some(rules) = call.status(status, rules.into()) {
            self.solver.work = Some(self.begin(rules, false, budget));
        }
    }

    pub(super) unsafe fn run(&mut self, work: u32) {
        let solver = self.solver.object.0;
        let call = self.call.named("solver_run");
        let (status, answer) =
            call.output(|call, answer| (G::FUNCTIONS.run)(call.pointer(solver), work, answer));
        let expected = self
            .after_slice(status, work, false)
            .map(|done| G::analysis(&done.rules, done.position));
        self.call.compare(
            status,
            answer.map(G::answer),
            expected.map(|all| all.answer()),
        );
    }

    pub(super) unsafe fn start_table(&mut self, is_whole: bool) {
        let rules = self.rules(self.table.is_initialised);
        let asked = self.call.position::<G>(self.position());
        let (name, function) = match is_whole {
            true => ("table_solve", G::FUNCTIONS.table_solve),
            false => ("table_start", G::FUNCTIONS.table_start),
        };
        let call = self.call.named(name);
        let table = call.pointer(self.table.object.0);
        let game = call.pointer(self.games[self.game].object.0);
        let status = function(table, game, call.asked(&asked));
        let goes_on = is_whole && call.is_good() && rules.is_ok();
        if let Some(rules) = call.status(if goes_on { OK } else { status }, rules.into()) {
            self.solved = None;
            self.table.work = Some(self.begin(rules, true, 999));
        }
        if goes_on {
            self.filled(status, u32::MAX);
        }
    }

    pub(super) unsafe fn run_table(&mut self, work: u32) {
        let call = self.call.named("table_run");
        let table = call.pointer(self.table.object.0);
        self.filled((G::FUNCTIONS.table_run)(table, work), work);
    }

    fn filled(&mut self, status: i32, work: u32) {
        let expected = self.after_slice(status, work, true);
        if let Some(done) = self.call.status(status, expected) {
            self.solved = Some((done.rules, done.position));
        }
    }

    /// Takes the work out of the model, unless this slice must or may leave it there.
    fn after_slice(&mut self, status: i32, slice: u32, is_fill: bool) -> Expect<Work<G>> {
        let (is_initialised, held) = match is_fill {
            true => (self.table.is_initialised, &mut self.table.work),
            false => (self.solver.is_initialised, &mut self.solver.work),
        };
        if !is_initialised {
            return Err(NOT_INITIALISED).into();
        }
        let Some(mut work) = held.take_if(|_| self.call.is_good()) else {
            return Err(NOT_STARTED).into();
        };
        self.call.about::<G>(&work.rules, work.position);
        let waiting = if self.games[work.game].api.as_now(&work.rules) != work.rules {
            POOL_CHANGED
        } else if status == PENDING && work.may_be_pending_after(slice) {
            PENDING
        } else {
            let (excuse, fits) = (work.excuse, G::fits(&work.rules, work.position, is_fill));
            return Expect::from(fits.map(|()| work)).or(excuse);
        };
        *held = Some(work);
        Err(waiting).into()
    }

    pub(super) unsafe fn overflow(&mut self, choice: u8) {
        if self.table.is_initialised {
            let (large, from, full) = G::oversized(choice);
            let (c, table) = (G::FUNCTIONS, self.table.object.0);
            let at_once = (c.table_solve)(table, large.0, &from);
            let started = (c.table_start)(table, large.0, &from);
            let in_a_slice = (c.table_run)(table, u32::MAX);
            assert_eq!([at_once, started, in_a_slice], [full, OK, full]);
            (self.table.work, self.solved) = (None, None);
        }
    }
}
