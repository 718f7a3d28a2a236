//! Baked strategies, for `measure/baked.c` to call.

use plywise::{Player, balls, pool};

pub static BALLS: balls::Solution<'static> = balls::bake!(&[1, 3, 4], balls::Rule::Odd);
pub static POOL: pool::Solution<'static> = pool::bake!(1, 2, &[1, 2, 3, 5]);

fn position(pile: u32, mine: u32, theirs: u32) -> Result<balls::Position, balls::Error> {
    balls::Position::new(pile.into(), [mine.into(), theirs.into()], Player::First)
}

#[unsafe(no_mangle)]
extern "C" fn baked_balls_answer(pile: u32, mine: u32, theirs: u32) -> i32 {
    let answer = position(pile, mine, theirs).and_then(|position| BALLS.answer(position));
    answer.map_or(0, |answer| {
        i32::from(answer.best.unwrap_or(0)) * 10 + answer.value as i32
    })
}

#[unsafe(no_mangle)]
extern "C" fn baked_balls_choose(pile: u32, mine: u32, theirs: u32, skill: u8, roll: u32) -> u16 {
    let take = position(pile, mine, theirs).and_then(|at| BALLS.choose(at, skill, roll));
    take.ok().flatten().unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn baked_pool_choose(last: i32, skill: u8, roll: u32) -> i32 {
    let position = pool::Position::new(last, [0, 0], Player::First);
    let pick = position.and_then(|position| POOL.choose(position, skill, roll));
    pick.ok().flatten().unwrap_or(0)
}
