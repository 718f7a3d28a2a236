//! `fill`, as the one call of a main loop.

use plywise::{Player, balls, pool};
use plywise_fuzz::compare::count_slices;

fn takes(takes: &[u16]) -> balls::Game<'_> {
    balls::Game::new(takes, balls::Rule::Odd).unwrap()
}

fn pile(pile: u64) -> balls::Position {
    balls::Position::start(pile)
}

fn up_to_9(max_step: i32) -> pool::Game<'static> {
    let steps = pool::Steps::new(1, max_step).unwrap();
    pool::Game::sorted(steps, &[1, 2, 3, 4, 5, 6, 7, 8, 9]).unwrap()
}

fn after(last: i32) -> pool::Position {
    pool::Position::new(last, [0, 0], Player::First).unwrap()
}

#[test]
fn a_ball_fill_keeps_its_work_for_any_pile_and_begins_afresh_for_another_game() {
    let (game, mut table) = (takes(&[1, 7, 88]), balls::JudgeTable::new());
    assert!(table.fill(game, pile(50)).run(30).is_pending());
    assert_eq!(table.solution(game).err(), Some(balls::Error::NotInTable));

    let mut moved = Box::new(table);
    let mut slices = |game, balls| count_slices(|| moved.fill(game, pile(balls)).run(10));
    assert_eq!(slices(takes(&[88, 7, 1, 7]), 50), 2);
    assert_eq!(slices(game, 5), 1);
    assert_eq!(slices(game, 80), 3);
    assert_eq!(slices(takes(&[1, 7, 87]), 60), 6);
    assert_eq!(moved.solution(game).err(), Some(balls::Error::GameChanged));
    assert_eq!(count_slices(|| moved.fill(game, pile(0)).run(0)), 1);
}

#[test]
fn a_period_covers_every_later_pile() {
    let (game, mut table) = (takes(&[1, 2, 3]), balls::JudgeTable::new());
    table.solve(game, pile(999)).unwrap();
    assert!(table.fill(game, pile(u64::MAX)).run(0).is_ready());
    assert!(table.start(game, pile(999)).run(0).is_pending());
}

#[test]
fn a_pool_fill_keeps_its_work_for_any_position_and_begins_afresh_for_another_game() {
    let (game, mut table) = (up_to_9(2), pool::Table::<9, 3>::new());
    assert!(table.fill(game, after(2)).run(4).is_pending());
    assert_eq!(table.solution(game).err(), Some(pool::Error::NotInTable));

    let mut slices = |game, last| count_slices(|| table.fill(game, after(last)).run(1));
    assert_eq!(slices(game, 5), 1);
    assert_eq!(slices(game, 2), 3);
    assert_eq!(slices(game, 0), 2);
    assert_eq!(slices(up_to_9(3), 1), 8);
    assert_eq!(table.solution(game).err(), Some(pool::Error::GameChanged));
    assert!(table.start(up_to_9(3), after(1)).run(0).is_pending());
}

#[test]
fn a_pile_that_is_raised_one_by_one_takes_one_call_each() {
    let (game, mut table) = (takes(&[1, 7, 88]), balls::JudgeTable::new());
    let calls = (1..=999).map(|balls| count_slices(|| table.fill(game, pile(balls)).run(16)));
    assert_eq!(calls.sum::<u64>(), 999);
}

#[test]
fn an_undo_sweeps_only_the_numbers_that_it_adds() {
    let numbers = Vec::from_iter(1..=200);
    let game = pool::Game::sorted(pool::Steps::new(1, 5).unwrap(), &numbers).unwrap();
    let mut table = pool::Table::<200, 5>::new();
    let lasts = (0..200).step_by(5).rev();
    let calls = lasts.map(|last| count_slices(|| table.fill(game, after(last)).run(16)));
    assert_eq!(calls.sum::<u64>(), 40);
}

#[test]
fn two_positions_in_turn_both_end_although_one_does_not_fit() {
    let numbers = Vec::from_iter(1..=200);
    let game = pool::Game::sorted(pool::Steps::new(1, 5).unwrap(), &numbers).unwrap();
    let mut table = pool::Table::<100, 5>::new();
    let mut round = || [0, 120].map(|last| table.fill(game, after(last)).run(4).is_ready());
    assert!((0..20).any(|_| round() == [true; 2]));

    let full = Some(pool::Error::TableFull { needed: 101 });
    assert_eq!(table.fill(game, after(0)).finish().err(), full);
    let right = pool::Solver::<5>::new().solve(game, after(100));
    let solution = table.fill(game, after(120)).finish().unwrap();
    assert_eq!(solution.answer(after(100)), right);
    assert_eq!(solution.answer(after(99)), Err(pool::Error::NotInTable));
}

#[test]
fn a_fill_for_a_later_position_keeps_the_opening() {
    let (game, mut table) = (takes(&[1, 7, 88]), balls::JudgeTable::new());
    let opening = table.solve(game, pile(999)).unwrap().answer(pile(999));
    let solution = table.fill(game, pile(7)).finish().unwrap();
    assert_eq!(solution.answer(pile(999)), Ok(opening.unwrap()));

    let (game, mut table) = (up_to_9(2), pool::Table::<9, 2>::new());
    let opening = table.solve(game, after(0)).unwrap().answer(after(0));
    let solution = table.fill(game, after(7)).finish().unwrap();
    assert_eq!(solution.answer(after(0)), Ok(opening.unwrap()));
}

/// The comparison that proves this game's period begins at pile 26,384.
#[test]
fn a_pile_that_is_covered_does_not_wait_for_a_larger_ones_comparison() {
    let game = balls::Game::new(&[5000], balls::Rule::Last).unwrap();
    let mut table = balls::Table::<26_384>::new();
    assert!(table.fill(game, pile(u64::MAX)).run(26_383).is_pending());
    assert!(table.fill(game, pile(u64::MAX)).run(1).is_pending());
    assert!(table.fill(game, pile(26_383)).run(0).is_ready());
    assert!(table.fill(game, pile(u64::MAX)).finish().is_ok());
}

#[test]
fn a_failed_fill_gives_its_error_again_with_no_work() {
    let (game, mut table) = (takes(&[1, 7, 88]), balls::Table::<20>::new());
    let full = Some(balls::Error::TableFull { needed: 21 });
    assert_eq!(table.solve(game, pile(21)).err(), full);
    let mut again = table.fill(game, pile(21));
    assert!(again.run(0).is_ready());
    assert_eq!(again.finish().err(), full);
    assert_eq!(table.solution(game).err(), Some(balls::Error::NotInTable));

    let (game, mut table) = (up_to_9(2), pool::Table::<5, 2>::new());
    let full = Some(pool::Error::TableFull { needed: 6 });
    assert_eq!(table.solve(game, after(0)).err(), full);
    let mut again = table.fill(game, after(0));
    assert!(again.run(0).is_ready());
    assert_eq!(again.finish().err(), full);
    assert_eq!(table.solution(game).err(), Some(pool::Error::NotInTable));
}

#[test]
fn a_position_that_fits_never_gets_the_error_of_one_that_did_not() {
    for work in [3, u32::MAX] {
        let (game, mut table) = (takes(&[1, 7, 88]), balls::Table::<20>::new());
        _ = table.start(game, pile(21)).run(work);
        let solution = table.fill(game, pile(7)).finish().unwrap();
        assert_eq!(solution.answer(pile(7)).unwrap().best, Some(7));

        let (game, mut table) = (up_to_9(2), pool::Table::<5, 2>::new());
        _ = table.start(game, after(0)).run(work);
        let solution = table.fill(game, after(7)).finish().unwrap();
        assert_eq!(solution.answer(after(7)).unwrap().value, 9);
    }
}

#[test]
fn a_ball_table_holds_a_game_with_any_takes() {
    let mut table = balls::Table::<5>::new();
    let solution = table.solve(takes(&[5, 65_535]), pile(5)).unwrap();
    assert_eq!(solution.answer(pile(5)).unwrap().best, Some(5));
}
