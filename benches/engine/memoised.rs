//! The textbook way to solve both games: recursion, and a memo of every state.

/// The value of the opening.
pub fn pool(min_step: i32, max_step: i32, numbers: &[i32]) -> i32 {
    let mut picks: Vec<i32> = numbers
        .iter()
        .copied()
        .filter(|&number| number > 0)
        .collect();
    picks.push(0);
    picks.sort_unstable();
    picks.dedup();
    let mut memo = vec![None; picks.len()];
    pool_value(&(min_step..=max_step), &picks, &mut memo, 0)
}

fn pool_value(
    steps: &std::ops::RangeInclusive<i32>,
    picks: &[i32],
    memo: &mut [Option<i32>],
    last: usize,
) -> i32 {
    if let Some(value) = memo[last] {
        return value;
    }
    let step = |next: usize| picks[next] - picks[last];
    let reachable = (last + 1..picks.len()).take_while(|&next| step(next) <= *steps.end());
    let legal = reachable.filter(|&next| steps.contains(&step(next)));
    let value = legal
        .map(|next| picks[next] - pool_value(steps, picks, memo, next))
        .max();
    *memo[last].insert(value.unwrap_or(0))
}

/// The openings' values under the odd rule, as -1, 0 or 1.
pub fn balls(takes: [u16; 3], piles: [u64; 5]) -> [i8; 5] {
    let mut memo = vec![[[None; 2]; 2]; 1000];
    piles.map(|pile| balls_value(takes.map(usize::from), &mut memo, pile as usize, 0, 0))
}

fn balls_value(
    takes: [usize; 3],
    memo: &mut [[[Option<i8>; 2]; 2]],
    pile: usize,
    mine: usize,
    theirs: usize,
) -> i8 {
    if let Some(value) = memo[pile][mine][theirs] {
        return value;
    }
    let legal = takes.into_iter().filter(|&take| take <= pile);
    let value = legal
        .map(|take| -balls_value(takes, memo, pile - take, theirs, (mine + take) % 2))
        .max();
    *memo[pile][mine][theirs].insert(value.unwrap_or(mine as i8 - theirs as i8))
}
