//! Making a failing input simpler, while the program fails on it in the same way.

use std::{
    mem::discriminant,
    time::{Duration, Instant},
};

use super::{
    Miss, Quiz, attempt,
    fault::Fault,
    program::{Limits, Program},
};
use crate::{failure::Failure, output};

pub const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// Says whether it tried every simplification before its time ran out.
pub fn shrink<Q: Quiz>(
    program: &Program,
    limits: Limits,
    miss: &mut Miss<Q>,
) -> Result<bool, Failure> {
    let (start, bar) = (Instant::now(), output::progress_bar("Shrinking"));
    let mut latest = 0;
    'simpler: loop {
        // The edits before the latest success have just failed, so they come last.
        let edits = miss.quiz.simplifications();
        let first = latest.min(edits.len());
        for index in (first..edits.len()).chain(0..first) {
            let left = SHRINKING_TIME.saturating_sub(start.elapsed());
            // A run that is cut short cannot show a time-out.
            if left.is_zero() || (left < limits.time && matches!(miss.fault, Fault::TimeOut)) {
                return Ok(false);
            }
            bar.set_position((100.0 * start.elapsed().div_duration_f64(SHRINKING_TIME)) as u64);
            let mut simpler = miss.quiz.clone();
            edits[index](&mut simpler);
            let time = limits.time.min(left);
            if let (Some(again), _) = attempt(program, Limits { time, ..limits }, simpler)?
                && discriminant(&again.fault) == discriminant(&miss.fault)
            {
                // With fewer cases, the edits are other ones.
                let lost_cases = again.quiz.cases() < miss.quiz.cases();
                latest = if lost_cases { 0 } else { index };
                *miss = again;
                continue 'simpler;
            }
        }
        return Ok(start.elapsed() < SHRINKING_TIME);
    }
}

/// Values between `least` and this one, from `least` towards it.
pub fn smaller(value: i32, least: i32) -> impl Iterator<Item = i32> {
    let mut values = vec![
        least,
        least + (value - least) / 2,
        value - (value - least) / 8,
    ];
    values.extend([
        value - 2 * (value - least).signum(),
        value - (value - least).signum(),
    ]);
    values.retain(|&other| {
        (other - least).abs() < (value - least).abs()
            && (other - least).signum() * (value - least).signum() >= 0
    });
    values.sort_by_key(|other| (other - least).abs());
    values.dedup();
    values.into_iter()
}
