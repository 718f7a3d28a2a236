//! A search that a struct owns, and takes up again on a later call.

use plywise::{balls, pool};

#[test]
fn a_ball_search_resumes_only_with_its_own_game() {
    use balls::{Error::*, Game, JudgeSolver, Position, Rule};
    let game = |takes, rule| Game::new(takes, rule).unwrap();
    let (own, mut solver) = (game(&[1, 2, 3], Rule::Odd), JudgeSolver::new());
    assert_eq!(solver.resume(own).err(), Some(NotStarted));

    _ = solver.start(own, Position::start(15), 99).run(3);
    for other in [
        game(&[1, 2, 3], Rule::Even),
        game(&[1, 2, 4], Rule::Odd),
        game(&[1, 2], Rule::Odd),
    ] {
        assert_eq!(solver.resume(other).err(), Some(GameChanged));
    }
    let reordered = solver.resume(game(&[3, 1, 2, 1], Rule::Odd)).unwrap();
    assert_eq!(reordered.finish().unwrap().best, Some(2));
    assert_eq!(solver.resume(own).err(), Some(NotStarted));
}

fn bitmap(numbers: &[i32]) -> pool::JudgeBitmap {
    let mut bitmap = pool::JudgeBitmap::new();
    numbers
        .iter()
        .for_each(|&number| bitmap.insert(number).unwrap());
    bitmap
}

#[test]
fn a_pool_search_resumes_on_the_same_set_however_it_was_filled() {
    use pool::{Error::*, Game, JudgeSolver, Position, Steps};
    let (steps, mut solver) = (Steps::new(1, 2).unwrap(), JudgeSolver::new());
    let first = bitmap(&[1, 3, 5, 6, 70]);
    assert_eq!(
        solver.resume(Game::new(steps, &first)).err(),
        Some(NotStarted)
    );
    _ = solver
        .start(Game::new(steps, &first), Position::start())
        .run(2);
    for numbers in [
        &[1, 3, 5, 6][..],
        &[1, 3, 5, 6, 71],
        &[1, 2, 3, 5, 6, 70],
        &[],
    ] {
        assert_eq!(
            solver.resume(Game::new(steps, &bitmap(numbers))).err(),
            Some(GameChanged)
        );
    }
    for other in [
        Game::new(Steps::new(1, 3).unwrap(), &first),
        Game::new(Steps::new(2, 2).unwrap(), &first),
        Game::sorted(steps, &[1, 3, 5, 6, 70]).unwrap(),
    ] {
        assert_eq!(solver.resume(other).err(), Some(GameChanged));
    }
    let again = bitmap(&[70, 6, -4, 5, 5, 3, 0, 1]);
    assert_eq!(
        solver
            .resume(Game::new(steps, &again))
            .unwrap()
            .finish()
            .unwrap()
            .value,
        -3
    );
    assert_eq!(
        solver.resume(Game::new(steps, &again)).err(),
        Some(NotStarted)
    );

    _ = solver.start(Game::new(steps, &bitmap(&[])), Position::start());
    assert!(solver.resume(Game::new(steps, &bitmap(&[-1]))).is_ok());
}

#[test]
fn a_pool_search_notices_any_two_numbers_that_come_or_go() {
    use pool::{Error::GameChanged, Game, JudgeSolver, Position, Steps};
    let (steps, mut solver) = (Steps::new(1, 2).unwrap(), JudgeSolver::new());
    let with_flipped = |flipped: [i32; 2]| {
        let numbers = (1..=128).filter(|number| (number % 3 == 2) != flipped.contains(number));
        bitmap(&numbers.collect::<Vec<_>>())
    };
    _ = solver.start(Game::new(steps, &with_flipped([0, 0])), Position::start());
    for high in 1..=128 {
        for low in 0..high {
            let changed = with_flipped([low, high]);
            let resumed = solver.resume(Game::new(steps, &changed));
            assert_eq!(resumed.err(), Some(GameChanged), "{low} and {high}");
        }
    }
}

#[test]
fn any_changed_number_of_a_sorted_pool_is_noticed() {
    use pool::{Error::GameChanged, Game, JudgeSolver, Position, Steps};
    let (steps, mut solver) = (Steps::new(1, 3).unwrap(), JudgeSolver::new());
    let numbers: Vec<i32> = (1..=40).map(|number| 2 * number).collect();
    _ = solver.start(Game::sorted(steps, &numbers).unwrap(), Position::start());
    for index in 0..numbers.len() {
        let mut changed = numbers.clone();
        changed[index] -= 1;
        let resumed = solver.resume(Game::sorted(steps, &changed).unwrap());
        assert_eq!(resumed.err(), Some(GameChanged), "{changed:?}");
    }
}
