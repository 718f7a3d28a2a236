//! What two games, a solver and a table hold, as the header tells it.

mod operation;
mod queries;
mod solves;

use std::rc::Rc;

use super::{Api, Call, Fault, Init, Object, status::*};
use crate::generate::games::DISTANCES;
use operation::Kind;
pub use operation::Operation;
use solves::Work;

struct Game<G: Api> {
    api: G,
    object: Object<G::Game>,
    rules: Option<G::Rules>,
    history: Vec<G::Position>,
}

/// A solver or a table.
struct Worker<G: Api, T> {
    object: Object<T>,
    is_initialised: bool,
    /// Its latest search or fill.
    work: Option<Work<G>>,
}

struct Model<G: Api> {
    games: [Game<G>; 2],
    solver: Worker<G, G::Solver>,
    table: Worker<G, G::Table>,
    /// The call in hand, and the game that it names.
    call: Call,
    game: usize,
}

pub fn run<G: Api>(apis: [G; 2], calls: &[Operation]) {
    let commands = apis.each_ref().map(|api| Rc::<str>::from(api.to_string()));
    let call = |number: usize, fault| {
        let command = commands[calls[number].game()].clone();
        Call::new(number, fault, G::NAME, command)
    };
    let mut model = Model {
        games: apis.map(|api| Game {
            object: Object::zeroed(),
            rules: None,
            history: vec![api.opening()],
            api,
        }),
        solver: Worker::new(G::FUNCTIONS.solver_init),
        table: Worker::new(G::FUNCTIONS.table_init),
        call: call(0, Fault::NONE),
        game: 0,
    };
    for (number, &operation) in calls.iter().enumerate() {
        (model.call, model.game) = (call(number, operation.fault), operation.game());
        // SAFETY: every pointer that the calls make is null, misaligned or valid.
        unsafe { model.apply(operation) };
        if model.call.was_refused() {
            model.call = call(number, Fault::NONE);
            // SAFETY: every pointer is valid.
            unsafe { model.look_at_everything() };
        }
    }
}

impl<G: Api, T> Worker<G, T> {
    fn new(init: Init<T>) -> Self {
        Self {
            object: Object::made_by(init),
            is_initialised: true,
            work: None,
        }
    }

    fn pending(&self) -> Option<&Work<G>> {
        self.work.as_ref().filter(|work| work.status == PENDING)
    }

    /// Initialises it again, or replaces it with a copy.
    fn renew(&mut self, call: &mut Call, name: &'static str, init: Init<T>, choice: u8) {
        // A copy of a copy could land where the original was.
        let is_copied = choice % 4 == 3 && self.is_initialised;
        if is_copied {
            self.object = self.object.copy();
        } else if !call.initialises(name, init, &self.object) {
            return;
        }
        (self.is_initialised, self.work) = (!is_copied, None);
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Model<G> {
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
            Kind::RenewSolver => {
                let init = G::FUNCTIONS.solver_init;
                self.solver
                    .renew(&mut self.call, "solver_init", init, choice);
            }
            Kind::RenewTable => {
                let init = G::FUNCTIONS.table_init;
                self.table.renew(&mut self.call, "table_init", init, choice);
            }
            // Every game that fits the solver has a short period, so no budget is slow.
            Kind::Start => {
                self.start([50_000, 20, u32::MAX, u32::MAX - 1][usize::from(choice % 4)])
            }
            Kind::Run => self.run(work),
            Kind::StartTable | Kind::SolveTable => self.start_table(kind == Kind::SolveTable),
            Kind::RunTable => self.run_table(work),
            Kind::FillTable => {
                self.fill_table(work);
                for _ in 0..operation.repeats::<G>() {
                    if self.call.was_refused() || self.table.pending().is_none() {
                        break;
                    }
                    self.fill_table(work);
                }
            }
            Kind::Overflow => self.overflow(choice),
            Kind::Answer | Kind::ValuedMoves | Kind::Choose => {
                self.query(kind, self.position(), choice, roll);
            }
            Kind::Moves | Kind::Play | Kind::Outcome => self.ask_game(kind, choice),
            Kind::Undo => game.history.truncate(1.max(game.history.len() - 1)),
            Kind::Jump => {
                let by = DISTANCES[usize::from(choice) % DISTANCES.len()];
                let position = game.api.moved(*game.history.last().unwrap(), by);
                game.history.push(position);
            }
            Kind::SolveInOneCall => game.api.check_one_call(&mut self.call, choice),
        }
    }

    /// A refused call must have changed nothing. That shows only before a good call repairs the damage.
    unsafe fn look_at_everything(&mut self) {
        const ROOM_FOR_FOUR: u8 = 4;
        if let Some(position) = self.table.work.as_ref().map(|work| work.position) {
            self.query(Kind::Answer, position, 0, 0);
        }
        self.ask_game(Kind::Moves, ROOM_FOR_FOUR);
        self.run(0);
        self.run_table(0);
    }

    fn position(&self) -> G::Position {
        *self.games[self.game].history.last().unwrap()
    }

    /// The game's rules, if it and the call's other object are initialised.
    fn rules(&self, other_is_initialised: bool) -> Result<G::Rules, i32> {
        let Game { api, rules, .. } = &self.games[self.game];
        let rules = rules
            .as_ref()
            .filter(|_| other_is_initialised)
            .ok_or(NOT_INITIALISED)?;
        Ok(api.as_now(rules))
    }

    fn free_game(&mut self) {
        let mut works = self
            .solver
            .pending()
            .into_iter()
            .chain(self.table.pending());
        let is_needed = works.any(|work| work.game == self.game);
        let game = &mut self.games[self.game];
        game.object = Object::zeroed();
        game.rules = None;
        if !is_needed {
            game.api.move_numbers();
        }
    }
}
