use plywise::{Player, pool};

use plywise_ffi::{PoolAnswer as Answer, PoolMove as Move, PoolPosition as Position, *};

use super::{
    super::super::{
        generate::{self, Dice},
        tally,
    },
    Call, Owned, both,
};

const NO_ANSWER: Answer = Answer {
    value: -7,
    best: -7,
};

pub unsafe fn calls(dice: &mut Dice<'_>) {
    let case = generate::pool::small(dice);
    tally::count(&case.analysis());
    let (bitmap, game, solver, table) = (Owned::new(), Owned::new(), Owned::new(), Owned::new());
    let mut sorted = case.numbers.clone();
    sorted.sort_unstable();
    let mut position = Position {
        scores: [0, 0],
        last: case.last,
        turn: 0,
    };

    // The model: the bitmap, the game's steps and whether it is sorted, the search, and the table.
    let mut numbers = pool::JudgeBitmap::new();
    let mut rules: Result<(pool::Steps, bool), Status> = Err(Status::NotInitialised);
    let (mut search, mut searches_bitmap) = (None, false);
    let mut memory = Box::new(pool::Table::<64, i16>::new());
    let mut solution = Err(Status::NotInTable);

    let mut call = Call::new(&mut Dice::new(&[]), &case);
    let (object, size, layout) = call.init(&bitmap);
    assert_eq!(plywise_pool_bitmap_init_checked(object, size, layout), 0);
    let (object, size, layout) = call.init(&solver);
    assert_eq!(plywise_pool_solver_init_checked(object, size, layout), 0);
    let (object, size, layout) = call.init(&table);
    assert_eq!(plywise_pool_table_init_checked(object, size, layout), 0);

    for _ in 0..dice.within(0..=40) {
        let mut call = Call::new(dice, &case);
        let mut asked = position;
        match dice.within(0..=31) {
            30 => asked.turn = 2,
            31 => asked.last = -1,
            _ => {}
        }
        let turn = [Player::First, Player::Second]
            .get(asked.turn as usize)
            .ok_or(Status::InvalidPosition);
        let at = turn.and_then(|&turn| Ok(pool::Position::new(asked.last, asked.scores, turn)?));
        let snapshot = numbers.clone();
        let model = rules.and_then(|(steps, is_sorted)| {
            Ok(if is_sorted {
                pool::Game::sorted(steps, &sorted)?
            } else {
                pool::Game::new(steps, &snapshot)
            })
        });
        let model = both(model, at);
        let (min_step, max_step) = (
            dice.one_of(&[case.min_step, case.min_step, case.min_step, 0]),
            case.max_step,
        );
        let steps = pool::Steps::new(min_step, max_step).map_err(Status::from);

        match dice.within(0..=11) {
            0 => {
                let (object, size, layout) = call.init(&game);
                let array = dice.one_of(&[&sorted, &sorted, &case.numbers]);
                let first = if array.is_empty() {
                    std::ptr::null()
                } else {
                    call.pointer(array.as_ptr())
                };
                let status = plywise_pool_game_init_sorted_checked(
                    object,
                    size,
                    layout,
                    min_step,
                    max_step,
                    first,
                    array.len() as u32,
                );
                let made = steps.and_then(|steps| Ok(pool::Game::sorted(steps, array)?));
                rules = call
                    .expect(status, made)
                    .map_or(rules, |game| Ok((game.steps(), true)));
            }
            1 => {
                let (object, size, layout) = call.init(&game);
                let status = plywise_pool_game_init_checked(
                    object,
                    size,
                    layout,
                    min_step,
                    max_step,
                    call.pointer(bitmap.0),
                );
                rules = call
                    .expect(status, steps)
                    .map_or(rules, |steps| Ok((steps, false)));
            }
            2 => {
                for &number in &case.numbers {
                    let (mut call, mut after) = (Call::new(dice, &case), numbers.clone());
                    let status = plywise_pool_bitmap_insert(call.pointer(bitmap.0), number);
                    if call
                        .expect(status, after.insert(number).map_err(Status::from))
                        .is_some()
                    {
                        numbers = after;
                        search = search.map(|result| {
                            if searches_bitmap {
                                Err(Status::PoolChanged)
                            } else {
                                result
                            }
                        });
                    }
                }
            }
            3 => {
                let status = plywise_pool_solver_start(
                    call.pointer(solver.0),
                    call.pointer(game.0),
                    call.pointer(&asked),
                );
                if let Some((game, at)) = call.expect(status, model) {
                    search = Some(
                        pool::JudgeSolver::new()
                            .solve(game, at)
                            .map(Answer::from)
                            .map_err(Status::from),
                    );
                    searches_bitmap = matches!(rules, Ok((_, false)));
                }
            }
            4 => call.run(NO_ANSWER, &mut search, |call, answer| {
                plywise_pool_solver_run(call.pointer(solver.0), dice.one_of(&[99, 0, 1, 3]), answer)
            }),
            5 => {
                let status = plywise_pool_table_solve(
                    call.pointer(table.0),
                    call.pointer(solver.0),
                    call.pointer(game.0),
                    call.pointer(&asked),
                );
                if call.spoiled.is_none()
                    && let Ok((game, at)) = model
                {
                    let filled = memory
                        .solve(&mut pool::JudgeSolver::new(), game, at)
                        .map_err(Status::from);
                    (search, solution) =
                        (None, call.expect(status, filled).ok_or(Status::NotInTable));
                } else {
                    call.expect(status, model);
                }
            }
            6 => {
                let model =
                    both(solution, at).and_then(|(solution, at)| Ok(solution.answer(at)?.into()));
                call.output(NO_ANSWER, model, |call, answer| {
                    plywise_pool_table_answer(call.pointer(table.0), call.pointer(&asked), answer)
                });
            }
            7 => {
                let translate = |pool::Move { pick, value, .. }| Move { pick, value };
                let model = both(solution, at)
                    .and_then(|(solution, at)| Ok(solution.moves(at)?.map(translate).collect()));
                call.list(
                    (Move { pick: 0, value: 0 }, dice.within(0..=4)),
                    model,
                    |call, first, capacity, count| {
                        plywise_pool_table_moves(
                            call.pointer(table.0),
                            call.pointer(&asked),
                            first,
                            capacity,
                            count,
                        )
                    },
                );
            }
            8 => {
                let model = model.map(|(game, at)| game.moves(at).collect());
                call.list(
                    (0, dice.within(0..=4)),
                    model,
                    |call, first, capacity, count| {
                        plywise_pool_game_moves(
                            call.pointer(game.0),
                            call.pointer(&asked),
                            first,
                            capacity,
                            count,
                        )
                    },
                );
            }
            9 => {
                let pick = dice.one_of(&[sorted.as_slice(), &[0]].concat());
                let model = model.and_then(|(game, at)| Ok(game.play(at, pick)?.into()));
                let after = call.output(asked, model, |call, position| {
                    plywise_pool_game_play(call.pointer(game.0), position, pick)
                });
                position = if after == asked { position } else { after };
            }
            10 => {
                let model =
                    model.map(|(game, at)| game.outcome(at).map_or(2, |outcome| outcome as i16));
                call.output(9, model, |call, outcome| {
                    plywise_pool_game_outcome(call.pointer(game.0), call.pointer(&asked), outcome)
                });
            }
            _ => {
                let model = steps.and_then(|steps| Ok(pool::solve(steps, &case.numbers)?.into()));
                call.output(NO_ANSWER, model, |_, answer| {
                    plywise_pool_solve(
                        min_step,
                        max_step,
                        case.numbers.as_ptr(),
                        case.numbers.len() as u32,
                        answer,
                    )
                });
            }
        }
    }
}
