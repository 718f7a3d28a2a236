//! Piles that are reached through the period.

use plywise::balls::{
    self, DEFAULT_BUDGET, Error, Game, JudgeSolver, Position, Rule, Solver, Table,
};
use plywise_fuzz::compare::{self, count_slices};
use plywise_reference::{
    balls::{self as reference, Case, RULES, State},
    textbook::BallsTable,
};

use crate::published::pattern;

/// The judge's longest period and its longest preperiod.
const HARDEST: [[u16; 3]; 2] = [[1, 7, 88], [49, 96, 98]];

#[test]
fn piles_far_past_the_preperiod_match_a_direct_computation() {
    for takes in HARDEST {
        let mut case = Case::opening(&takes, reference::Rule::Odd, 0);
        let direct = BallsTable::new(&case, 40_000);
        let (game, mut table) = (
            Game::new(&takes, Rule::Odd).unwrap(),
            Table::<16_384>::new(),
        );
        let solution = table.solve(game, Position::start(u64::MAX)).unwrap();
        for pile in (0..40_000).step_by(3) {
            let state = State {
                pile,
                mine: pile / 2,
                theirs: pile / 4,
            };
            let answer = solution.answer(compare::balls::position(state, plywise::Player::First));
            assert_eq!(
                answer.unwrap().value as i64,
                direct.value(state),
                "{takes:?}, {state:?}"
            );
        }
        case.state = State {
            pile: 39_999,
            mine: 1,
            theirs: 0,
        };
        compare::balls::check::<16_384>(&case, &case.analysis_by(|state| direct.value(state)), 97);
    }
}

#[test]
fn huge_piles_match_the_textbooks_own_period_in_every_way() {
    let mut random = fastrand::Rng::with_seed(2016);
    for round in 0..40 {
        let takes: Vec<u16> = (0..3).map(|_| random.u16(1..=14)).collect();
        let pile = [u64::MAX, 1 << 32, 1025][round % 3] - random.u64(..2);
        let case = Case::opening(&takes, RULES[round % 4], pile);
        let mut table = BallsTable::new(&case, 600);
        table.find_repeat(*takes.iter().max().unwrap()).unwrap();
        compare::balls::check::<2048>(&case, &case.analysis_by(|state| table.value(state)), 7);

        let piles = [pile, 3, pile - 1, 700, 0, pile];
        let values = JudgeSolver::new().values(compare::balls::game(&case), piles, DEFAULT_BUDGET);
        let expected = piles.map(|pile| table.opening(pile));
        assert_eq!(
            values.unwrap().map(|value| value as i64),
            expected,
            "{case}"
        );
    }
}

#[test]
fn a_pile_that_is_a_whole_high_word_past_the_periods_start_is_reduced() {
    // The period is 3, which does not divide 2^32, and it starts among these small piles.
    for pile in (0..20).map(|small| (1 << 32) + small) {
        let best = balls::solve(&[1, 2], Rule::Last, pile).unwrap().best;
        assert_eq!(best, Some((pile % 3).max(1) as u16), "{pile}");
    }
}

#[test]
fn a_pattern_is_as_short_as_possible() {
    assert_eq!(pattern(&[2, 4], Rule::Odd), (String::new(), "0".into()));
    assert_eq!(pattern(&[1], Rule::Odd), (String::new(), "0+0-".into()));
    assert_eq!(pattern(&[3], Rule::Last), (String::new(), "---+++".into()));
    // The rows take 4,048 piles to repeat, but the openings only 368.
    assert_eq!(pattern(&HARDEST[0], Rule::Odd).1.len(), 368);
}

#[test]
fn a_table_without_a_period_has_no_pattern_and_no_larger_pile() {
    let (game, mut table) = (
        Game::new(&HARDEST[0], Rule::Odd).unwrap(),
        Table::<500>::new(),
    );
    let solution = table.solve(game, Position::start(400)).unwrap();
    assert!(solution.pattern().is_none());
    assert_eq!(
        solution.answer(Position::start(401)),
        Err(Error::NotInTable)
    );
    assert!(
        solution.moves(Position::start(401)).is_err()
            && solution.line(Position::start(401)).is_err()
    );
}

#[test]
fn a_spent_budget_is_an_error_and_the_solver_stays_usable() {
    let (game, mut solver) = (
        Game::new(&HARDEST[0], Rule::Odd).unwrap(),
        JudgeSolver::new(),
    );
    let huge = Position::start(u64::MAX);
    // The window of pile 4,096 recurs 4,048 piles later.
    assert_eq!(solver.solve(game, huge, 8143), Err(Error::BudgetSpent));
    assert_eq!(
        solver.values(game, [1, u64::MAX], 8143),
        Err(Error::BudgetSpent)
    );
    assert_eq!(solver.values(game, [2, 901], 900), Err(Error::BudgetSpent));
    assert_eq!(solver.solve(game, huge, 8144).unwrap().best, Some(1));
}

#[test]
fn a_small_budget_still_finds_a_short_period_for_a_short_pile() {
    let game = Game::new(&[1, 2], Rule::Last).unwrap();
    assert_eq!(
        Solver::<2>::new()
            .solve(game, Position::start(998), 20)
            .unwrap()
            .best,
        Some(2)
    );
}

#[test]
fn a_slice_does_no_more_than_its_work_and_only_a_long_pile_is_cut_short() {
    let (game, mut solver) = (
        Game::new(&[1, 2, 3], Rule::Odd).unwrap(),
        JudgeSolver::new(),
    );
    let mut slices = |pile| {
        let mut search = solver.start(game, Position::start(pile), DEFAULT_BUDGET);
        count_slices(|| search.run(1))
    };
    assert_eq!([0, 1, 2, 500, 1024].map(&mut slices), [1, 1, 2, 500, 1024]);
    assert!(slices(1025) < 40);

    let mut table = Table::<20>::new();
    let mut fill = table.start(game, Position::start(9));
    assert_eq!(count_slices(|| fill.run(2)), 5);
}

#[test]
fn a_long_window_is_compared_over_several_slices_and_proves_the_same_period() {
    let (game, huge) = (
        Game::new(&[5000], Rule::Last).unwrap(),
        Position::start(u64::MAX),
    );
    // The window of pile 16,384 is the first to recur, 10,000 piles later.
    const PROVED: u32 = 26_384;
    const WAITS: u64 = 5000 / 128;
    let right = plywise::Outcome::Loss;

    let mut table = Table::<{ PROVED as usize }>::new();
    let mut fill = table.start(game, huge);
    assert!(fill.run(PROVED - 1).is_pending());
    assert_eq!(count_slices(|| fill.run(1)), 1 + WAITS);
    assert_eq!(fill.finish().unwrap().answer(huge).unwrap().value, right);

    let mut solver = Solver::<5000>::new();
    assert_eq!(
        solver.solve(game, huge, PROVED - 1),
        Err(Error::BudgetSpent)
    );
    let mut search = solver.start(game, huge, PROVED);
    assert!(search.run(PROVED - 1).is_pending());
    // After the comparison, it sweeps from the period's start to the pile that plays alike.
    let alike = (u64::MAX - 16_384) % 10_000;
    assert_eq!(count_slices(|| search.run(1)), 1 + WAITS + alike);
    assert_eq!(search.finish().unwrap().value, right);
}

#[test]
fn the_documented_table_sizes_are_the_least_for_the_judges_hardest_triples() {
    fn fits<const ROWS: usize>(takes: [u16; 3], rule: Rule) -> bool {
        let (game, huge) = (
            balls::Game::new(&takes, rule).unwrap(),
            balls::Position::start(u64::MAX),
        );
        balls::Table::<ROWS>::new().solve(game, huge).is_ok()
    }
    assert!(fits::<8392>([1, 98, 99], Rule::Odd) && !fits::<8391>([1, 98, 99], Rule::Odd));
    assert!(fits::<12_600>([29, 70, 99], Rule::Last) && !fits::<12_599>([29, 70, 99], Rule::Last));
}

#[test]
fn baking_keeps_no_more_rows_than_the_first_cycle_needs() {
    let plan = |takes| compare::balls::baked(takes, Rule::Odd, u64::MAX);
    let short = plan(&[1, 2, 3]);
    assert_eq!(short.rows().len(), 11);
    assert_eq!(
        balls::for_command::period(&short.solution(short.rows())),
        Some((3, 8))
    );
    assert_eq!(plan(&[1, 7, 88]).rows().len(), 88 + 4048);
}

#[test]
fn a_game_with_no_period_in_reach_bakes_up_to_pile_65_536() {
    let takes = [26, 208, 781, 963, 989];
    let plan = compare::balls::baked(&takes, Rule::Last, 65_536);
    let (game, top) = (
        Game::new(&takes, Rule::Last).unwrap(),
        Position::start(65_536),
    );
    let solved = balls::Solver::<989>::new()
        .solve(game, top, DEFAULT_BUDGET)
        .unwrap();
    assert_eq!(plan.solution(plan.rows()).answer(top), Ok(solved));
}

#[test]
fn values_keeps_to_its_budget_on_short_piles_too() {
    let (game, mut solver) = (
        Game::new(&[1, 7, 88], Rule::Odd).unwrap(),
        JudgeSolver::new(),
    );
    assert_eq!(
        solver.values(game, [501], 500),
        Err(balls::Error::BudgetSpent)
    );
    assert!(solver.values(game, [501], 501).is_ok());
}

#[test]
fn an_odd_period_counts_where_the_balls_held_do_not() {
    for rule in [reference::Rule::Last, reference::Rule::Misere] {
        // The window of pile 4 recurs three piles later.
        let mut case = Case::opening(&[1, 2], rule, 0);
        let mut table = BallsTable::new(&case, 100);
        table.find_repeat(2).unwrap();
        for less in 0..12 {
            case.state = State {
                pile: u64::MAX - 2 - less,
                mine: less / 6,
                theirs: 1,
            };
            compare::balls::check::<7>(&case, &case.analysis_by(|state| table.value(state)), 2);
        }
    }
}

#[test]
fn a_window_that_recurs_an_odd_number_of_piles_later_is_no_period() {
    let takes = [1, 5, 6, 7, 9, 10, 12];
    let table = BallsTable::new(&Case::opening(&takes, reference::Rule::Odd, 0), 1025);
    let (game, piles) = (
        Game::new(&takes, Rule::Odd).unwrap(),
        [1020, 1021, 1022, 1023, 1024],
    );
    let values = JudgeSolver::new()
        .values(game, piles, DEFAULT_BUDGET)
        .unwrap();
    assert_eq!(
        values.map(|value| value as i64),
        piles.map(|pile| table.opening(pile))
    );
}
