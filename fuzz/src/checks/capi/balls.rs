use plywise::{Player, balls};

use plywise_ffi::{BallsAnswer as Answer, BallsMove as Move, BallsPosition as Position, *};

use super::{
    super::super::{
        generate::{self, Dice},
        tally,
    },
    Call, Owned, both,
};

const NO_ANSWER: Answer = Answer { value: 9, best: 9 };
const RULES: [balls::Rule; 4] = [
    balls::Rule::Odd,
    balls::Rule::Even,
    balls::Rule::Last,
    balls::Rule::Misere,
];

pub unsafe fn calls(dice: &mut Dice<'_>) {
    let case = generate::balls::small(dice);
    tally::count(&case.analysis());
    let (game, solver, table) = (Owned::new(), Owned::new(), Owned::new());
    let mut position = Position {
        pile: case.state.pile,
        held: [case.state.mine, case.state.theirs],
        turn: 0,
    };

    // The model: the game, the search, and the table.
    let mut rules = Err(Status::NotInitialised);
    let mut search = None;
    let mut memory = balls::JudgeTable::new();
    let mut solution = Err(Status::NotInTable);

    let mut call = Call::new(&mut Dice::new(&[]), &case);
    let (object, size, layout) = call.init(&solver);
    assert_eq!(plywise_balls_solver_init_checked(object, size, layout), 0);
    let (object, size, layout) = call.init(&table);
    assert_eq!(plywise_balls_table_init_checked(object, size, layout), 0);

    for _ in 0..dice.within(0..=40) {
        let mut call = Call::new(dice, &case);
        let mut asked = position;
        match dice.within(0..=31) {
            28 => asked.turn = 2,
            29..=31 => asked.pile = u64::MAX,
            _ => {}
        }
        let turn = [Player::First, Player::Second]
            .get(asked.turn as usize)
            .ok_or(Status::InvalidPosition);
        let at = turn.and_then(|&turn| Ok(balls::Position::new(asked.pile, asked.held, turn)?));
        let model: Result<(balls::Game<'_>, _), _> = both(rules, at);
        let takes = dice.one_of(&[
            case.takes.as_slice(),
            &case.takes,
            &[2, 1, 2, 7],
            &[1, 0],
            &[],
        ]);
        let (rule, count) = (dice.within(0..=4), takes.len() as u32);
        let made = RULES
            .get(rule as usize)
            .ok_or(Status::InvalidRule)
            .and_then(|&rule| Ok(balls::Game::new(takes, rule)?));

        match dice.within(0..=9) {
            0 => {
                let (object, size, layout) = call.init(&game);
                let first = if count == 0 {
                    std::ptr::null()
                } else {
                    call.pointer(takes.as_ptr())
                };
                let status =
                    plywise_balls_game_init_checked(object, size, layout, first, count, rule);
                let made = made.and_then(|game| {
                    (game.takes().count() <= 3)
                        .then_some(game)
                        .ok_or(Status::TooManyTakes)
                });
                rules = call.expect(status, made).map_or(rules, Ok);
            }
            1 => {
                let budget = dice.one_of(&[5000, 0, 20]);
                let status = plywise_balls_solver_start(
                    call.pointer(solver.0),
                    call.pointer(game.0),
                    call.pointer(&asked),
                    budget,
                );
                if let Some((game, at)) = call.expect(status, model) {
                    search = Some(
                        balls::JudgeSolver::new()
                            .solve(game, at, budget)
                            .map(Answer::from)
                            .map_err(Status::from),
                    );
                }
            }
            2 => call.run(NO_ANSWER, &mut search, |call, answer| {
                plywise_balls_solver_run(
                    call.pointer(solver.0),
                    dice.one_of(&[9999, 0, 1, 9]),
                    answer,
                )
            }),
            3 => {
                let status = plywise_balls_table_solve(
                    call.pointer(table.0),
                    call.pointer(solver.0),
                    call.pointer(game.0),
                    call.pointer(&asked),
                );
                if call.spoiled.is_none()
                    && let Ok((game, at)) = model
                {
                    let filled = memory
                        .solve(&mut balls::JudgeSolver::new(), game, at)
                        .map_err(Status::from);
                    (search, solution) =
                        (None, call.expect(status, filled).ok_or(Status::NotInTable));
                } else {
                    call.expect(status, model);
                }
            }
            4 => {
                let model =
                    both(solution, at).and_then(|(solution, at)| Ok(solution.answer(at)?.into()));
                call.output(NO_ANSWER, model, |call, answer| {
                    plywise_balls_table_answer(call.pointer(table.0), call.pointer(&asked), answer)
                });
            }
            5 => {
                let translate = |balls::Move { take, value, .. }| Move {
                    take,
                    value: value as i16,
                };
                let model = both(solution, at)
                    .and_then(|(solution, at)| Ok(solution.moves(at)?.map(translate).collect()));
                call.list(
                    (Move { take: 0, value: 0 }, dice.within(0..=3)),
                    model,
                    |call, first, capacity, count| {
                        plywise_balls_table_moves(
                            call.pointer(table.0),
                            call.pointer(&asked),
                            first,
                            capacity,
                            count,
                        )
                    },
                );
            }
            6 => {
                let model = model.map(|(game, at)| game.moves(at).collect());
                call.list(
                    (0, dice.within(0..=3)),
                    model,
                    |call, first, capacity, count| {
                        plywise_balls_game_moves(
                            call.pointer(game.0),
                            call.pointer(&asked),
                            first,
                            capacity,
                            count,
                        )
                    },
                );
            }
            7 => {
                let take = dice.one_of(&[case.takes.as_slice(), &[0, 1]].concat());
                let model = model.and_then(|(game, at)| Ok(game.play(at, take)?.into()));
                let after = call.output(asked, model, |call, position| {
                    plywise_balls_game_play(call.pointer(game.0), position, take)
                });
                position = if after == asked { position } else { after };
            }
            8 => {
                let model =
                    model.map(|(game, at)| game.outcome(at).map_or(2, |outcome| outcome as i16));
                call.output(9, model, |call, outcome| {
                    plywise_balls_game_outcome(call.pointer(game.0), call.pointer(&asked), outcome)
                });
            }
            _ => {
                let model = made
                    .and_then(|game| Ok(balls::solve(takes, game.rule(), position.pile)?.into()));
                call.output(NO_ANSWER, model, |_, answer| {
                    plywise_balls_solve(takes.as_ptr(), count, rule, position.pile, answer)
                });
            }
        }
    }
}
