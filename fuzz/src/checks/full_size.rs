//! Games of the judge's size and beyond, in every way, against textbook tables.

use plywise::balls::{DEFAULT_BUDGET, Position, Solver, Table};

use super::super::{
    generate::{self, Dice},
    reference::balls::{Case, State},
    support::{
        self,
        textbook::{self, BallsTable},
    },
    tally,
};

const TEXTBOOK_PILES: usize = 6001;
/// Enough to prove any period that the textbook's table shows.
const ROWS: usize = 1 << 15;

pub fn check(data: &[u8]) {
    let mut dice = Dice::new(data);
    if dice.one_of(&[true, false]) {
        return balls(&mut dice);
    }
    let case = generate::pool::full_size(&mut dice);
    let expected = textbook::pool(&case);
    tally::count(&expected);
    support::pool::check::<24_000>(&case, &expected, dice.slice());
}

fn balls(dice: &mut Dice<'_>) {
    let mut case = generate::balls::full_size(dice);
    let is_huge = case.state.pile >= TEXTBOOK_PILES as u64;
    let mut table = BallsTable::new(
        &case,
        TEXTBOOK_PILES.min(case.state.pile.saturating_add(1) as usize),
    );
    if is_huge
        && table
            .find_repeat(*case.takes.iter().max().unwrap())
            .is_some()
    {
        pattern(&case, &table);
    } else {
        case.state.pile %= TEXTBOOK_PILES as u64;
    }
    let expected = case.analysis_by(|state| table.value(state));
    tally::count(&expected);
    support::balls::check::<ROWS>(&case, &expected, dice.slice());

    let pile = case.state.pile;
    let piles = [pile / 2, pile, dice.within(0..=pile), pile.min(3), pile];
    let values = Solver::<1000>::new().values(support::balls::game(&case), piles, DEFAULT_BUDGET);
    let expected = piles.map(|pile| opening(&table, pile));
    assert_eq!(
        values.map(|values| values.map(|value| value as i64)),
        Ok(expected),
        "{piles:?}: {case}"
    );
}

fn pattern(case: &Case, expected: &BallsTable) {
    let (game, mut table) = (support::balls::game(case), Table::<ROWS>::new());
    let solution = table.solve(&mut Solver::<1000>::new(), game, Position::start(u64::MAX));
    let pattern = solution.ok().and_then(|solution| solution.pattern());
    let pattern = pattern.unwrap_or_else(|| panic!("no period: {case}"));
    let results = pattern.prefix().chain((0..).flat_map(|_| pattern.cycle()));
    for (pile, result) in (0..TEXTBOOK_PILES as u64).zip(results) {
        assert_eq!(
            result as i64,
            opening(expected, pile),
            "pile {pile}: {case}"
        );
    }
}

fn opening(table: &BallsTable, pile: u64) -> i64 {
    table.value(State {
        pile,
        mine: 0,
        theirs: 0,
    })
}
