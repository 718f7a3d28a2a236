//! A program that uses every Rust name that the manual shows. Change it only together with an
//! upgrade step in the changelog.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    task::Poll,
};

use plywise::{Outcome, Player, balls, judge, pool};

fn value<T: Copy + Debug + Eq + Hash + Send + Sync>(value: T) -> T {
    value
}

fn view<T: Copy + Debug + Send + Sync>(view: T) -> T {
    view
}

fn memory<T: Default + Debug + Send + Sync>(_: &T) -> T {
    T::default()
}

fn error<T: Error + Copy + Eq + Hash + 'static>(errors: &[T]) {
    assert!(errors.iter().all(|error| !error.to_string().is_empty()));
}

fn shown(thing: impl Display) -> String {
    thing.to_string()
}

#[test]
fn sides() {
    const SECOND: Player = Player::First.opponent();
    const SYMBOL: char = Outcome::Win.symbol();
    assert_eq!(
        (value(SECOND) as usize, SYMBOL, value(-Outcome::Loss) as i8),
        (1, '+', 1)
    );
    assert!(Outcome::Loss < Outcome::Draw && shown(Outcome::Draw) == "draw");
    assert!(matches!(SECOND, Player::Second));
}

#[test]
fn the_pool_game() -> Result<(), pool::Error> {
    use pool::{
        Answer, Bitmap, Cell, Error::*, Fill, Game, Move, Position, Search, Solution, Solver,
        Steps, Table,
    };
    const STEPS: Result<Steps, pool::Error> = Steps::new(1, 2);
    const LATER: Result<Position, pool::Error> = Position::new(1, [1, 0], Player::Second);
    const fn sorted(steps: Steps) -> Result<Game<'static>, pool::Error> {
        Game::sorted(steps, &[-2, 1, 3, 5, 6])
    }
    const fn parts(game: Game<'_>, at: Position) -> (i32, i32, i32, [i64; 2], Player) {
        (
            game.steps().min(),
            game.steps().max(),
            at.last(),
            at.scores(),
            at.turn(),
        )
    }
    fn best<C: Cell>(solution: Solution<'_, C>) -> Result<Option<i32>, pool::Error> {
        Ok(solution.answer(const { Position::start() })?.best)
    }
    let (steps, start) = (value(STEPS?), value(Position::start()));
    let mut bitmap = const { Bitmap::<{ pool::bitmap_words(60) }>::new() };
    bitmap.insert(2)?;
    bitmap.insert(4)?;
    bitmap.remove(4);
    assert!(bitmap.contains(2) && !bitmap.contains(4));
    let mut bitmap = bitmap.clone();
    bitmap.clear();
    [6, 5, 3, 1]
        .into_iter()
        .try_for_each(|number| bitmap.insert(number))?;
    let game: Game<'_> = view(Game::new(steps, &bitmap));
    assert!(game.numbers().eq(sorted(steps)?.numbers()) && game.moves(start).eq([1]));
    assert_eq!((game.play(start, 1), game.outcome(start)), (LATER, None));
    assert_eq!(parts(game, LATER?), (1, 2, 1, [1, 0], Player::Second));

    let (mut solver, mut table) = const { (Solver::<2>::new(), Table::<4, 2>::new()) };
    let answer @ Answer {
        value: -3,
        best: Some(1),
        ..
    } = value(solver.solve(game, start)?)
    else {
        panic!()
    };
    let mut search: Search<'_> = solver.start(game, start);
    assert_eq!(
        [search.run(4), search.run(1)],
        [Poll::Pending, Poll::Ready(())]
    );
    assert_eq!(
        [search.finish()?, pool::solve(steps, &[1, 3, 5, 6])?],
        [answer; 2]
    );
    assert!(solver.start(game, start).run(1).is_pending());
    assert_eq!(solver.resume(game)?.finish()?, answer);
    assert_eq!(solver.solve_unsorted(steps, &[6, 1, 5, 3], start)?, answer);
    let mut fill: Fill<'_, '_> = table.start(game, start);
    assert!(fill.run(1).is_pending());
    assert_eq!(table.fill(game, start).finish()?.answer(start)?, answer);
    let solution: Solution<'_> = view(table.solution(game)?);
    drop((memory(&solver), memory(&bitmap)));
    assert!(
        solution
            .moves(start)?
            .map(value)
            .map(|Move { pick, value, .. }| (pick, value))
            .eq([(1, -3)])
    );
    assert!(solution.line(start)?.eq([1, 3, 5, 6]));

    let mut table: Table<9999, 100, i16> = memory(&pool::JudgeTable::new());
    let _: Solver<100, i16> = pool::JudgeSolver::new();
    let _: Bitmap<313> = pool::JudgeBitmap::new();
    assert_eq!(best(table.solve(game, start)?)?, Some(1));
    error(&[
        InvalidSteps,
        NotSorted,
        InvalidPosition,
        IllegalMove,
        ScoreOverflow,
        NotInTable,
        NotStarted,
        GameChanged,
    ]);
    error(&[
        NumberTooLarge {
            number: 1i32,
            limit: 0i32,
        },
        WindowFull { needed: 1usize },
        TableFull { needed: 1usize },
    ]);
    Ok(())
}

#[test]
fn the_ball_game() -> Result<(), balls::Error> {
    use balls::{
        Answer, Error::*, Fill, Game, Move, Pattern, Position, Rule, Search, Solution, Solver,
        Table,
    };
    const GAME: Result<Game<'static>, balls::Error> = Game::new(&[3, 1, 2], Rule::Odd);
    const LATER: Result<Position, balls::Error> = Position::new(13, [2, 0], Player::Second);
    const fn parts(
        game: Game<'_>,
        at: Position,
        pattern: &Pattern<'_>,
    ) -> (Rule, u64, [u64; 2], Player, u32, u32) {
        (
            game.rule(),
            at.pile(),
            at.held(),
            at.turn(),
            pattern.preperiod(),
            pattern.period(),
        )
    }
    let (game, start, budget): (_, _, u32) = (
        view(GAME?),
        value(const { Position::start(15) }),
        balls::DEFAULT_BUDGET,
    );
    assert!(game.takes().eq([1u16, 2, 3]) && game.moves(start).eq([1, 2, 3]));
    assert_eq!((game.play(start, 2), game.outcome(start)), (LATER, None));
    assert_eq!(
        [Rule::default(), Rule::Even, Rule::Last, Rule::Misere].map(|rule| value(rule) as u8),
        [0, 1, 2, 3]
    );

    let (mut solver, mut table): (Solver<99>, Table<999>) =
        const { (balls::JudgeSolver::new(), balls::JudgeTable::new()) };
    let answer @ Answer {
        value: Outcome::Win,
        best: Some(2),
        ..
    } = value(solver.solve(game, start, budget)?)
    else {
        panic!()
    };
    let mut search: Search<'_> = solver.start(game, start, budget);
    assert_eq!(
        [search.run(1), search.run(99)],
        [Poll::Pending, Poll::Ready(())]
    );
    assert_eq!(
        [search.finish()?, balls::solve(&[1, 2, 3], Rule::Odd, 15)?],
        [answer; 2]
    );
    assert_eq!(
        solver.values(game, [5, 15], budget)?,
        [Outcome::Loss, Outcome::Win]
    );
    assert!(solver.start(game, start, budget).run(1).is_pending());
    assert_eq!(solver.resume(game)?.finish()?, answer);
    let mut fill: Fill<'_> = table.start(game, start);
    assert!(fill.run(1).is_pending());
    assert_eq!(table.fill(game, start).finish()?.answer(start)?, answer);
    assert_eq!(table.solution(game)?.answer(start)?, answer);
    _ = memory(&solver);

    let mut table = memory(&table);
    let solution: Solution<'_> = view(table.solve(game, Position::start(u64::MAX))?);
    assert!(
        solution
            .moves(start)?
            .map(value)
            .any(|Move { take, value, .. }| (take, value) == (2, Outcome::Win))
    );
    assert_eq!(solution.line(start)?.next(), Some(2));
    let pattern = view(solution.pattern().unwrap());
    assert_eq!(
        parts(game, LATER?, &pattern),
        (Rule::Odd, 13, [2, 0], Player::Second, 0, 8)
    );
    assert_eq!(
        pattern
            .prefix()
            .chain(pattern.cycle())
            .map(Outcome::symbol)
            .collect::<String>(),
        "0+0+0-0+"
    );
    error(&[
        InvalidTakes,
        InvalidPosition,
        IllegalMove,
        BudgetSpent,
        NotInTable,
        NotStarted,
        GameChanged,
    ]);
    error(&[WindowFull { needed: 1usize }, TableFull { needed: 1usize }]);
    Ok(())
}

#[test]
fn judge_text() {
    use judge::{
        BallsCase, BallsFormat, Error::*, Format, Place, PoolEvent, PoolFormat, Reader, Shift,
    };
    fn events<F: Format>(
        reader: &mut Reader<F>,
        mut input: &[u8],
    ) -> Result<Vec<F::Event>, judge::Error> {
        let mut events = Vec::new();
        while let Some(event) = reader.read(&mut input)? {
            events.push(event);
            reader.skim(&mut input, |event| {
                events.push(event);
                Ok::<(), judge::Error>(())
            })?;
        }
        while let Some(event) = reader.finish()? {
            events.push(event);
        }
        Ok(events)
    }
    let mut pools: Reader<PoolFormat> = const { judge::PoolReader::new(10u32) };
    let [PoolEvent::Number(7), PoolEvent::End(steps)] =
        events(&mut pools, b"1 1 1 2 7").unwrap()[..]
    else {
        panic!()
    };
    assert_eq!(
        value(PoolEvent::End(steps)),
        PoolEvent::End(pool::Steps::new(1, 2).unwrap())
    );

    let mut reader: Reader<BallsFormat> = const { judge::BallsReader::new(99u16) };
    let BallsCase { takes, piles, .. } =
        value(events(&mut reader.clone(), b"1 2 3 1 2 3 4 5").unwrap()[0]);
    assert_eq!((takes, piles), ([1u16, 2, 3], [1u64, 2, 3, 4, 5]));
    assert_eq!(events(&mut reader, b"1 2\nx"), Err(NotANumber));
    let Place {
        line: 2u64,
        case: 1u64,
        shift: Some(shift),
        ..
    } = reader.place().clone()
    else {
        panic!()
    };
    assert!(matches!(
        value(shift),
        Shift {
            line: 1u64,
            case: 1u64,
            held: 2u64,
            expected: 3u32,
            ..
        }
    ));
    assert!(
        reader.found() == b"x"
            && shown(reader.place()).contains("line 2")
            && shown(shift).contains("line 1")
    );
    error(&[NotANumber, TooLong, OutOfRange, Missing, Surplus]);
}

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
