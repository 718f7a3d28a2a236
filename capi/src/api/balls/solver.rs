//! `plywise_balls_solver`.

use plywise::balls;

use super::{
    super::{
        object::{Kind, Object},
        pointer::output,
        status::{Status, code},
    },
    Answer, Memory, Position,
    game::Game,
};

pub struct Solver {
    /// It borrows `game` and `memory`.
    search: Option<balls::Search<'static>>,
    game: Game,
    memory: Memory,
}

impl Kind for Solver {
    const MAGIC: u32 = 0x706C_790B;
}

/// Abandons any search, and lends out the memory.
pub(super) unsafe fn claim(solver: *mut Solver) -> &'static mut Memory {
    (*solver).search = None;
    &mut (*solver).memory
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_init_checked(
    solver: *mut Object<Solver>,
    size: u32,
    layout: u32,
) -> i32 {
    code(|| {
        Object::init(
            solver,
            size,
            layout,
            Solver {
                search: None,
                game: Game::NONE,
                memory: Memory::new(),
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_start(
    solver: *mut Object<Solver>,
    game: *const Object<Game>,
    position: *const Position,
    budget: u32,
) -> i32 {
    code(|| {
        let (solver, game) = (Object::open(solver)?, Object::open(game)?);
        let position = Position::read_inline(position)?;
        let memory = claim(solver);
        (*solver).game = *game;
        (*solver).search = Some(memory.start((*solver).game.borrow()?, position, budget));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_balls_solver_run(
    solver: *mut Object<Solver>,
    work: u32,
    answer: *mut Answer,
) -> i32 {
    code(|| {
        let slot = &mut (*Object::open(solver)?).search;
        output(answer, || {
            if slot
                .as_mut()
                .is_some_and(|search| search.run(work).is_pending())
            {
                return Err(Status::Pending);
            }
            Ok(slot.take().ok_or(Status::NotStarted)?.finish()?.into())
        })
    })
}
