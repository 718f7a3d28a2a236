//! Results that others have published. The two contests' samples are in `tests/cli`.

use plywise::{
    Outcome::{self, Loss, Win},
    balls::{self, Game, Position, Rule, Table},
};

pub fn pattern(takes: &[u16], rule: Rule) -> (String, String) {
    let (game, mut table) = (Game::new(takes, rule).unwrap(), Table::<16_384>::new());
    let solution = table.solve(game, Position::start(u64::MAX));
    let pattern = solution.unwrap().pattern().unwrap();
    let prefix: String = pattern.prefix().map(Outcome::symbol).collect();
    let cycle: String = pattern.cycle().map(Outcome::symbol).collect();
    assert_eq!(
        (prefix.len() as u32, cycle.len() as u32),
        (pattern.preperiod(), pattern.period())
    );
    (prefix, cycle)
}

fn answer(takes: &[u16], rule: Rule, pile: u64) -> (Outcome, Option<u16>) {
    let answer = balls::solve(takes, rule, pile).unwrap();
    (answer.value, answer.best)
}

/// Dudeney, Amusements in Mathematics, no. 392.
#[test]
fn dudeneys_pebble_game_is_won_from_15_and_lost_at_5_and_every_8_after() {
    assert_eq!(answer(&[1, 2, 3], Rule::Odd, 15), (Win, Some(2)));
    for pile in (1..200).step_by(2).chain([u64::MAX - 2, u64::MAX]) {
        let expected = if pile % 8 == 5 { Loss } else { Win };
        assert_eq!(
            answer(&[1, 2, 3], Rule::Odd, pile).0,
            expected,
            "pile {pile}"
        );
    }
}

/// Kordemsky, The Moscow Puzzles, no. 286.
#[test]
fn kordemskys_27_matches_are_won_by_taking_2() {
    assert_eq!(answer(&[1, 2, 3, 4], Rule::Even, 27), (Win, Some(2)));
}

/// Lanqiao Cup 2012.
#[test]
fn the_misere_game_of_1_3_7_8_is_lost_at_four_piles_in_15() {
    for pile in (0..100).chain(u64::MAX - 15..=u64::MAX) {
        let expected = if [1, 3, 5, 7].contains(&(pile % 15)) {
            Loss
        } else {
            Win
        };
        assert_eq!(
            answer(&[1, 3, 7, 8], Rule::Misere, pile).0,
            expected,
            "pile {pile}"
        );
    }
}

/// OEIS A389689.
#[test]
fn the_subtraction_game_of_1_4_10_has_the_published_pattern() {
    assert_eq!(
        pattern(&[1, 4, 10], Rule::Last),
        ("-+-++-+-+++".into(), "++-++-+-++-".into())
    );
}

/// OEIS A389689.
#[test]
fn the_longest_period_for_each_largest_take_is_the_published_one() {
    let longest = |largest: u16| {
        let period = |others: u32| {
            let takes = (1..largest)
                .filter(|take| others >> (take - 1) & 1 == 1)
                .chain([largest]);
            pattern(&takes.collect::<Vec<_>>(), Rule::Last).1.len()
        };
        (0..1 << (largest - 1)).map(period).max().unwrap()
    };
    assert_eq!(
        (1..=10).map(longest).collect::<Vec<_>>(),
        [2, 4, 6, 8, 10, 12, 22, 25, 28, 45]
    );
}
