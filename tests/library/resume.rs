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

#[test]
fn a_second_pool_table_abandons_the_first_and_is_not_harmed_by_it() {
    use pool::{Error::*, Game, Position, Solver, Steps, Table};
    let sorted = |numbers| Game::sorted(Steps::new(1, 3).unwrap(), numbers).unwrap();
    let (game, start) = (sorted(&[1, 2, 4, 5, 9]), Position::start());
    let answer = |table: &Table<5>| {
        let answer = table.solution()?.answer(start)?;
        Ok((answer.value, answer.best))
    };
    for (other, others_answer) in [
        (sorted(&[1, 2, 4, 7, 9]), (-4, Some(2))),
        (game, (2, Some(1))),
    ] {
        let mut solver = Solver::<3>::new();
        let (mut first, mut second) = (Table::<5>::new(), Table::<5>::new());
        _ = first.start(&mut solver, game, start).run(2);
        _ = second.start(&mut solver, other, start).run(2);
        assert_eq!(first.resume(&mut solver, game).err(), Some(NotStarted));
        assert_eq!(answer(&first), Err(NotInTable));
        second.resume(&mut solver, other).unwrap().finish().unwrap();
        assert_eq!(answer(&second), Ok(others_answer));
        first.solve(&mut solver, game, start).unwrap();
        assert_eq!(answer(&first), Ok((2, Some(1))));
    }
}

#[test]
fn a_table_does_not_take_up_a_twin_solver_whose_own_table_filled_up() {
    use pool::{Error::NotStarted, Game, Position, Solver, Steps, Table};
    let game = Game::sorted(Steps::new(1, 3).unwrap(), &[1, 2, 4, 5, 9]).unwrap();
    for work in 0..6 {
        let (mut solver, mut twin) = (Solver::<3>::new(), Solver::<3>::new());
        let mut table = Table::<5>::new();
        _ = table.start(&mut solver, game, Position::start()).run(work);
        _ = Table::<2>::new()
            .start(&mut twin, game, Position::start())
            .run(9);
        assert_eq!(table.resume(&mut twin, game).err(), Some(NotStarted));
    }
}

#[test]
fn a_twin_solver_with_a_smaller_window_may_run_out_of_it() {
    use pool::{Error::WindowFull, Game, Position, Solver, Steps, Table};
    let game = Game::sorted(Steps::new(3, 3).unwrap(), &[3, 4, 5, 6, 7]).unwrap();
    let (mut table, mut twin) = (Table::<5>::new(), Solver::<2>::new());
    _ = table.start(&mut Solver::<3>::new(), game, Position::start());
    _ = Table::<5>::new().start(&mut twin, game, Position::start());
    let result = table.resume(&mut twin, game).unwrap().finish();
    assert_eq!(result.err(), Some(WindowFull { needed: 3 }));
}

#[test]
fn a_pool_table_answers_only_for_its_own_game_if_it_is_asked_with_one() {
    use pool::{Error::*, Game, JudgeSolver, Position, Steps, Table};
    let game = |max_step, numbers| Game::sorted(Steps::new(1, max_step).unwrap(), numbers).unwrap();
    let (narrow, mut table) = (game(6, &[2, 5, 11]), Table::<3, i16>::new());
    assert_eq!(table.solution_for(narrow).err(), Some(NotInTable));
    table
        .solve(&mut JudgeSolver::new(), narrow, Position::start())
        .unwrap();
    for other in [game(11, &[2, 5, 11]), game(6, &[2, 5, 10])] {
        assert_eq!(table.solution_for(other).err(), Some(GameChanged));
    }
    let answer = table
        .solution_for(narrow)
        .unwrap()
        .answer(Position::start());
    assert_eq!(answer.unwrap().value, 8);
}

#[test]
fn a_second_ball_table_abandons_the_first() {
    use balls::{Error::*, Game, JudgeSolver, JudgeTable, Position, Rule};
    let game = Game::new(&[1, 2, 3], Rule::Odd).unwrap();
    let (mut solver, mut first, mut second) =
        (JudgeSolver::new(), JudgeTable::new(), JudgeTable::new());
    _ = first.start(&mut solver, game, Position::start(500)).run(2);
    _ = second.start(&mut solver, game, Position::start(3)).run(2);
    assert_eq!(first.resume(&mut solver, game).err(), Some(NotStarted));
    assert_eq!(first.solution(game).err(), Some(NotInTable));
    let solution = second.resume(&mut solver, game).unwrap().finish().unwrap();
    assert_eq!(solution.answer(Position::start(3)).unwrap().best, Some(3));
}

#[test]
fn the_same_takes_in_any_order_are_one_game() {
    use balls::{Game, JudgeSolver, JudgeTable, Position, Rule};
    let game = |takes| Game::new(takes, Rule::Odd).unwrap();
    let (mut solver, mut table, start) =
        (JudgeSolver::new(), JudgeTable::new(), Position::start(15));
    _ = solver.start(game(&[1, 2, 3]), start, 99).run(5);
    let answer = solver.resume(game(&[3, 1, 2, 1])).unwrap().finish();
    assert_eq!(answer.unwrap().best, Some(2));
    _ = table.start(&mut solver, game(&[1, 2, 3]), start).run(5);
    table
        .resume(&mut solver, game(&[2, 3, 3, 1]))
        .unwrap()
        .finish()
        .unwrap();
    assert_eq!(
        table.solution(game(&[3, 2, 1])).unwrap().answer(start),
        answer
    );
}
