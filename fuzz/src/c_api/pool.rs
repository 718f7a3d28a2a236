use std::{collections::BTreeSet, fmt, mem, rc::Rc, sync::LazyLock};

use plywise_ffi::*;
use plywise_reference::{Analysis, Answer, pool::Case};

use super::{Api, Call, Expect, Functions, Object, status::*};
use crate::{generate::games::within_i32, oracle::PoolOracle, tally::Cost};

/// The default bitmap has room for the rest of the word that holds 9,999.
const BITMAP_LIMIT: i32 = 10_015;

pub struct Pool {
    case: Case,
    sorted: Vec<i32>,
    bitmap: Object<PoolBitmap>,
    in_bitmap: Rc<Vec<i32>>,
    /// Which number the bitmap lacks, if any.
    left_out: u8,
}

#[derive(Clone, PartialEq)]
pub struct Rules {
    steps: (i32, i32),
    positive: Rc<Vec<i32>>,
    /// A sorted array's numbers, with 0 for any below that. Another repeat makes another game.
    array: Option<Rc<Vec<i32>>>,
}

impl Rules {
    fn at(&self, PoolPosition { last, .. }: PoolPosition) -> Case {
        let ((min_step, max_step), numbers) = (self.steps, self.positive.to_vec());
        Case {
            min_step,
            max_step,
            numbers,
            last,
        }
    }

    fn playable(&self, PoolPosition { last, .. }: PoolPosition) -> &[i32] {
        &self.positive[self
            .positive
            .partition_point(|number| number - last < self.steps.0)..]
    }
}

fn positive(numbers: impl IntoIterator<Item = i32>) -> Rc<Vec<i32>> {
    let distinct = BTreeSet::from_iter(numbers.into_iter().filter(|&number| number > 0));
    Rc::new(distinct.into_iter().collect())
}

impl Pool {
    pub fn new(case: Case) -> Self {
        let mut sorted = case.numbers.clone();
        sorted.sort_unstable();
        let mut pool = Self {
            case,
            sorted,
            bitmap: Object::zeroed(),
            in_bitmap: Rc::default(),
            left_out: u8::MAX,
        };
        pool.fill_bitmap();
        pool
    }

    fn fill_bitmap(&mut self) {
        self.bitmap.init(|bitmap, size, layout| unsafe {
            plywise_pool_bitmap_init_checked(bitmap, size, layout)
        });
        self.edit_bitmap();
    }

    /// Inserts every number but the one that is left out, and removes any other.
    fn edit_bitmap(&mut self) {
        let mut numbers = self.case.numbers.clone();
        if usize::from(self.left_out % 16) < numbers.len().min(12) {
            numbers.swap_remove(usize::from(self.left_out % 16));
        }
        numbers.extend((self.left_out % 2 == 1).then_some(-1));
        numbers.retain(|&number| {
            let status = unsafe { plywise_pool_bitmap_insert(self.bitmap.0, number) };
            assert_eq!(
                status,
                if number > BITMAP_LIMIT {
                    NUMBER_TOO_LARGE
                } else {
                    OK
                }
            );
            status == OK
        });
        let before = mem::replace(&mut self.in_bitmap, positive(numbers));
        let visitor = [BITMAP_LIMIT, 64, -1, i32::MAX][usize::from(self.left_out / 32 % 4)];
        for &number in before.iter().chain([&visitor]) {
            let (is_wanted, mut found) = (self.in_bitmap.binary_search(&number).is_ok(), 2);
            unsafe {
                if !is_wanted {
                    plywise_pool_bitmap_insert(self.bitmap.0, number);
                    assert_eq!(plywise_pool_bitmap_remove(self.bitmap.0, number), OK);
                }
                let status = plywise_pool_bitmap_contains(self.bitmap.0, number, &mut found);
                assert_eq!((status, found), (OK, is_wanted.into()), "{number}");
            }
        }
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
        let positive = positive(self.sorted.iter().copied());
        let array = || Rc::new(self.sorted.iter().map(|&number| number.max(0)).collect());
        let rules = Rules {
            steps,
            positive,
            array: (!is_bitmap).then(array),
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
    type Entry = i32;
    type Rules = Rules;

    const NAME: &str = "pool";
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
        table_fill: plywise_pool_table_fill,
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

    fn some_move(&self, which: u8, position: PoolPosition) -> i32 {
        let mut above = self.sorted.iter().filter(|&&number| number > position.last);
        above.nth(usize::from(which % 8)).map_or(1, |&pick| pick)
    }

    fn init_game(
        &self,
        call: &mut Call,
        game: &Object<PoolGame>,
        variant: u8,
    ) -> (i32, Result<Rules, i32>) {
        let name = if variant % 4 < 2 {
            "game_init"
        } else {
            "game_init_sorted"
        };
        let (game, size, layout) = call.named(name).init(game);
        let ((min, max), rules) = self.rules(variant, variant % 4 < 2);
        if variant % 4 < 2 {
            let copy = (variant >= 224).then(|| self.bitmap.copy());
            let bitmap = call.pointer(copy.as_ref().unwrap_or(&self.bitmap).0);
            let rules = if copy.is_some() {
                Err(NOT_INITIALISED)
            } else {
                rules
            };
            return (
                unsafe { plywise_pool_game_init_checked(game, size, layout, min, max, bitmap) },
                rules,
            );
        }
        let numbers = if variant % 4 == 2 || self.case.numbers.is_sorted() {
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
        let (status, answer) = call.named("solve").output(|_, answer| unsafe {
            plywise_pool_solve(min, max, numbers.as_ptr(), numbers.len() as u32, answer)
        });
        let opening = PoolPosition {
            last: 0,
            ..self.opening()
        };
        let fits = numbers.iter().all(|&number| number <= BITMAP_LIMIT);
        let rules = rules.and_then(|rules| fits.then_some(rules).ok_or(NUMBER_TOO_LARGE));
        if let Ok(rules) = &rules {
            call.about::<Self>(rules, opening);
        }
        let excuse = rules
            .as_ref()
            .ok()
            .and_then(|rules| Self::excuse(rules, opening, false, 0));
        let expected = Expect::from(rules).map(|rules| Self::analysis(&rules, opening).answer());
        call.compare(status, answer.map(Self::answer), expected.or(excuse));
    }

    /// The call is any of the bitmap's functions, on another bitmap or on a copy of that.
    fn refill(&mut self, call: &mut Call, choice: u8) {
        let spare = Object::made_by(plywise_pool_bitmap_init_checked);
        let (bitmap, number, opened, fits) = match choice / 64 {
            0 => (spare, BITMAP_LIMIT, Ok(()), Ok(())),
            1 => (spare, BITMAP_LIMIT + 1, Ok(()), Err(NUMBER_TOO_LARGE)),
            _ => (spare.copy(), 1, Err(NOT_INITIALISED), Ok(())),
        };
        if choice >= 192 {
            call.initialises("bitmap_init", plywise_pool_bitmap_init_checked, &bitmap);
        } else if choice % 3 == 1 {
            let bitmap = call.named("bitmap_insert").pointer(bitmap.0);
            let status = unsafe { plywise_pool_bitmap_insert(bitmap, number) };
            call.status(status, opened.and(fits).into());
        } else if choice % 3 == 2 {
            let bitmap = call.named("bitmap_remove").pointer(bitmap.0);
            let status = unsafe { plywise_pool_bitmap_remove(bitmap, number) };
            call.status(status, opened.into());
        } else {
            let (status, found) = call.named("bitmap_contains").output(|call, found| unsafe {
                plywise_pool_bitmap_contains(call.pointer(bitmap.0), number, found)
            });
            call.compare(status, found, opened.map(|()| 0).into());
        }
        self.left_out = choice;
        match choice / 16 % 2 {
            0 => self.fill_bitmap(),
            _ => self.edit_bitmap(),
        }
    }

    fn move_numbers(&mut self) {
        let copy = self.sorted.clone();
        // So that a late read shows without the sanitizer too.
        self.sorted
            .iter_mut()
            .for_each(|number| unsafe { std::ptr::write_volatile(number, 1) });
        self.sorted = copy;
        self.bitmap = Object::zeroed();
        self.fill_bitmap();
    }

    fn as_now(&self, rules: &Rules) -> Rules {
        let positive = if rules.array.is_none() {
            &self.in_bitmap
        } else {
            &rules.positive
        };
        Rules {
            positive: positive.clone(),
            ..rules.clone()
        }
    }

    fn command(rules: &Rules, position: PoolPosition) -> String {
        let form = if rules.array.is_none() {
            "a bitmap"
        } else {
            "a sorted array"
        };
        format!("{}  # {form}", rules.at(position))
    }

    fn analysis(rules: &Rules, position: PoolPosition) -> Analysis {
        PoolOracle::new(rules.at(position)).analysis(position.last)
    }

    fn legal(rules: &Rules, position: PoolPosition) -> Vec<i64> {
        let picks = rules
            .playable(position)
            .iter()
            .filter(|&pick| pick - position.last <= rules.steps.1);
        picks.map(|&pick| pick.into()).collect()
    }

    fn fits(rules: &Rules, position: PoolPosition, is_fill: bool) -> Result<(), i32> {
        match rules.playable(position) {
            [.., 32_768..=i32::MAX] => Err(NUMBER_TOO_LARGE),
            playable if is_fill && playable.len() > 9999 => Err(TABLE_FULL),
            _ => Ok(()),
        }
    }

    fn excuse(rules: &Rules, position: PoolPosition, _: bool, _: u32) -> Option<i32> {
        (rules.steps.1 > 100 && rules.playable(position).len() > 50).then_some(WINDOW_FULL)
    }

    /// The numbers from 1 to 10,000. With equal steps, the window holds as many as the step.
    fn oversized(choice: u8) -> (Object<PoolGame>, [PoolPosition; 2], i32) {
        static NUMBERS: LazyLock<Vec<i32>> = LazyLock::new(|| (1..=10_000).collect());
        let (step, status) = [(101, WINDOW_FULL), (1, TABLE_FULL)][usize::from(choice % 2)];
        let game = Object::zeroed();
        game.init(|game, size, layout| unsafe {
            let first = NUMBERS.as_ptr();
            plywise_pool_game_init_sorted_checked(game, size, layout, step, step, first, 10_000)
        });
        let (scores, turn) = ([0, 0], 0);
        (
            game,
            [0, 9850].map(|last| PoolPosition { scores, last, turn }),
            status,
        )
    }

    fn cost(rules: &Rules, position: PoolPosition, is_fill: bool, _: u32) -> Cost {
        let numbers = rules.playable(position).len();
        match is_fill {
            true => Cost::of_pool_fill(numbers, 9999),
            false => Cost::of_pool_search(numbers),
        }
    }

    fn moved(&self, position: PoolPosition, by: i64) -> PoolPosition {
        let last = position.last.saturating_add(within_i32(by)).max(0);
        PoolPosition { last, ..position }
    }

    fn after(mut position: PoolPosition, pick: i32) -> Result<PoolPosition, i32> {
        let score = &mut position.scores[position.turn as usize];
        *score = score.checked_add(pick.into()).ok_or(SCORE_OVERFLOW)?;
        (position.last, position.turn) = (pick, 1 - position.turn);
        Ok(position)
    }

    fn ending(_: &Rules, PoolPosition { scores, turn, .. }: PoolPosition) -> i64 {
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

    fn answer(PoolAnswer { value, best }: PoolAnswer) -> Answer {
        let (value, best) = (value.into(), (best != 0).then_some(best.into()));
        Answer { value, best }
    }

    fn valued(PoolMove { pick, value }: PoolMove) -> (i64, i64) {
        (pick.into(), value.into())
    }
}
