//! Work that a struct owns, and takes up again on a later call.

use plywise::{Outcome, balls, pool};

struct Toy {
    takes: [u16; 3],
    solver: balls::JudgeSolver,
    table: balls::JudgeTable,
}

impl Toy {
    fn tick(&mut self, pile: u64) -> Result<Option<balls::Answer>, balls::Error> {
        let game = balls::Game::new(&self.takes, balls::Rule::Odd)?;
        let position = balls::Position::start(pile);
        if let Ok(solution) = self.table.solution(game) {
            return solution.answer(position).map(Some);
        }
        match self.table.resume(&mut self.solver, game) {
            Ok(mut fill) => _ = fill.run(4),
            Err(_) => _ = self.table.start(&mut self.solver, game, position),
        }
        Ok(None)
    }
}

#[test]
fn a_toy_fills_its_table_over_several_ticks_and_may_move_between_them() {
    let (solver, table) = Default::default();
    let mut toy = Toy {
        takes: [1, 2, 3],
        solver,
        table,
    };
    assert_eq!([toy.tick(15), toy.tick(15), toy.tick(15)], [Ok(None); 3]);
    let mut toy = Box::new(toy);
    assert_eq!([toy.tick(15), toy.tick(15)], [Ok(None); 2]);
    let answer = toy.tick(15).unwrap().unwrap();
    assert_eq!((answer.value, answer.best), (Outcome::Win, Some(2)));
}

#[test]
fn ball_work_resumes_only_with_its_own_game_solver_and_table() {
    use balls::{Error::*, Game, JudgeSolver, JudgeTable, Position, Rule};
    let game = Game::new(&[1, 2, 3], Rule::Odd).unwrap();
    let others = [
        (&[1, 2, 3][..], Rule::Even),
        (&[1, 2, 4], Rule::Odd),
        (&[1, 2], Rule::Odd),
    ];
    let others = others.map(|(takes, rule)| Game::new(takes, rule).unwrap());
    let (mut solver, mut table, start) =
        (JudgeSolver::new(), JudgeTable::new(), Position::start(15));
    assert_eq!(solver.resume(game).err(), Some(NotStarted));
    assert_eq!(table.solution(game).err(), Some(NotInTable));

    _ = solver.start(game, start, 99).run(3);
    assert_eq!(
        others.map(|other| solver.resume(other).err()),
        [Some(GameChanged); 3]
    );
    assert_eq!(table.resume(&mut solver, game).err(), Some(NotStarted));
    assert_eq!(solver.resume(game).unwrap().finish().unwrap().best, Some(2));
    assert_eq!(solver.resume(game).err(), Some(NotStarted));

    _ = table.start(&mut solver, game, start).run(3);
    assert_eq!(solver.resume(game).err(), Some(NotStarted));
    assert_eq!(table.solution(game).err(), Some(NotInTable));
    assert_eq!(
        table.resume(&mut solver, others[0]).err(),
        Some(GameChanged)
    );
    for (other, work) in [(game, 4), (others[0], 3)] {
        let mut borrowed = JudgeSolver::new();
        _ = JudgeTable::new()
            .start(&mut borrowed, other, start)
            .run(work);
        assert_eq!(table.resume(&mut borrowed, game).err(), Some(NotStarted));
    }
    table.resume(&mut solver, game).unwrap().finish().unwrap();
    assert_eq!(table.solution(others[1]).err(), Some(GameChanged));
    assert_eq!(
        table.solution(game).unwrap().answer(start).unwrap().best,
        Some(2)
    );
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
fn a_pool_fill_resumes_only_with_its_own_game_and_solver() {
    use pool::{Error::*, Game, Position, Solver, Steps, Table};
    let sorted = |numbers| Game::sorted(Steps::new(1, 2).unwrap(), numbers).unwrap();
    let (game, start) = (sorted(&[1, 3, 5, 6]), Position::start());
    let (mut solver, mut table) = (Solver::<2>::new(), Table::<4>::new());
    _ = table.start(&mut solver, game, start).run(2);
    assert_eq!(table.solution().err(), Some(NotInTable));
    for other in [sorted(&[1, 3, 5, 7]), sorted(&[1, 5, 6])] {
        assert_eq!(table.resume(&mut solver, other).err(), Some(GameChanged));
    }
    let later = game.play(start, 1).unwrap();
    for (other, from, work) in [
        (game, start, 1),
        (game, later, 2),
        (sorted(&[1, 3, 5, 7]), start, 2),
    ] {
        let mut borrowed = Solver::<2>::new();
        _ = Table::<4>::new()
            .start(&mut borrowed, other, from)
            .run(work);
        assert_eq!(table.resume(&mut borrowed, game).err(), Some(NotStarted));
    }
    table.resume(&mut solver, game).unwrap().finish().unwrap();
    assert_eq!(table.solution().unwrap().answer(start).unwrap().value, -3);
    assert_eq!(table.resume(&mut solver, game).err(), Some(NotStarted));
}

#[test]
fn a_change_that_cannot_be_caught_never_panics() {
    use pool::{Game, Position, Solver, Steps};
    const TOP: i32 = i32::MAX;
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..5000 {
        let steps = Steps::new(1, random.choice([2, 9, TOP]).unwrap()).unwrap();
        let mut pool = || {
            let choices = [-TOP, 1, 2, TOP / 2, TOP - 4, TOP - 2, TOP - 1, TOP];
            let mut numbers: Vec<i32> = (0..6).filter_map(|_| random.choice(choices)).collect();
            numbers.push(TOP);
            numbers.sort_unstable();
            numbers
        };
        let (before, after) = (pool(), pool());
        let [before, after] =
            [&before, &after].map(|numbers| Game::sorted(steps, numbers).unwrap());
        let (mut solver, mut table) = (Solver::<20>::new(), pool::Table::<20>::new());
        _ = table
            .start(&mut solver, before, Position::start())
            .run(random.u32(..4));
        let solution = table.resume(&mut solver, after).unwrap().finish().unwrap();
        assert!(solution.choose(Position::start(), 100, 0).is_ok());
    }
}
