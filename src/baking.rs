//! What the two `bake!` macros share.

/// The parts that a plan is worked out in. The compiler warns about any one constant that takes
/// long, and no attribute silences that, so each part is a constant of its own.
pub(crate) const STAGES: usize = 16;

/// Calls `next_stage` on a plan, once for each of the stages.
#[doc(hidden)]
#[macro_export]
macro_rules! __staged {
    ($plan:expr) => {
        $crate::__staged!($plan; 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    };
    ($plan:expr;) => {
        $plan
    };
    ($plan:expr; $stage:literal $($earlier:literal)*) => {
        const { $crate::__staged!($plan; $($earlier)*).next_stage() }
    };
}

/// A copy of a constant slice, so that the rest of its array stays out of flash.
#[doc(hidden)]
#[macro_export]
macro_rules! __trimmed {
    ($slice:expr) => {
        &const { *$slice.first_chunk::<{ $slice.len() }>().unwrap() }
    };
}
