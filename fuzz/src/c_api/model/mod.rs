//! What two games, two solvers and two tables hold, as the header tells it.

mod operation;
mod queries;
mod solves;

use std::rc::Rc;

use super::{Api, Call, Object, status::*};
use operation::Kind;
pub use operation::Operation;
use solves::Work;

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

pub fn run<G: Api>(apis: [G; 2], calls: &[Operation]) {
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
    let commands = [0, 1].map(|game| Rc::<str>::from(games[game].api.to_string()));
    for (number, &operation) in calls.iter().enumerate() {
        let [game, solver, table] = operation.objects();
        let call = Call::new(number, operation.fault, G::NAME, commands[game].clone());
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
        unsafe { step.apply(operation) };
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Step<'_, G> {
    unsafe fn apply(&mut self, operation: Operation) {
        let Operation {
            kind, choice, roll, ..
        } = operation;
        let work = operation.work();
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
}
