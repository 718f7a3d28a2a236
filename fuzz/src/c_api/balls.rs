use std::{cell::OnceCell, collections::BTreeSet, fmt, rc::Rc};

use plywise_ffi::*;
use plywise_reference::{
    Analysis, Answer,
    balls::{Case, RULES, State},
};

use super::{Api, Call, Expect, Functions, Object, status::*};
use crate::{oracle::BallsOracle, tally::Cost};

pub struct Balls(Case);

#[derive(Clone)]
pub struct Rules {
    case: Case,
    distinct: BTreeSet<u16>,
    oracle: Rc<OnceCell<BallsOracle>>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.distinct == other.distinct && self.case.rule as u8 == other.case.rule as u8
    }
}

impl Rules {
    /// The right answers. With up to three takes of up to 99, the oracle knows every pile.
    fn oracle(&self) -> &BallsOracle {
        self.oracle.get_or_init(|| {
            let quick = BallsOracle::new(self.case.clone(), 1100);
            if quick.repeats() {
                quick
            } else {
                BallsOracle::new(self.case.clone(), 26_000)
            }
        })
    }
}

fn state(BallsPosition { pile, held, turn }: BallsPosition) -> State {
    State {
        pile,
        mine: held[turn as usize],
        theirs: held[1 - turn as usize],
    }
}

impl Balls {
    pub fn new(case: Case) -> Self {
        Self(case)
    }

    fn rules(&self, variant: u8) -> (Vec<u16>, u32, Result<Rules, i32>) {
        let own = &self.0.takes;
        let takes = match variant / 8 % 8 {
            5 => [own.as_slice(), own].concat(),
            6 => [own.as_slice(), &[0]].concat(),
            7 => Vec::new(),
            _ => own.clone(),
        };
        let rule = if variant % 8 == 7 {
            4
        } else {
            u32::from(variant % 4)
        };
        let rules = match () {
            () if rule > 3 => Err(INVALID_RULE),
            () if takes.is_empty() || takes.contains(&0) => Err(INVALID_TAKES),
            () => Ok(Rules {
                case: Case {
                    rule: RULES[rule as usize],
                    ..self.0.clone()
                },
                distinct: takes.iter().copied().collect(),
                oracle: Rc::default(),
            }),
        };
        (takes, rule, rules)
    }
}

impl fmt::Display for Balls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Api for Balls {
    type Game = BallsGame;
    type Solver = BallsSolver;
    type Table = BallsTable;
    type Position = BallsPosition;
    type Answer = BallsAnswer;
    type Move = BallsMove;
    type Amount = u16;
    type Entry = u32;
    type Rules = Rules;

    const NAME: &str = "balls";
    const PERIODS: bool = true;
    const FUNCTIONS: Functions<Self> = Functions {
        solver_init: plywise_balls_solver_init_checked,
        table_init: plywise_balls_table_init_checked,
        start: |solver, game, position, budget| unsafe {
            plywise_balls_solver_start(solver, game, position, budget)
        },
        run: plywise_balls_solver_run,
        table_solve: plywise_balls_table_solve,
        table_start: plywise_balls_table_start,
        table_fill: plywise_balls_table_fill,
        table_run: plywise_balls_table_run,
        answer: plywise_balls_table_answer,
        valued_moves: plywise_balls_table_moves,
        choose: plywise_balls_table_choose,
        moves: plywise_balls_game_moves,
        play: plywise_balls_game_play,
        outcome: plywise_balls_game_outcome,
    };

    fn opening(&self) -> BallsPosition {
        let State { pile, mine, theirs } = self.0.state;
        BallsPosition {
            pile,
            held: [mine, theirs],
            turn: 0,
        }
    }

    /// Some are a take plus 2^16.
    fn some_move(&self, which: u8, _: BallsPosition) -> u32 {
        let take = self.0.takes.get(usize::from(which % 5));
        take.map_or(u32::from(which / 128), |&take| take.into()) + (u32::from(which >= 224) << 16)
    }

    fn init_game(
        &self,
        call: &mut Call,
        game: &Object<BallsGame>,
        variant: u8,
    ) -> (i32, Result<Rules, i32>) {
        let ((game, size, layout), (takes, rule, rules)) =
            (call.named("game_init").init(game), self.rules(variant));
        let first = if takes.is_empty() {
            std::ptr::null()
        } else {
            call.pointer(takes.as_ptr())
        };
        let status = unsafe {
            plywise_balls_game_init_checked(game, size, layout, first, takes.len() as u32, rule)
        };
        (
            status,
            rules.and_then(|rules| {
                (rules.distinct.len() <= 3)
                    .then_some(rules)
                    .ok_or(TOO_MANY_TAKES)
            }),
        )
    }

    fn check_one_call(&self, call: &mut Call, variant: u8) {
        let (takes, rule, rules) = self.rules(variant);
        let most = if self.0.takes.len() <= 3 {
            u64::MAX
        } else {
            1000
        };
        let opening = BallsPosition {
            pile: self.0.state.pile.min(most),
            held: [0, 0],
            turn: 0,
        };
        let (status, answer) = call.named("solve").output(|_, answer| unsafe {
            plywise_balls_solve(
                takes.as_ptr(),
                takes.len() as u32,
                rule,
                opening.pile,
                answer,
            )
        });
        let expected = rules.and_then(|rules| {
            call.about::<Self>(&rules, opening);
            Self::fits(&rules, opening, false).map(|()| Self::analysis(&rules, opening))
        });
        call.compare(
            status,
            answer.map(Self::answer),
            Expect::from(expected).map(|all| all.answer()),
        );
    }

    fn command(rules: &Rules, position: BallsPosition) -> String {
        let state = state(position);
        Case {
            state,
            ..rules.case.clone()
        }
        .to_string()
    }

    fn analysis(rules: &Rules, position: BallsPosition) -> Analysis {
        rules.oracle().analysis(state(position))
    }

    fn legal(rules: &Rules, position: BallsPosition) -> Vec<i64> {
        BTreeSet::from_iter(rules.case.fitting(position.pile))
            .into_iter()
            .collect()
    }

    fn fits(rules: &Rules, _: BallsPosition, is_fill: bool) -> Result<(), i32> {
        let fits = is_fill || rules.distinct.iter().all(|&take| take <= 99);
        fits.then_some(()).ok_or(WINDOW_FULL)
    }

    fn excuse(rules: &Rules, position: BallsPosition, is_fill: bool, room: u32) -> Option<i32> {
        let may_fail = position.pile > room.into()
            && Self::fits(rules, position, is_fill).is_ok()
            && !rules.oracle().period_shows_within(room.into());
        may_fail.then_some(if is_fill { TABLE_FULL } else { BUDGET_SPENT })
    }

    /// The period of 1, 7, 88 shows only after thousands of piles.
    fn oversized(_: u8) -> (Object<BallsGame>, [BallsPosition; 2], i32) {
        let (game, takes) = (Object::zeroed(), [1, 7, 88]);
        game.init(|game, size, layout| unsafe {
            plywise_balls_game_init_checked(game, size, layout, takes.as_ptr(), 3, 0)
        });
        let (held, turn) = ([0, 0], 0);
        (
            game,
            [1000, 999].map(|pile| BallsPosition { pile, held, turn }),
            TABLE_FULL,
        )
    }

    fn cost(rules: &Rules, position: BallsPosition, is_fill: bool, room: u32) -> Cost {
        match is_fill {
            true => Cost::of_ball_fill(rules.oracle(), position.pile, room.into()),
            false => Cost::of_ball_search(rules.oracle(), position.pile, room, true),
        }
    }

    /// With a take above 99, the oracle may know no pile above the case's.
    fn moved(&self, position: BallsPosition, by: i64) -> BallsPosition {
        let Case { takes, state, .. } = &self.0;
        let has_period = takes.len() <= 3 && takes.iter().all(|&take| take <= 99);
        let most = if has_period { u64::MAX } else { state.pile };
        let most = most.min(u64::MAX - position.held[0] - position.held[1]);
        let pile = position.pile.saturating_add_signed(by).min(most);
        BallsPosition { pile, ..position }
    }

    fn after(mut position: BallsPosition, take: u32) -> Result<BallsPosition, i32> {
        position.held[position.turn as usize] += u64::from(take);
        (position.pile, position.turn) = (position.pile - u64::from(take), 1 - position.turn);
        Ok(position)
    }

    fn ending(rules: &Rules, position: BallsPosition) -> i64 {
        let State { mine, theirs, .. } = state(position);
        rules.case.rule.result(mine, theirs)
    }

    fn invalid(position: BallsPosition, by_turn: bool) -> BallsPosition {
        if by_turn {
            BallsPosition {
                turn: 2,
                ..position
            }
        } else {
            BallsPosition {
                held: [u64::MAX, 1],
                ..position
            }
        }
    }

    fn answer(BallsAnswer { value, best }: BallsAnswer) -> Answer {
        let (value, best) = (value.into(), (best != 0).then_some(best.into()));
        Answer { value, best }
    }

    fn valued(BallsMove { take, value }: BallsMove) -> (i64, i64) {
        (take.into(), value.into())
    }
}
