//! Sequences of C calls, some with a bad argument, against the naive minimax and the header's words.
#![cfg_attr(fuzzing, no_main)]

use arbitrary::Arbitrary;
use plywise_fuzz::{
    c_api::{Api, Balls, Call, Expect, Fault, Object, Pool, status::*},
    generate::SmallGame,
};

plywise_fuzz::target!(check);

#[derive(Arbitrary, Clone, Copy)]
enum Operation {
    /// The case's own rules, or a variant of them, which may be bad.
    InitGame {
        variant: u8,
    },
    /// Fills the bitmap afresh, with one number left out or with none, just before a slice.
    Refill {
        left_out: u8,
        work: u8,
    },
    Start {
        small_budget: bool,
    },
    Run {
        work: u8,
    },
    SolveTable,
    StartTable,
    RunTable {
        work: u8,
    },
    /// Gives the solver and the table a game that one of them has no room for.
    Overflow {
        in_window: bool,
    },
    Answer,
    ValuedMoves {
        capacity: u8,
    },
    Choose {
        skill: u16,
        roll: u32,
    },
    Moves {
        capacity: u8,
    },
    Play {
        which: u8,
    },
    Undo,
    Outcome,
    SolveInOneCall {
        variant: u8,
    },
}

/// A search or a fill in progress.
struct Work<G: Api> {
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

struct Trial<G: Api> {
    api: G,
    game: Object<G::Game>,
    solver: Object<G::Solver>,
    table: Object<G::Table>,
    history: Vec<G::Position>,
    rules: Option<G::Rules>,
    work: Option<Work<G>>,
    solved: Option<(G::Rules, G::Position)>,
}

fn check((game, variant, fault, mut operations): (SmallGame, u8, Fault, Vec<(Operation, Fault)>)) {
    // Little can happen without a game, so every sequence first tries to make one.
    operations.insert(0, (Operation::InitGame { variant }, fault));
    match game {
        SmallGame::Pool(game) => Trial::new(Pool::new(game.0)).run(operations),
        SmallGame::Balls(game) => Trial::new(Balls(game.0)).run(operations),
    }
}

impl<G: Api> Trial<G> {
    fn new(api: G) -> Self {
        let (solver, table) = (
            Object::made_by(G::FUNCTIONS.solver_init),
            Object::made_by(G::FUNCTIONS.table_init),
        );
        let (game, history) = (Object::zeroed(), vec![api.opening()]);
        Self {
            api,
            game,
            solver,
            table,
            history,
            rules: None,
            work: None,
            solved: None,
        }
    }

    fn run(mut self, operations: Vec<(Operation, Fault)>) {
        for (operation, fault) in operations.into_iter().take(40) {
            // SAFETY: every pointer that the calls make is null, misaligned or valid.
            unsafe { self.apply(operation, &mut Call::new(fault, &self.api)) };
        }
    }

    #[expect(unsafe_op_in_unsafe_fn, reason = "every arm is a C call")]
    unsafe fn apply(&mut self, operation: Operation, call: &mut Call) {
        let (c, game, solver, table) = (G::FUNCTIONS, self.game.0, self.solver.0, self.table.0);
        let position = *self.history.last().unwrap();
        let asked = call.position::<G>(position);
        let rules = self
            .rules
            .as_ref()
            .map(|rules| self.api.as_now(rules))
            .ok_or(NOT_INITIALISED);
        let analysis = || rules.clone().map(|rules| G::analysis(&rules, position));
        let tabled = || match &self.solved {
            Some((rules, from)) if G::follows(position, *from) => {
                Expect::from(Ok(G::analysis(rules, position)))
            }
            Some((rules, _)) if G::PERIODS => {
                Expect::from(Ok(G::analysis(rules, position))).or(Some(NOT_IN_TABLE))
            }
            _ => Expect::from(Err(NOT_IN_TABLE)),
        };
        match operation {
            Operation::InitGame { variant } => {
                let (status, expected) = self.api.init_game(call, &self.game, variant);
                self.rules = call.status(status, expected.into()).or(self.rules.take());
            }
            Operation::Refill { left_out, work } => {
                self.api.refill(left_out);
                self.apply(Operation::Run { work }, call);
            }
            Operation::Start { small_budget } => {
                let budget = if small_budget { 20 } else { 50_000 };
                let status = (c.start)(
                    call.pointer(solver),
                    call.pointer(game),
                    call.asked(&asked),
                    budget,
                );
                if let Some(rules) = call.status(status, rules.into()) {
                    self.begin(
                        rules,
                        position,
                        false,
                        G::is_past(position, budget).then_some(BUDGET_SPENT),
                    );
                }
            }
            Operation::StartTable | Operation::SolveTable => {
                let is_whole = matches!(operation, Operation::SolveTable);
                let function = if is_whole {
                    c.table_solve
                } else {
                    c.table_start
                };
                let status = function(
                    call.pointer(table),
                    call.pointer(solver),
                    call.pointer(game),
                    call.asked(&asked),
                );
                let started = if is_whole && call.is_good() && rules.is_ok() {
                    OK
                } else {
                    status
                };
                if let Some(rules) = call.status(started, rules.into()) {
                    self.solved = None;
                    self.begin(
                        rules,
                        position,
                        true,
                        G::is_past(position, 999).then_some(TABLE_FULL),
                    );
                    if is_whole {
                        self.filled(call, status, u32::MAX);
                    }
                }
            }
            Operation::Run { work } => {
                let work = amount(work);
                let (status, answer) =
                    call.output(|call, answer| (c.run)(call.pointer(solver), work, answer));
                let expected = self
                    .after_slice(call, status, work, false)
                    .map(|done| G::analysis(&done.rules, done.position));
                call.compare(
                    status,
                    answer.map(G::answer),
                    expected.map(|all| (all.value, all.best.unwrap_or(0))),
                );
            }
            Operation::RunTable { work } => {
                let status = (c.table_run)(call.pointer(table), call.pointer(solver), amount(work));
                self.filled(call, status, amount(work));
            }
            Operation::Overflow { in_window } => {
                let (large, from) = G::oversized(in_window);
                let status = (c.table_solve)(table, solver, large.0, &from);
                assert_eq!(status, if in_window { WINDOW_FULL } else { TABLE_FULL });
                (self.work, self.solved) = (None, None);
            }
            Operation::Answer => {
                let (status, answer) = call.output(|call, answer| {
                    (c.answer)(call.pointer(table), call.asked(&asked), answer)
                });
                call.compare(
                    status,
                    answer.map(G::answer),
                    tabled().map(|all| (all.value, all.best.unwrap_or(0))),
                );
            }
            Operation::ValuedMoves { capacity } => call.list(
                capacity,
                G::valued,
                tabled().map(|all| all.moves),
                |call, first, capacity, count| {
                    (c.valued_moves)(
                        call.pointer(table),
                        call.asked(&asked),
                        first,
                        capacity,
                        count,
                    )
                },
            ),
            Operation::Choose { skill, roll } => {
                let skill = u32::from(skill % 128 + skill / 0x8000 * 256);
                let (status, chosen) = call.output(|call, chosen| {
                    (c.choose)(call.pointer(table), call.asked(&asked), skill, roll, chosen)
                });
                call.compare(
                    status,
                    chosen.map(Into::into),
                    tabled().map(|all| all.choice(skill, roll).unwrap_or(0)),
                );
            }
            Operation::Moves { capacity } => {
                let legal =
                    analysis().map(|all| all.moves.iter().map(|&(amount, _)| amount).collect());
                call.list(
                    capacity,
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
            }
            Operation::Play { which } => {
                let (amount, mut played) = (self.api.some_move(which), asked);
                let pointer = call.asked(&raw mut played);
                let status = (c.play)(call.pointer(game), pointer, amount);
                let expected = analysis().and_then(|all| {
                    let is_legal = all.moves.iter().any(|&(legal, _)| legal == amount.into());
                    is_legal.then_some(()).ok_or(ILLEGAL_MOVE)?;
                    G::after(position, amount)
                });
                let changed = Some(played).filter(|&played| played != asked);
                call.compare(status, changed, expected.into());
                self.history.extend(changed);
            }
            Operation::Undo => self.history.truncate(1.max(self.history.len() - 1)),
            Operation::Outcome => {
                let (status, outcome) = call.output(|call, outcome| {
                    (c.outcome)(call.pointer(game), call.asked(&asked), outcome)
                });
                let expected = analysis().map(|all| {
                    all.best
                        .map_or(G::ending(position, all.value), |_| UNFINISHED)
                });
                call.compare(status, outcome.map(i64::from), expected.into());
            }
            Operation::SolveInOneCall { variant } => self.api.check_one_call(call, variant),
        }
    }

    fn begin(
        &mut self,
        rules: G::Rules,
        position: G::Position,
        is_fill: bool,
        excuse: Option<i32>,
    ) {
        self.work = Some(Work {
            is_fill,
            rules,
            position,
            excuse,
            slices: Vec::new(),
        });
    }

    fn filled(&mut self, call: &mut Call, status: i32, work: u32) {
        let expected = self.after_slice(call, status, work, true);
        if let Some(done) = call.status(status, expected) {
            self.solved = Some((done.rules, done.position));
        }
    }

    /// Takes the work out of the model, unless this slice must or may leave it there.
    fn after_slice(
        &mut self,
        call: &Call,
        status: i32,
        slice: u32,
        is_fill: bool,
    ) -> Expect<Work<G>> {
        let Some(mut work) = self
            .work
            .take_if(|work| call.is_good() && work.is_fill == is_fill)
        else {
            return Err(NOT_STARTED).into();
        };
        let waiting = if self.api.as_now(&work.rules) != work.rules {
            POOL_CHANGED
        } else if status == PENDING && work.may_be_pending_after(slice) {
            PENDING
        } else {
            let (excuse, fits) = (work.excuse, G::fits(&work.rules, work.position));
            return Expect::from(fits.map(|()| work)).or(excuse);
        };
        self.work = Some(work);
        Err(waiting).into()
    }
}

fn amount(work: u8) -> u32 {
    [u32::MAX, 0, 1, 2, 9, 100][usize::from(work % 6)]
}
