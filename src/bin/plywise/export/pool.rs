//! The pool game's table: each number that can be picked, with its gain.

use super::{Header, check_size, items};
use crate::{
    failure::Failure,
    games::{Solved, pool::Pool},
};

pub fn header(solved: &Pool<'_>, flags: &str) -> Result<Header, Failure> {
    let moves = solved.every_move()?;
    // No gain is larger in size than the largest number.
    let is_narrow = moves.iter().all(|legal| legal.pick <= i16::MAX.into());
    let (cell, width, cell_bytes) = if is_narrow {
        ("int16_t", "word", 2)
    } else {
        ("int32_t", "dword", 4)
    };
    let bytes = check_size(2 * cell_bytes * moves.len(), "give a smaller pool")? + 2 * cell_bytes;
    let (picks, gains): (Vec<i32>, Vec<i32>) = [(0, 0)]
        .into_iter()
        .chain(moves.iter().map(|legal| (legal.pick, legal.value)))
        .unzip();
    let steps = solved.game.steps();
    Ok(Header {
        template: include_str!("pool.h"),
        rules: solved.rules(),
        bytes,
        command: format!("plywise export pool {flags}"),
        fields: vec![
            ("cell", cell.to_owned()),
            ("width", width.to_owned()),
            ("picks", items(picks)),
            ("gains", items(gains)),
            ("min_step", steps.min().to_string()),
            ("max_step", steps.max().to_string()),
        ],
    })
}
