//! Searches and fills, from their start to their last slice.

use super::Model;
use crate::c_api::{Api, Expect, status::*};

/// A search or a fill.
pub(super) struct Work<G: Api> {
    pub(super) game: usize,
    is_fill: bool,
    pub(super) rules: G::Rules,
    pub(super) position: G::Position,
    /// The header leaves open whether this fill began afresh, so it may cover more than its position.
    pub(super) may_be_older: bool,
    /// The most work after which it may still be pending.
    most: u64,
    /// The status with which it may end, in place of the answer.
    excuse: Option<i32>,
    /// The work that each of its slices was given.
    slices: Vec<u64>,
}

impl<G: Api> Work<G> {
    /// The one slice of a search that proves a period ends there, however long it is.
    fn may_be_pending_after(&mut self, slice: u32) -> bool {
        if slice >= G::whole_slice(&self.rules) {
            self.slices.push(slice.into());
        }
        self.slices.sort_unstable();
        let cut_short = usize::from(G::PERIODS && !self.is_fill);
        let done: u64 = self.slices.iter().rev().skip(cut_short).sum();
        done <= self.most
    }

    /// Whether `_table_fill` must keep this work, when it is asked for what `new` would do.
    fn serves(&self, new: &Self) -> bool {
        let fits = self.excuse.is_none() && G::fits(&self.rules, self.position, true).is_ok();
        let will_cover = fits && !self.may_be_older && G::follows(new.position, self.position);
        let is_same_game = self.game == new.game && self.rules == new.rules;
        is_same_game && (self.position == new.position || will_cover)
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
            most: G::most_work(&rules, position),
            rules,
            position,
            may_be_older: false,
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
        let (expected, ended) = self.after_slice(status, work, false);
        let right = |done: Work<G>| G::analysis(&done.rules, done.position).answer();
        let expected = expected.map(|()| right(ended.unwrap()));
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
            self.filled = None;
            self.table.work = Some(self.begin(rules, true, 999));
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
            Ok(rules) if call.is_good() => self.begin(rules, true, 999),
            _ => return drop(call.status(status, rules.into())),
        };
        if let Some((_, again)) = self.filled.as_ref().filter(|(old, _)| old.serves(&new)) {
            let again = if *again == OK { Ok(()) } else { Err(*again) };
            self.call.status(status, again.into());
            return;
        }
        let ended = self.filled.take().map(|(work, _)| work);
        match self.table.work.take().or(ended) {
            Some(old) if old.serves(&new) => new = old,
            Some(old) if old.rules == new.rules => {
                new.may_be_older = true;
                new.most += old.most + 1;
            }
            _ => {}
        }
        self.table.work = Some(new);
        self.after_table_slice(status, work);
    }

    fn after_table_slice(&mut self, status: i32, slice: u32) {
        let (expected, ended) = self.after_slice(status, slice, true);
        self.call.status(status, expected);
        if let Some(work) = ended {
            self.filled = Some((work, status));
        }
    }

    /// The status that a slice must give. If the slice has ended the work, this takes it out too.
    fn after_slice(
        &mut self,
        status: i32,
        slice: u32,
        is_fill: bool,
    ) -> (Expect<()>, Option<Work<G>>) {
        let (is_initialised, held) = match is_fill {
            true => (self.table.is_initialised, &mut self.table.work),
            false => (self.solver.is_initialised, &mut self.solver.work),
        };
        if !is_initialised {
            return (Err(NOT_INITIALISED).into(), None);
        }
        let Some(mut work) = held.take_if(|_| self.call.is_good()) else {
            return (Err(NOT_STARTED).into(), None);
        };
        self.call.about::<G>(&work.rules, work.position);
        let waiting = if self.games[work.game].api.as_now(&work.rules) != work.rules {
            POOL_CHANGED
        } else if status == PENDING && work.may_be_pending_after(slice) {
            PENDING
        } else {
            let (excuse, fits) = (work.excuse, G::fits(&work.rules, work.position, is_fill));
            return (Expect::from(fits).or(excuse), Some(work));
        };
        *held = Some(work);
        (Err(waiting).into(), None)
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
            (self.table.work, self.filled) = (None, None);
        }
    }
}
