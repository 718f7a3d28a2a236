//! What two games, two solvers and two tables hold, as the header tells it.

use arbitrary::Arbitrary;
use plywise_reference::Analysis;

use super::{Api, Call, Expect, Fault, Object, status::*};

/// Every operation has every field, so that a change of its kind keeps the rest.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Operation {
    kind: Kind,
    /// A bit each for the game, the solver and the table.
    objects: u8,
    choice: u8,
    roll: u16,
    fault: Fault,
}

#[derive(Arbitrary, Clone, Copy, Debug, PartialEq)]
enum Kind {
    SolveTable,
    Answer,
    ValuedMoves,
    Choose,
    Start,
    Run,
    StartTable,
    RunTable,
    /// The case's own rules, or a variant of them, which may be bad.
    InitGame,
    /// Fills a bitmap afresh, with one number left out or with none.
    Refill,
    /// Frees a game, and its numbers too unless work in progress needs them.
    FreeGame,
    /// Initialises a solver or a table again, or replaces it with a copy.
    RenewSolver,
    RenewTable,
    /// Gives a solver and a table a game that one of them has no room for.
    Overflow,
    Moves,
    Play,
    Undo,
    Outcome,
    SolveInOneCall,
}

impl Operation {
    fn sequel(self) -> Option<Kind> {
        match (self.kind, self.roll % 4) {
            (Kind::Start, 0 | 1) => Some(Kind::Run),
            (Kind::StartTable, 0 | 1) => Some(Kind::RunTable),
            (Kind::SolveTable | Kind::RunTable, 0) => Some(Kind::Answer),
            (Kind::SolveTable | Kind::RunTable, 1) => Some(Kind::ValuedMoves),
            (Kind::SolveTable | Kind::RunTable, 2) => Some(Kind::Choose),
            _ => None,
        }
    }
}

/// A search or a fill in progress.
struct Work<G: Api> {
    game: usize,
    /// The table of a fill.
    table: Option<usize>,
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

struct Game<G: Api> {
    api: G,
    object: Object<G::Game>,
    rules: Option<G::Rules>,
    history: Vec<G::Position>,
}

struct Solver<G: Api> {
    object: Object<G::Solver>,
    is_initialised: bool,
    work: Option<Work<G>>,
}

struct Table<G: Api> {
    object: Object<G::Table>,
    is_initialised: bool,
    solved: Option<(G::Rules, G::Position)>,
}

/// One operation, with the objects that it names.
struct Step<'a, G: Api> {
    games: &'a mut [Game<G>; 2],
    solvers: &'a mut [Solver<G>; 2],
    tables: &'a mut [Table<G>; 2],
    game: usize,
    solver: usize,
    table: usize,
    call: Call,
}

pub fn run<G: Api>(apis: [G; 2], variants: [u8; 2], operations: &[Operation]) {
    let mut games = apis.map(|api| Game {
        object: Object::zeroed(),
        rules: None,
        history: vec![api.opening()],
        api,
    });
    let mut solvers = [(); 2].map(|()| Solver {
        object: Object::made_by(G::FUNCTIONS.solver_init),
        is_initialised: true,
        work: None,
    });
    let mut tables = [(); 2].map(|()| Table {
        object: Object::made_by(G::FUNCTIONS.table_init),
        is_initialised: true,
        solved: None,
    });
    // Little can happen without a game, so every sequence first tries to make both.
    let first = [0, 1].map(|objects| Operation {
        kind: Kind::InitGame,
        objects,
        choice: variants[usize::from(objects)],
        roll: 0,
        fault: Fault::NONE,
    });
    for &operation in first.iter().chain(operations) {
        let [game, solver, table] =
            [0, 1, 2].map(|bit| usize::from((operation.objects >> bit) & 1));
        let description = format!("{operation:?}: {}", games[game].api);
        let call = Call::new(operation.fault, G::NAME, description.clone());
        let mut step = Step {
            games: &mut games,
            solvers: &mut solvers,
            tables: &mut tables,
            game,
            solver,
            table,
            call,
        };
        // SAFETY: every pointer that the calls make is null, misaligned or valid.
        unsafe {
            step.apply(operation);
            // Work that has just started is often run at once, or few sequences would finish any.
            if let Some(kind) = operation.sequel() {
                step.call = Call::new(Fault::NONE, G::NAME, description);
                step.apply(Operation {
                    kind,
                    choice: (operation.roll >> 8) as u8,
                    ..operation
                });
            }
        }
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Step<'_, G> {
    unsafe fn apply(
        &mut self,
        Operation {
            kind, choice, roll, ..
        }: Operation,
    ) {
        let work = [u32::MAX, 0, 1, 2, 9, 100][usize::from(choice % 6)];
        let game = &mut self.games[self.game];
        match kind {
            Kind::InitGame => {
                let (status, expected) = game.api.init_game(&mut self.call, &game.object, choice);
                game.rules = self
                    .call
                    .status(status, expected.into())
                    .or(game.rules.take());
            }
            Kind::Refill => game.api.refill(&mut self.call, choice),
            Kind::FreeGame => self.free_game(),
            Kind::RenewSolver => self.renew_solver(choice),
            Kind::RenewTable => self.renew_table(choice),
            Kind::Start => self.start([50_000, 20][usize::from(choice % 2)]),
            Kind::Run => self.run(work),
            Kind::StartTable | Kind::SolveTable => self.start_table(kind == Kind::SolveTable),
            Kind::RunTable => self.run_table(work),
            Kind::Overflow => self.overflow(choice % 2 == 0),
            Kind::Answer | Kind::ValuedMoves | Kind::Choose => self.query(kind, choice, roll),
            Kind::Moves | Kind::Play | Kind::Outcome => self.ask_game(kind, choice),
            Kind::Undo => game.history.truncate(1.max(game.history.len() - 1)),
            Kind::SolveInOneCall => game.api.check_one_call(&mut self.call, choice),
        }
    }

    fn position(&self) -> G::Position {
        *self.games[self.game].history.last().unwrap()
    }

    /// The game's rules, if it and these other objects are initialised.
    fn rules(&self, others: bool) -> Result<G::Rules, i32> {
        let Game { api, rules, .. } = &self.games[self.game];
        let rules = rules.as_ref().filter(|_| others).ok_or(NOT_INITIALISED)?;
        Ok(api.as_now(rules))
    }

    fn both_are_initialised(&self) -> bool {
        self.solvers[self.solver].is_initialised && self.tables[self.table].is_initialised
    }

    fn free_game(&mut self) {
        let mut works = self.solvers.iter().flat_map(|solver| &solver.work);
        let is_needed = works.any(|work| work.game == self.game);
        let game = &mut self.games[self.game];
        game.object = Object::zeroed();
        game.rules = None;
        if !is_needed {
            game.api.move_numbers();
        }
    }

    unsafe fn renew_solver(&mut self, choice: u8) {
        let solver = &mut self.solvers[self.solver];
        // A copy of a copy could land where the original was.
        if choice % 4 == 3 && solver.is_initialised {
            solver.object = solver.object.copy();
            (solver.is_initialised, solver.work) = (false, None);
        } else if self
            .call
            .initialises("solver_init", G::FUNCTIONS.solver_init, &solver.object)
        {
            (solver.is_initialised, solver.work) = (true, None);
        }
    }

    unsafe fn renew_table(&mut self, choice: u8) {
        let table = &mut self.tables[self.table];
        // A copy of a copy could land where the original was.
        if choice % 4 == 3 && table.is_initialised {
            table.object = table.object.copy();
            table.is_initialised = false;
        } else if self
            .call
            .initialises("table_init", G::FUNCTIONS.table_init, &table.object)
        {
            table.is_initialised = true;
        } else {
            return;
        }
        self.empty_table();
    }

    /// That abandons its fill, with whichever solver.
    fn empty_table(&mut self) {
        self.tables[self.table].solved = None;
        for solver in &mut *self.solvers {
            solver.work.take_if(|work| work.table == Some(self.table));
        }
    }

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

    unsafe fn start(&mut self, budget: u32) {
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

    unsafe fn run(&mut self, work: u32) {
        let solver = self.solvers[self.solver].object.0;
        let call = self.call.named("solver_run");
        let (status, answer) =
            call.output(|call, answer| (G::FUNCTIONS.run)(call.pointer(solver), work, answer));
        let expected = self
            .after_slice(status, work, None)
            .map(|done| G::analysis(&done.rules, done.position));
        self.call
            .compare(status, answer.map(G::answer), expected.map(value_and_best));
    }

    unsafe fn start_table(&mut self, is_whole: bool) {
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

    unsafe fn run_table(&mut self, work: u32) {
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

    unsafe fn overflow(&mut self, in_window: bool) {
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

    unsafe fn query(&mut self, kind: Kind, choice: u8, roll: u16) {
        let (c, position, table) = (G::FUNCTIONS, self.position(), &self.tables[self.table]);
        let expected = match &table.solved {
            _ if !table.is_initialised => Expect::from(Err(NOT_INITIALISED)),
            Some((rules, from)) if G::follows(position, *from) => {
                Expect::from(Ok(G::analysis(rules, position)))
            }
            Some((rules, _)) if G::PERIODS => {
                Expect::from(Ok(G::analysis(rules, position))).or(Some(NOT_IN_TABLE))
            }
            _ => Expect::from(Err(NOT_IN_TABLE)),
        };
        let (table, asked) = (table.object.0, self.call.position::<G>(position));
        if kind == Kind::Answer {
            let call = self.call.named("table_answer");
            let (status, answer) = call
                .output(|call, answer| (c.answer)(call.pointer(table), call.asked(&asked), answer));
            call.compare(status, answer.map(G::answer), expected.map(value_and_best));
        } else if kind == Kind::ValuedMoves {
            let call = self.call.named("table_moves");
            call.list(
                choice,
                G::valued,
                expected.map(|all| all.moves),
                |call, first, capacity, count| {
                    (c.valued_moves)(
                        call.pointer(table),
                        call.asked(&asked),
                        first,
                        capacity,
                        count,
                    )
                },
            );
        } else {
            let skill = u32::from(choice % 128) + u32::from(choice / 128) * 256;
            let roll = u32::from(roll) * 65_537;
            let call = self.call.named("table_choose");
            let (status, chosen) = call.output(|call, chosen| {
                (c.choose)(call.pointer(table), call.asked(&asked), skill, roll, chosen)
            });
            call.compare(
                status,
                chosen.map(Into::into),
                expected.map(|all| all.choice(skill, roll).unwrap_or(0)),
            );
        }
    }

    unsafe fn ask_game(&mut self, kind: Kind, choice: u8) {
        let (c, position, rules) = (G::FUNCTIONS, self.position(), self.rules(true));
        let legal = rules.clone().map(|rules| G::legal(&rules, position));
        let Game {
            api,
            object,
            history,
            ..
        } = &mut self.games[self.game];
        let (game, asked) = (object.0, self.call.position::<G>(position));
        if kind == Kind::Moves {
            self.call.named("game_moves").list(
                choice,
                Into::into,
                legal.into(),
                |call, first, capacity, count| {
                    (c.moves)(
                        call.pointer(game),
                        call.asked(&asked),
                        first,
                        capacity,
                        count,
                    )
                },
            );
        } else if kind == Kind::Play {
            let (amount, mut played) = (api.some_move(choice, position), asked);
            let call = self.call.named("game_play");
            let pointer = call.asked(&raw mut played);
            let status = (c.play)(call.pointer(game), pointer, amount);
            let expected = legal.and_then(|legal| match legal.contains(&amount.into()) {
                true => G::after(position, amount),
                false => Err(ILLEGAL_MOVE),
            });
            let changed = Some(played).filter(|&played| played != asked);
            call.compare(status, changed, expected.into());
            history.extend(changed);
        } else {
            let call = self.call.named("game_outcome");
            let (status, outcome) = call.output(|call, outcome| {
                (c.outcome)(call.pointer(game), call.asked(&asked), outcome)
            });
            let is_over = legal.is_ok_and(|legal| legal.is_empty());
            let expected = rules.map(|rules| {
                if is_over {
                    G::ending(&rules, position)
                } else {
                    UNFINISHED
                }
            });
            call.compare(status, outcome.map(i64::from), expected.into());
        }
    }
}

pub(super) fn value_and_best(all: Analysis) -> (i64, i64) {
    (all.value, all.best.unwrap_or(0))
}
