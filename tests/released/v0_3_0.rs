use plywise::{balls, pool};

#[test]
fn the_same_takes_in_any_order_resume() {
    use balls::{Game, JudgeSolver, Position, Rule};
    let game = |takes| Game::new(takes, Rule::Odd).unwrap();
    let mut solver = JudgeSolver::new();
    _ = solver
        .start(game(&[1, 2, 3]), Position::start(15), 99)
        .run(5);
    let answer = solver.resume(game(&[3, 1, 2, 1])).unwrap().finish();
    assert_eq!(answer.unwrap().best, Some(2));
}

#[test]
fn a_changed_sorted_pool_does_not_resume() {
    use pool::{Error, Game, JudgeSolver, Position, Steps};
    let game = |numbers| Game::sorted(Steps::new(1, 2).unwrap(), numbers).unwrap();
    let mut solver = JudgeSolver::new();
    _ = solver.start(game(&[1, 3, 5, 6]), Position::start()).run(1);
    assert_eq!(
        solver.resume(game(&[1, 2, 5, 6])).err(),
        Some(Error::GameChanged)
    );
}
