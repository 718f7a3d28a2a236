//! Every function, in the orders that the header allows and that could leave a stale reference.
//! CI runs these under Miri.

use std::{ffi::CStr, mem::MaybeUninit};

use plywise_ffi::*;

const OK: i32 = 0;
const PENDING: i32 = 1;
const NUMBER_TOO_LARGE: i32 = 12;
const NOT_IN_TABLE: i32 = 18;
const NOT_STARTED: i32 = 19;
const POOL_CHANGED: i32 = 20;

const SAMPLE: [i32; 6] = [1, 3, -2, 5, -3, 6];
const OPENING: PoolPosition = PoolPosition {
    scores: [0, 0],
    last: 0,
    turn: 0,
};
const SOLVED: PoolAnswer = PoolAnswer { value: -3, best: 1 };

/// Uninitialised memory, as from `malloc`.
struct Heap<T>(*mut T);

impl<T> Heap<T> {
    fn new() -> Self {
        Self(Box::into_raw(Box::<T>::new_uninit()).cast())
    }
}

impl<T> Drop for Heap<T> {
    fn drop(&mut self) {
        drop(unsafe { Box::from_raw(self.0.cast::<MaybeUninit<T>>()) });
    }
}

macro_rules! init {
    ($function:ident, $size:ident $(, $argument:expr)*) => {{
        let object = Heap::new();
        assert_eq!(unsafe { $function(object.0, $size(), plywise_layout() $(, $argument)*) }, OK);
        object
    }};
}

struct Pool {
    bitmap: Heap<Object<PoolBitmap>>,
    game: Heap<Object<PoolGame>>,
    solver: Heap<Object<PoolSolver>>,
}

impl Pool {
    /// The sample, one slice into its search.
    fn searching() -> Self {
        let bitmap = init!(plywise_pool_bitmap_init_checked, plywise_pool_bitmap_size);
        let game = init!(
            plywise_pool_game_init_checked,
            plywise_pool_game_size,
            1,
            2,
            bitmap.0
        );
        let solver = init!(plywise_pool_solver_init_checked, plywise_pool_solver_size);
        let pool = Self {
            bitmap,
            game,
            solver,
        };
        pool.refill(&SAMPLE);
        assert_eq!(
            unsafe { plywise_pool_solver_start(pool.solver.0, pool.game.0, &OPENING) },
            OK
        );
        assert_eq!(run(&pool.solver, 1), Err(PENDING));
        pool
    }

    fn insert(&self, number: i32) -> i32 {
        unsafe { plywise_pool_bitmap_insert(self.bitmap.0, number) }
    }

    fn remove(&self, number: i32) -> i32 {
        unsafe { plywise_pool_bitmap_remove(self.bitmap.0, number) }
    }

    fn contains(&self, number: i32) -> u32 {
        let mut found = 2;
        let status = unsafe { plywise_pool_bitmap_contains(self.bitmap.0, number, &mut found) };
        assert_eq!(status, OK);
        found
    }

    fn refill(&self, numbers: &[i32]) {
        let (size, layout) = (plywise_pool_bitmap_size(), plywise_layout());
        assert_eq!(
            unsafe { plywise_pool_bitmap_init_checked(self.bitmap.0, size, layout) },
            OK
        );
        assert!(numbers.iter().all(|&number| self.insert(number) == OK));
    }
}

fn run(solver: &Heap<Object<PoolSolver>>, work: u32) -> Result<PoolAnswer, i32> {
    let mut answer = PoolAnswer { value: 0, best: 0 };
    match unsafe { plywise_pool_solver_run(solver.0, work, &mut answer) } {
        OK => Ok(answer),
        status => Err(status),
    }
}

#[test]
fn a_search_goes_on_after_inserts_that_leave_the_set_alone() {
    let pool = Pool::searching();
    assert_eq!(
        [10_016, 3, -7].map(|number| pool.insert(number)),
        [NUMBER_TOO_LARGE, OK, OK]
    );
    assert_eq!(run(&pool.solver, 99), Ok(SOLVED));
}

#[test]
fn a_search_waits_while_its_bitmap_holds_another_set() {
    let pool = Pool::searching();
    for other in [&[][..], &[1, 3, 5], &[1, 2, 3, 5, 6], &[1, 3, 5, 6, 9999]] {
        pool.refill(other);
        assert_eq!(run(&pool.solver, 99), Err(POOL_CHANGED));
    }
    pool.refill(&[6, 5, 3, 1]);
    assert_eq!(run(&pool.solver, 99), Ok(SOLVED));
}

#[test]
fn a_search_and_a_fill_go_on_once_a_removal_is_undone() {
    let pool = Pool::searching();
    let table = init!(plywise_pool_table_init_checked, plywise_pool_table_size);
    let fill = |work| unsafe { plywise_pool_table_fill(table.0, pool.game.0, &OPENING, work) };
    assert_eq!(fill(2), PENDING);

    assert_eq!(SAMPLE.map(|number| pool.remove(number)), [OK; 6]);
    assert_eq!(run(&pool.solver, 99), Err(POOL_CHANGED));
    assert_eq!(unsafe { plywise_pool_table_run(table.0, 99) }, POOL_CHANGED);

    assert_eq!(SAMPLE.map(|number| pool.insert(number)), [OK; 6]);
    assert_eq!(SAMPLE.map(|n| pool.contains(n)), [1, 1, 0, 1, 0, 1]);
    assert_eq!([pool.insert(9999), pool.remove(9999)], [OK, OK]);
    assert_eq!([pool.remove(i32::MIN), pool.remove(i32::MAX)], [OK, OK]);
    assert_eq!((run(&pool.solver, 99), fill(2)), (Ok(SOLVED), OK));
}

#[test]
fn a_search_needs_no_game_and_once_it_has_ended_no_bitmap() {
    let Pool {
        bitmap,
        game,
        solver,
    } = Pool::searching();
    drop(game);
    assert_eq!(run(&solver, 99), Ok(SOLVED));
    drop(bitmap);
    assert_eq!(run(&solver, 99), Err(NOT_STARTED));
}

#[test]
#[ignore = "the control for Miri: it breaks the header's contract, and must be caught"]
fn control_a_search_without_its_bitmap() {
    let Pool { bitmap, solver, .. } = Pool::searching();
    drop(bitmap);
    assert_ne!(run(&solver, 99), Err(NOT_STARTED));
}

#[test]
fn a_sorted_array_may_be_written_with_the_same_numbers() {
    let numbers = Heap::<[i32; 4]>::new();
    let write = || unsafe { numbers.0.write([1, 3, 5, 6]) };
    write();
    let game = init!(
        plywise_pool_game_init_sorted_checked,
        plywise_pool_game_size,
        1,
        2,
        numbers.0.cast(),
        4
    );
    let solver = init!(plywise_pool_solver_init_checked, plywise_pool_solver_size);
    write();
    assert_eq!(
        unsafe { plywise_pool_solver_start(solver.0, game.0, &OPENING) },
        OK
    );
    assert_eq!(run(&solver, 1), Err(PENDING));
    write();
    assert_eq!(run(&solver, 99), Ok(SOLVED));
}

/// The header forbids this, so the answers mean nothing. The calls must still end, within the array.
#[test]
fn a_sorted_array_that_is_changed_anyway_causes_no_crash() {
    const TOP: i32 = 32_767;
    for changed in [
        [TOP, 1, TOP, 2, TOP - 1, 3],
        [9, 8, 7, 6, 5, 4],
        [i32::MAX, i32::MIN, 3, 3, 0, 3],
    ] {
        for work in 0..6 {
            let numbers = Heap::<[i32; 6]>::new();
            let write = |contents| unsafe { numbers.0.write(contents) };
            write([1, 2, 3, 5, 6, 9]);
            let game = init!(
                plywise_pool_game_init_sorted_checked,
                plywise_pool_game_size,
                1,
                TOP,
                numbers.0.cast(),
                6
            );
            let solver = init!(plywise_pool_solver_init_checked, plywise_pool_solver_size);
            let table = init!(plywise_pool_table_init_checked, plywise_pool_table_size);
            let (mut pick, mut count) = (0, 0);
            unsafe {
                assert_eq!(plywise_pool_solver_start(solver.0, game.0, &OPENING), OK);
                assert_eq!(run(&solver, work), Err(PENDING));
                assert_eq!(plywise_pool_table_start(table.0, game.0, &OPENING), OK);
                assert_eq!(plywise_pool_table_run(table.0, work), PENDING);

                write(changed);
                assert!(run(&solver, 7).is_ok());
                assert_eq!(plywise_pool_table_run(table.0, 7), OK);
                assert_eq!(
                    plywise_pool_table_choose(table.0, &OPENING, 100, 0, &mut pick),
                    OK
                );
                let none = std::ptr::null_mut();
                assert_eq!(
                    plywise_pool_game_moves(game.0, &OPENING, none, 0, &mut count),
                    OK
                );
            }
        }
    }
}

#[test]
fn a_pool_table_fills_in_slices_and_outlives_everything_else() {
    let pool = Pool::searching();
    let table = init!(plywise_pool_table_init_checked, plywise_pool_table_size);
    let game = pool.game.0;
    let (mut position, mut answer, mut count, mut pick, mut outcome) = (OPENING, SOLVED, 0, 0, 0);
    let mut legal = PoolMove { pick: 0, value: 0 };
    unsafe {
        assert_eq!(plywise_pool_table_solve(table.0, game, &OPENING), OK);
        assert_eq!(run(&pool.solver, 99), Ok(SOLVED));
        assert_eq!(plywise_pool_table_start(table.0, game, &OPENING), OK);
        assert_eq!(plywise_pool_table_run(table.0, 1), PENDING);
        assert_eq!(
            plywise_pool_table_answer(table.0, &OPENING, &mut answer),
            NOT_IN_TABLE
        );
        pool.refill(&[1]);
        assert_eq!(plywise_pool_table_run(table.0, 99), POOL_CHANGED);
        pool.refill(&SAMPLE);
        assert_eq!(plywise_pool_table_run(table.0, 99), OK);

        assert_eq!(
            plywise_pool_game_moves(game, &position, &mut pick, 1, &mut count),
            OK
        );
        assert_eq!(plywise_pool_game_play(game, &mut position, pick), OK);
        assert_eq!(plywise_pool_game_outcome(game, &position, &mut outcome), OK);
        drop(pool);
        assert_eq!(
            plywise_pool_table_moves(table.0, &position, &mut legal, 1, &mut count),
            OK
        );
        assert_eq!(
            plywise_pool_table_choose(table.0, &position, 256, 99, &mut pick),
            OK
        );
        assert_eq!(
            plywise_pool_solve(1, 2, SAMPLE.as_ptr(), 6, &mut answer),
            OK
        );
    }
    assert_eq!(
        (legal.pick, legal.value, pick, outcome, answer),
        (3, 4, 3, 2, SOLVED)
    );
}

#[test]
fn ball_work_outlives_its_game_and_its_takes() {
    let takes = vec![3, 1, 2];
    let game = init!(
        plywise_balls_game_init_checked,
        plywise_balls_game_size,
        takes.as_ptr(),
        3,
        0
    );
    drop(takes);
    let solver = init!(plywise_balls_solver_init_checked, plywise_balls_solver_size);
    let table = init!(plywise_balls_table_init_checked, plywise_balls_table_size);
    let opening = BallsPosition {
        pile: 15,
        held: [0, 0],
        turn: 0,
    };
    let (mut position, mut takes, mut count, mut outcome) = (opening, [0; 3], 0, 0);
    let mut answers = [BallsAnswer { value: 0, best: 0 }; 3];
    let mut moves = [BallsMove { take: 0, value: 0 }; 3];
    unsafe {
        assert_eq!(
            plywise_balls_game_moves(game.0, &position, takes.as_mut_ptr(), 3, &mut count),
            OK
        );
        assert_eq!(plywise_balls_game_play(game.0, &mut position, 2), OK);
        assert_eq!(
            plywise_balls_game_outcome(game.0, &position, &mut outcome),
            OK
        );
        assert_eq!(plywise_balls_table_solve(table.0, game.0, &position), OK);
        assert_eq!(
            plywise_balls_solver_start(solver.0, game.0, &opening, 99),
            OK
        );
        assert_eq!(plywise_balls_table_start(table.0, game.0, &opening), OK);
        assert_eq!(
            plywise_balls_table_fill(table.0, game.0, &opening, 1),
            PENDING
        );
        drop(game);
        assert_eq!(
            plywise_balls_solver_run(solver.0, 5, &mut answers[0]),
            PENDING
        );
        assert_eq!(plywise_balls_table_run(table.0, 5), PENDING);
        assert_eq!(plywise_balls_table_run(table.0, 99), OK);
        assert_eq!(plywise_balls_solver_run(solver.0, 99, &mut answers[0]), OK);
        drop(solver);
        assert_eq!(
            plywise_balls_table_answer(table.0, &opening, &mut answers[1]),
            OK
        );
        assert_eq!(
            plywise_balls_table_moves(table.0, &opening, moves.as_mut_ptr(), 3, &mut count),
            OK
        );
        assert_eq!(
            plywise_balls_solve(takes.as_ptr(), 3, 0, 15, &mut answers[2]),
            OK
        );
        assert_eq!(
            plywise_balls_table_choose(table.0, &opening, 256, 99, &mut takes[0]),
            OK
        );
    }
    assert_eq!(answers, [BallsAnswer { value: 1, best: 2 }; 3]);
    assert_eq!(
        (takes, moves.map(|legal| legal.value), outcome),
        ([2, 2, 3], [-1, 1, -1], 2)
    );
}

#[test]
fn a_fill_that_has_ended_or_begun_again_needs_its_bitmap_no_more() {
    let (kept, gone) = (Pool::searching(), Pool::searching());
    let table = init!(plywise_pool_table_init_checked, plywise_pool_table_size);
    unsafe {
        assert_eq!(plywise_pool_table_start(table.0, gone.game.0, &OPENING), OK);
        assert_eq!(plywise_pool_table_start(table.0, kept.game.0, &OPENING), OK);
        drop(gone);
        assert_eq!(plywise_pool_table_run(table.0, 99), OK);
        drop(kept);
        assert_eq!(plywise_pool_table_run(table.0, 99), NOT_STARTED);
    }
}

#[test]
fn a_main_loop_notices_a_changed_bitmap_and_a_sorted_game_that_is_made_again() {
    let pool = Pool::searching();
    let table = init!(plywise_pool_table_init_checked, plywise_pool_table_size);
    let fill = |work| unsafe { plywise_pool_table_fill(table.0, pool.game.0, &OPENING, work) };
    let value = || {
        let mut answer = SOLVED;
        let status = unsafe { plywise_pool_table_answer(table.0, &OPENING, &mut answer) };
        (status == OK).then_some(answer.value)
    };
    assert_eq!([fill(3), fill(3), fill(0)], [PENDING, OK, OK]);
    assert_eq!(value(), Some(-3));
    assert_eq!(pool.insert(2), OK);
    assert_eq!((fill(0), value()), (PENDING, None));
    assert_eq!((fill(99), value()), (OK, Some(-2)));

    let numbers = Heap::<[i32; 4]>::new();
    let (size, layout) = (plywise_pool_game_size(), plywise_layout());
    for (contents, right) in [([1, 3, 5, 6], -3), ([1, 2, 3, 5], 4)] {
        let status = unsafe {
            numbers.0.write(contents);
            let first = numbers.0.cast();
            plywise_pool_game_init_sorted_checked(pool.game.0, size, layout, 1, 2, first, 4)
        };
        assert_eq!([status, fill(3), fill(3)], [OK, PENDING, OK]);
        assert_eq!(value(), Some(right));
    }
}

#[test]
fn a_run_after_a_fill_reads_the_numbers_of_that_fill() {
    let (kept, gone) = (Pool::searching(), Pool::searching());
    let table = init!(plywise_pool_table_init_checked, plywise_pool_table_size);
    unsafe {
        assert_eq!(plywise_pool_table_start(table.0, gone.game.0, &OPENING), OK);
        assert_eq!(plywise_pool_table_run(table.0, 2), PENDING);
        assert_eq!(
            plywise_pool_table_fill(table.0, kept.game.0, &OPENING, 1),
            PENDING
        );
        drop(gone);
        assert_eq!(plywise_pool_table_run(table.0, 2), OK);
        assert_eq!(
            plywise_pool_table_fill(table.0, kept.game.0, &OPENING, 0),
            OK
        );
        drop(kept);
        assert_eq!(plywise_pool_table_run(table.0, 99), NOT_STARTED);
    }
}

/// In Rust, these two games have the same fingerprint.
#[test]
fn a_ball_table_tells_any_two_games_apart() {
    let table = init!(plywise_balls_table_init_checked, plywise_balls_table_size);
    let (pile, held, turn) = (999, [0, 0], 0);
    let opening = BallsPosition { pile, held, turn };
    let mut answer = BallsAnswer { value: 0, best: 0 };
    for takes in [[59, 495], [234, 291]] {
        let game = init!(
            plywise_balls_game_init_checked,
            plywise_balls_game_size,
            takes.as_ptr(),
            2,
            0
        );
        unsafe {
            assert_eq!(plywise_balls_table_fill(table.0, game.0, &opening, 999), OK);
            assert_eq!(
                plywise_balls_table_answer(table.0, &opening, &mut answer),
                OK
            );
        }
    }
    assert_eq!((answer.value, answer.best), (0, 234));
}

#[test]
fn a_status_has_the_text_of_its_comment_in_the_header() {
    let text = |status| unsafe { CStr::from_ptr(plywise_status_text(status)) };
    let header = include_str!("../include/plywise.h");
    let from_ok = header.lines().skip_while(|line| !line.contains("_OK 0"));
    for (status, line) in (0..=20).zip(from_ok) {
        let comment = format!("/* {} */", text(status).to_str().unwrap());
        assert!(line.ends_with(&comment), "{line}");
    }
    assert_eq!(text(21), c"unknown status");
}
