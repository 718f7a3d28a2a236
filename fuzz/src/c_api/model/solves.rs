//! Searches and fills, from their start to their last slice.

use super::Model;
use crate::{
    c_api::{Api, Expect, status::*},
    tally::{Claim, Cost, SliceEnd, Tally},
};

const TABLE_ROWS: u32 = 999;

/// A search or a fill.
pub(super) struct Work<G: Api> {
    pub(super) game: usize,
    pub(super) rules: G::Rules,
    pub(super) position: G::Position,
    /// It is `PENDING` until the work has ended.
    pub(super) status: i32,
    /// The status with which it may end, in place of the answer.
    excuse: Option<i32>,
    cost: Cost,
    tally: Tally,
}

impl<G: Api> Work<G> {
    /// Whether a table with this fill answers for a position.
    pub(super) fn covers(&self, position: G::Position) -> Claim {
        let cost = G::cost(&self.rules, position, true, TABLE_ROWS);
        self.tally.covers(cost)
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Model<G> {
    fn begin(&self, rules: G::Rules, is_fill: bool, room: u32) -> Work<G> {
        let position = self.position();
        Work {
            game: self.game,
            status: PENDING,
            excuse: G::excuse(&rules, position, is_fill, room),
            cost: G::cost(&rules, position, is_fill, room),
            tally: Tally::default(),
            rules,
            position,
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
        let right = |done: &Work<G>| G::analysis(&done.rules, done.position).answer();
        let expected = self.after_slice(status, work, false);
        let expected = expected.map(|()| right(self.solver.work.as_ref().unwrap()));
        self.call.compare(status, answer.map(G::answer), expected);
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
            self.table.work = Some(self.begin(rules, true, TABLE_ROWS));
        }
        if goes_on {
            self.after_table_slice(status, u32::MAX);
        }
    }

    pub(super) unsafe fn run_table(&mut self, work: u32) {
        let call = self.call.named("table_run");
        let table = call.pointer(self.table.object.0);
        self.after_table_slice((G::FUNCTIONS.table_run)(table, work), work);
    }

    pub(super) unsafe fn fill_table(&mut self, work: u32) {
        let rules = self.rules(self.table.is_initialised);
        let asked = self.call.position::<G>(self.position());
        let call = self.call.named("table_fill");
        let table = call.pointer(self.table.object.0);
        let game = call.pointer(self.games[self.game].object.0);
        let status = (G::FUNCTIONS.table_fill)(table, game, call.asked(&asked), work);
        let mut new = match rules {
            Ok(rules) if call.is_good() => self.begin(rules, true, TABLE_ROWS),
            _ => return drop(call.status(status, rules.into())),
        };
        // While its game stays the same, a table keeps all its work.
        if let Some(old) = self.table.work.take().filter(|old| old.rules == new.rules) {
            new.tally = old.tally;
            if new.tally.covers(new.cost) == Claim::Yes {
                new.excuse = None;
            }
        }
        self.table.work = Some(new);
        self.after_table_slice(status, work);
    }

    fn after_table_slice(&mut self, status: i32, slice: u32) {
        let expected = self.after_slice(status, slice, true);
        self.call.status(status, expected);
    }

    /// Counts a slice, and gives the status that it must have.
    fn after_slice(&mut self, status: i32, slice: u32, is_fill: bool) -> Expect<()> {
        let (is_initialised, work) = match is_fill {
            true => (self.table.is_initialised, &mut self.table.work),
            false => (self.solver.is_initialised, &mut self.solver.work),
        };
        let work = match work {
            _ if !is_initialised => return Err(NOT_INITIALISED).into(),
            Some(work) if work.status == PENDING && self.call.is_good() => work,
            _ => return Err(NOT_STARTED).into(),
        };
        self.call.about::<G>(&work.rules, work.position);
        if self.games[work.game].api.as_now(&work.rules) != work.rules {
            return Err(POOL_CHANGED).into();
        }
        let end = match status {
            PENDING => SliceEnd::Pending,
            OK => SliceEnd::Answered,
            _ => SliceEnd::Failed,
        };
        work.status = status;
        match (end, work.tally.allows(work.cost, slice, end)) {
            (SliceEnd::Pending, true) | (SliceEnd::Answered, false) => Err(PENDING).into(),
            _ => Expect::from(G::fits(&work.rules, work.position, is_fill)).or(work.excuse),
        }
    }

    pub(super) unsafe fn overflow(&mut self, choice: u8) {
        if self.table.is_initialised {
            let (large, [from, later], full) = G::oversized(choice);
            let (c, table) = (G::FUNCTIONS, self.table.object.0);
            let start = || (c.table_start)(table, large.0, &from);
            let run = || (c.table_run)(table, u32::MAX);
            let fill = |position, work| (c.table_fill)(table, large.0, position, work);
            assert_eq!([start(), fill(&later, 1), run()], [OK, PENDING, OK]);
            assert_eq!([start(), run(), fill(&from, 0)], [OK, full, full]);
            assert_eq!((c.table_solve)(table, large.0, &from), full);
            self.table.work = None;
        }
    }
}
