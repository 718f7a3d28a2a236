//! Every game of a size.

use plywise::{
    Outcome,
    balls::{self, DEFAULT_BUDGET, JudgeSolver, JudgeTable, Position, Rule},
};
use plywise_fuzz::compare;
use plywise_reference as reference;

fn triples(most: u16) -> impl Iterator<Item = [u16; 3]> {
    (1..=most).flat_map(move |p| (p..=most).flat_map(move |q| (q..=most).map(move |r| [p, q, r])))
}

#[test]
fn every_pool_within_1_to_12_matches_the_reference_for_all_steps_up_to_6() {
    for subset in 0..1 << 12 {
        let numbers: Vec<i32> = (1..=12)
            .filter(|number| subset >> (number - 1) & 1 == 1)
            .collect();
        for max_step in 1..=6 {
            for min_step in 1..=max_step {
                let case = reference::pool::Case {
                    min_step,
                    max_step,
                    numbers: numbers.clone(),
                    last: 0,
                };
                compare::pool::check::<24>(&case, &case.analysis(), 1 + subset % 4);
            }
        }
    }
}

#[test]
fn every_triple_up_to_6_matches_the_reference_for_piles_up_to_14_under_every_rule() {
    for takes in triples(6) {
        for rule in reference::balls::RULES {
            for pile in 0..=14 {
                let case = reference::balls::Case::opening(&takes, rule, pile);
                compare::balls::check::<14>(&case, &case.analysis(), 1 + pile as u32 % 4);
            }
        }
    }
}

/// The counts and the FNV-1a digest come from running a published solution of the Lanqiao Cup 2016
/// problem on every position that the judge allows.
#[test]
fn the_judges_whole_domain_has_the_published_digest() {
    let piles: [u64; 999] = std::array::from_fn(|index| index as u64 + 1);
    let (mut solver, mut table) = (JudgeSolver::new(), JudgeTable::new());
    let (mut counts, mut digest) = ([0; 3], 0xcbf2_9ce4_8422_2325_u64);
    for takes in triples(99) {
        let game = balls::Game::new(&takes, Rule::Odd).unwrap();
        let solution = table.solve(game, Position::start(999)).unwrap();
        // A table takes a row at a time, and `values` up to eight.
        let values = solver.values(game, piles, DEFAULT_BUDGET).unwrap();
        for (index, pile) in piles.into_iter().enumerate() {
            let value = solution.answer(Position::start(pile)).unwrap().value;
            assert_eq!(values[index], value, "{takes:?}, pile {pile}");
            counts[(Outcome::Win as i8 - value as i8) as usize] += 1;
            digest = (digest ^ value.symbol() as u64).wrapping_mul(0x0100_0000_01b3);
        }
    }
    assert_eq!(counts, [15_544_332, 145_995_415, 4_943_603]);
    assert_eq!(digest, 0x0924_c87d_75ba_ecbc);
}
