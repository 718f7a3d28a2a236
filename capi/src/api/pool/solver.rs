//! `plywise_pool_solver`.

use plywise::pool;

use super::{
    super::{
        capacity::{Cell, POOL_MAX_STEP, length},
        object::{Kind, Object},
        pointer::output,
        status::{Status, code},
    },
    Answer, Position,
    game::{self, Game, Snapshot},
};

type Memory = pool::Solver<{ length(POOL_MAX_STEP, u32::MAX) }, Cell>;

pub struct Solver {
    /// It borrows `memory`.
    search: Option<(pool::Search<'static, Cell>, Snapshot)>,
    memory: Memory,
}

impl Kind for Solver {
    const MAGIC: u32 = 0x706C_7905;
}

/// Abandons any search, and lends out the memory.
pub(super) unsafe fn claim(solver: *mut Solver) -> &'static mut Memory {
    (*solver).search = None;
    &mut (*solver).memory
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_init_checked(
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
                memory: Memory::new(),
            },
        )
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_start(
    solver: *mut Object<Solver>,
    game: *const Object<Game>,
    position: *const Position,
) -> i32 {
    code(|| {
        let solver = Object::open(solver)?;
        let ((game, snapshot), position) = (game::open(game)?, Position::read(position)?);
        (*solver).search = Some((claim(solver).start(game, position), snapshot));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn plywise_pool_solver_run(
    solver: *mut Object<Solver>,
    work: u32,
    answer: *mut Answer,
) -> i32 {
    code(|| {
        let slot = &mut (*Object::open(solver)?).search;
        output(answer, || {
            let (search, snapshot) = slot.as_mut().ok_or(Status::NotStarted)?;
            snapshot.verify()?;
            if search.run(work).is_pending() {
                return Err(Status::Pending);
            }
            let (search, _) = slot.take().ok_or(Status::NotStarted)?;
            Ok(search.finish()?.into())
        })
    })
}
