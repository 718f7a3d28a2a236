//! The pool game's tables: each number that can be picked, with its rank and its gain.

use minijinja::context;
use plywise::pool::{Move, Solution, for_command};

use super::header::{Header, Integer, check_size, numbers};
use crate::{
    failure::Failure,
    games::{Solved, pool::Pool},
};

pub fn header(solved: &Pool<'_>, flags: &str) -> Result<Header, Failure> {
    let moves: Vec<Move> = for_command::every_move(&solved.solution).collect();
    let mut picks: Vec<u32> = moves
        .iter()
        .map(|legal| legal.pick.cast_unsigned())
        .collect();
    let mut gains: Vec<i32> = moves.iter().map(|legal| legal.value).collect();
    let mut ranks = ranks(&solved.solution, &moves);
    // C has no empty array.
    if moves.is_empty() {
        picks.push(0);
        gains.push(0);
        ranks.push(0);
    }

    let count = picks.len();
    let largest = picks[count - 1];
    let number = Integer::unsigned(largest);
    let rank = Integer::unsigned(count as u32 - 1);
    let gain = Integer::signed(
        gains
            .iter()
            .map(|gain| gain.unsigned_abs())
            .fold(0, u32::max),
    );
    check_size(count * (number.bytes + gain.bytes), "give a smaller pool")?;
    let steps = solved.game.steps();
    Ok(Header {
        template: "pool.h",
        rules: solved.rules(),
        command: format!("plywise export pool {flags}"),
        fields: context! {
            number => number.fields(),
            rank => rank.fields(),
            gain => gain.fields(),
            count,
            picks => numbers(&picks),
            ranks => numbers(&ranks),
            gains => numbers(&gains),
            // Only an empty pool has a step above its largest pick, which may not fit a `number`.
            min_step => if moves.is_empty() { 1 } else { steps.min() },
            max_step => steps.max(),
            game_bytes => count * (number.bytes + rank.bytes),
            query_bytes => count * gain.bytes,
        },
    })
}

/// Each move's place, when all are put in order from the weakest.
fn ranks(solution: &Solution<'_>, moves: &[Move]) -> Vec<u32> {
    let mut by_value: Vec<(i32, i32)> = moves
        .iter()
        .map(|legal| (legal.value, legal.pick))
        .collect();
    by_value.sort_unstable();
    let strength = |&legal: &Move| {
        for_command::strength(solution, legal, |picks, value| {
            let end = by_value.partition_point(|&entry| entry <= (value, *picks.end()));
            end - by_value.partition_point(|&entry| entry < (value, *picks.start()))
        })
    };
    let mut order: Vec<usize> = (0..moves.len()).collect();
    order.sort_by_cached_key(|&index| strength(&moves[index]));

    let mut ranks = vec![0; moves.len()];
    for (rank, index) in (0..).zip(order) {
        ranks[index] = rank;
    }
    ranks
}
