use std::{collections::BTreeSet, fmt, sync::LazyLock};

use plywise_ffi::*;
use plywise_reference::{Analysis, pool::Case};

use super::{Api, Call, Functions, Object, status::*};

/// The default bitmap has room for the rest of the word that holds 9,999.
const BITMAP_LIMIT: i32 = 10_015;

pub struct Pool {
    case: Case,
    sorted: Vec<i32>,
    bitmap: Object<PoolBitmap>,
    in_bitmap: BTreeSet<i32>,
}

#[derive(Clone, PartialEq)]
pub struct Rules {
    steps: (i32, i32),
    positive: BTreeSet<i32>,
    is_bitmap: bool,
}

impl Pool {
    pub fn new(case: Case) -> Self {
        let mut sorted = case.numbers.clone();
        sorted.sort_unstable();
        let mut pool = Self {
            case,
            sorted,
            bitmap: Object::zeroed(),
            in_bitmap: BTreeSet::new(),
        };
        pool.refill(u8::MAX);
        pool
    }

    fn rules(&self, variant: u8, is_bitmap: bool) -> ((i32, i32), Result<Rules, i32>) {
        let Case {
            min_step, max_step, ..
        } = self.case;
        let steps = match variant / 4 % 8 {
            6 => (0, max_step),
            7 => (max_step, min_step),
            _ => (min_step, max_step),
        };
        let positive = self
            .sorted
            .iter()
            .copied()
            .filter(|&number| number > 0)
            .collect();
        let rules = Rules {
            steps,
            positive,
            is_bitmap,
        };
        (
            steps,
            (1..=steps.1)
                .contains(&steps.0)
                .then_some(rules)
                .ok_or(INVALID_STEPS),
        )
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.case.fmt(f)
    }
}

impl Api for Pool {
    type Game = PoolGame;
    type Solver = PoolSolver;
    type Table = PoolTable;
    type Position = PoolPosition;
    type Answer = PoolAnswer;
    type Move = PoolMove;
    type Amount = i32;
    type Rules = Rules;

    const PERIODS: bool = false;
    const FUNCTIONS: Functions<Self> = Functions {
        solver_init: plywise_pool_solver_init_checked,
        table_init: plywise_pool_table_init_checked,
        start: |solver, game, position, _| unsafe {
            plywise_pool_solver_start(solver, game, position)
        },
        run: plywise_pool_solver_run,
        table_solve: plywise_pool_table_solve,
        table_start: plywise_pool_table_start,
        table_run: plywise_pool_table_run,
        answer: plywise_pool_table_answer,
        valued_moves: plywise_pool_table_moves,
        choose: plywise_pool_table_choose,
        moves: plywise_pool_game_moves,
        play: plywise_pool_game_play,
        outcome: plywise_pool_game_outcome,
    };

    /// With an odd largest step, the first player's score is soon past its limit.
    fn opening(&self) -> PoolPosition {
        PoolPosition {
            scores: [[3, i64::MAX - 9][self.case.max_step as usize % 2], 5],
            last: self.case.last,
            turn: 0,
        }
    }

    fn some_move(&self, which: u8) -> i32 {
        self.sorted
            .get(usize::from(which % 16))
            .map_or(1, |&pick| pick)
    }

    fn init_game(
        &self,
        call: &mut Call,
        game: &Object<PoolGame>,
        variant: u8,
    ) -> (i32, Result<Rules, i32>) {
        let (game, size, layout) = call.init(game);
        let ((min, max), rules) = self.rules(variant, variant % 4 < 2);
        if variant % 4 < 2 {
            let bitmap = call.pointer(self.bitmap.0);
            return (
                unsafe { plywise_pool_game_init_checked(game, size, layout, min, max, bitmap) },
                rules,
            );
        }
        let numbers = if variant % 4 == 2 {
            &self.sorted
        } else {
            &self.case.numbers
        };
        let first = if numbers.is_empty() {
            std::ptr::null()
        } else {
            call.pointer(numbers.as_ptr())
        };
        let status = unsafe {
            plywise_pool_game_init_sorted_checked(
                game,
                size,
                layout,
                min,
                max,
                first,
                numbers.len() as u32,
            )
        };
        (
            status,
            rules.and_then(|rules| numbers.is_sorted().then_some(rules).ok_or(NOT_SORTED)),
        )
    }

    fn check_one_call(&self, call: &mut Call, variant: u8) {
        let (numbers, ((min, max), rules)) = (&self.case.numbers, self.rules(variant, false));
        let (status, answer) = call.output(|_, answer| unsafe {
            plywise_pool_solve(min, max, numbers.as_ptr(), numbers.len() as u32, answer)
        });
        let expected = rules.and_then(|rules| {
            let all = Self::analysis(
                &rules,
                PoolPosition {
                    last: 0,
                    ..self.opening()
                },
            );
            let fits = numbers.iter().all(|&number| number <= BITMAP_LIMIT);
            fits.then_some((all.value, all.best.unwrap_or(0)))
                .ok_or(NUMBER_TOO_LARGE)
        });
        call.compare(status, answer.map(Self::answer), expected.into());
    }

    fn refill(&mut self, left_out: u8) {
        self.bitmap.init(|bitmap, size, layout| unsafe {
            plywise_pool_bitmap_init_checked(bitmap, size, layout)
        });
        self.in_bitmap.clear();
        let mut numbers = self.case.numbers.clone();
        if usize::from(left_out % 16) < numbers.len() {
            numbers.swap_remove(usize::from(left_out % 16));
        }
        for number in numbers.into_iter().chain((left_out % 2 == 1).then_some(-1)) {
            let expected = if number > BITMAP_LIMIT {
                NUMBER_TOO_LARGE
            } else {
                OK
            };
            assert_eq!(
                unsafe { plywise_pool_bitmap_insert(self.bitmap.0, number) },
                expected,
                "{self}"
            );
            self.in_bitmap
                .extend((1..=BITMAP_LIMIT).contains(&number).then_some(number));
        }
    }

    fn as_now(&self, rules: &Rules) -> Rules {
        let positive = if rules.is_bitmap {
            &self.in_bitmap
        } else {
            &rules.positive
        };
        Rules {
            positive: positive.clone(),
            ..*rules
        }
    }

    fn analysis(rules: &Rules, PoolPosition { last, .. }: PoolPosition) -> Analysis {
        let ((min_step, max_step), numbers) =
            (rules.steps, rules.positive.iter().copied().collect());
        Case {
            min_step,
            max_step,
            numbers,
            last,
        }
        .analysis()
    }

    fn fits(rules: &Rules, position: PoolPosition) -> Result<(), i32> {
        match rules.positive.last() {
            Some(&largest) if largest > 32_767 && largest - position.last >= rules.steps.0 => {
                Err(NUMBER_TOO_LARGE)
            }
            _ => Ok(()),
        }
    }

    /// The numbers from 1 to 10,000. With equal steps, the window holds as many as the step.
    fn oversized(in_window: bool) -> (Object<PoolGame>, PoolPosition) {
        static NUMBERS: LazyLock<Vec<i32>> = LazyLock::new(|| (1..=10_000).collect());
        let (game, step) = (Object::zeroed(), if in_window { 101 } else { 1 });
        game.init(|game, size, layout| unsafe {
            let first = NUMBERS.as_ptr();
            plywise_pool_game_init_sorted_checked(game, size, layout, step, step, first, 10_000)
        });
        let (scores, last, turn) = ([0, 0], 0, 0);
        (game, PoolPosition { scores, last, turn })
    }

    fn most_work(rules: &Rules, _: PoolPosition) -> u64 {
        rules.positive.len() as u64
    }

    fn is_past(_: PoolPosition, _: u32) -> bool {
        false
    }

    fn follows(position: PoolPosition, earlier: PoolPosition) -> bool {
        position.last >= earlier.last
    }

    fn after(mut position: PoolPosition, pick: i32) -> Result<PoolPosition, i32> {
        let score = &mut position.scores[position.turn as usize];
        *score = score.checked_add(pick.into()).ok_or(SCORE_OVERFLOW)?;
        (position.last, position.turn) = (pick, 1 - position.turn);
        Ok(position)
    }

    fn ending(PoolPosition { scores, turn, .. }: PoolPosition, _: i64) -> i64 {
        scores[turn as usize].cmp(&scores[1 - turn as usize]) as i64
    }

    fn invalid(position: PoolPosition, by_turn: bool) -> PoolPosition {
        if by_turn {
            PoolPosition {
                turn: 2,
                ..position
            }
        } else {
            PoolPosition {
                last: -1,
                ..position
            }
        }
    }

    fn answer(PoolAnswer { value, best }: PoolAnswer) -> (i64, i64) {
        (value.into(), best.into())
    }

    fn valued(PoolMove { pick, value }: PoolMove) -> (i64, i64) {
        (pick.into(), value.into())
    }
}
