use std::task::Poll;

use plywise::{Outcome, Player, balls, pool};

static ANY: balls::Solution<'static> = balls::bake!(&[1, 2, 3], balls::Rule::Odd);
static SHORT: balls::Solution<'static> = balls::bake!(&[3, 1, 2], balls::Rule::Odd, 15,);
const DECK: pool::Solution<'static> = pool::bake!(1, 2, &[-1, 1, 2, 2, 3, 5]);

#[test]
fn baking_and_choosing() {
    let at = balls::Position::start;
    assert_eq!(ANY.choose(at(15), 100u8, 0u32), Ok(Some(2u16)));
    assert_eq!(ANY.choose(at(15), 0, 200), Ok(Some(3)));
    assert!(ANY.answer(at(u64::MAX)).is_ok());
    assert_eq!(SHORT.choose(at(15), 255, 99), Ok(Some(2)));
    assert_eq!(
        DECK.choose(pool::Position::start(), 100u8, 0u32),
        Ok(Some(2i32))
    );
}

#[test]
fn ball_work_that_a_struct_owns() {
    use balls::{Error, Game, JudgeSolver, JudgeTable, Position, Rule};
    let (game, other) = (
        Game::new(&[1, 2, 3], Rule::Odd).unwrap(),
        Game::new(&[1, 2], Rule::Odd).unwrap(),
    );
    let (mut solver, mut table, start) =
        (JudgeSolver::new(), JudgeTable::new(), Position::start(15));
    assert_eq!(solver.resume(game).err(), Some(Error::NotStarted));
    _ = solver.start(game, start, 99).run(3);
    assert_eq!(solver.resume(other).err(), Some(Error::GameChanged));
    let search: balls::Search<'_> = solver.resume(game).unwrap();
    assert_eq!(search.finish().unwrap().best, Some(2));

    _ = table.start(&mut solver, game, start);
    let mut fill: balls::Fill<'_, '_> = table.resume(&mut solver, game).unwrap();
    assert_eq!(fill.run(99), Poll::Ready(()));
    assert_eq!(
        table.solution(game).unwrap().answer(start).unwrap().best,
        Some(2)
    );
    assert_eq!(table.solution(other).err(), Some(Error::GameChanged));
    solver.solve(game, start, 99).unwrap();
    assert_eq!(
        table.resume(&mut solver, game).err(),
        Some(Error::NotStarted)
    );
}

#[test]
fn pool_work_that_a_struct_owns() {
    use pool::{Error, Game, JudgeSolver, Position, Steps, Table};
    const STEPS: Steps = match Steps::new(1, 2) {
        Ok(steps) => steps,
        Err(_) => panic!(),
    };
    const GAME: Result<Game<'static>, Error> = Game::sorted(STEPS, &[1, 3, 5, 6]);
    let (game, other) = (GAME.unwrap(), Game::sorted(STEPS, &[1]).unwrap());
    let (mut solver, mut table, start) = (
        JudgeSolver::new(),
        Table::<4, i16>::new(),
        Position::start(),
    );
    assert_eq!(
        solver
            .solve_unsorted(STEPS, &[6, 1, 5, 3], start)
            .unwrap()
            .value,
        -3
    );
    assert_eq!(solver.resume(game).err(), Some(Error::NotStarted));
    _ = solver.start(game, start).run(1);
    assert_eq!(solver.resume(other).err(), Some(Error::GameChanged));
    assert_eq!(solver.resume(game).unwrap().finish().unwrap().value, -3);

    _ = table.start(&mut solver, game, start);
    assert_eq!(table.solution().err(), Some(Error::NotInTable));
    assert_eq!(
        table.resume(&mut solver, game).unwrap().run(9),
        Poll::Ready(())
    );
    assert_eq!(table.solution().unwrap().choose(start, 100, 0), Ok(Some(1)));
}

#[test]
fn rules_as_text_and_stored_values() {
    assert_eq!("misere".parse(), Ok(balls::Rule::Misere));
    assert_eq!(
        "first".parse::<balls::Rule>(),
        Err(balls::Error::InvalidRule)
    );
    assert_eq!(format!("{:>5}", balls::Rule::Last), " last");

    type Stored = (
        balls::Position,
        pool::Position,
        pool::Steps,
        balls::Rule,
        Player,
        Outcome,
    );
    let text = r#"[{"pile":1,"held":[3,0],"turn":"second"},{"last":5,"scores":[2,5],"turn":"first"},{"min":1,"max":4},"odd","first","win"]"#;
    let stored: Stored = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), text);
}

#[test]
#[allow(deprecated)]
fn the_hidden_constructors() {
    let steps = pool::Steps::new(1, 2).unwrap();
    assert!(
        pool::Game::assume_sorted(steps, &[1, 3])
            .numbers()
            .eq([1, 3])
    );
    assert!(
        balls::Game::assume_valid(&[2, 1], balls::Rule::Odd)
            .takes()
            .eq([1, 2])
    );
}
