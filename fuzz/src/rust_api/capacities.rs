//! Solvers and tables whose capacity is chosen at run time.

use plywise::{balls, pool};

/// A budget, and rows, in which the longest period that is generated must show.
pub const ROOMY_PILES: usize = 1 << 19;

/// Declares an enum with a boxed object of each capacity, and a macro that opens it. The first is
/// roomy, and half the choices give it, or few large games would be answered. `$d` is a dollar sign, for the inner macro.
macro_rules! any_capacity {
    ($d:tt, $name:ident $(<$cell:ident>)?, $open:ident -> $size:ty: $($variant:ident($type:ty) = $capacity:expr,)*) => {
        pub enum $name $(<$cell: pool::Cell>)? {
            $($variant(Box<$type>),)*
        }

        impl $(<$cell: pool::Cell>)? $name $(<$cell>)? {
            pub fn new(choice: u8) -> Self {
                let makers: &[fn() -> Self] = &[$(|| Self::$variant(Box::default()),)*];
                let index = usize::from(choice) % (2 * makers.len());
                makers.get(index).unwrap_or(&makers[0])()
            }

            pub fn capacity(&self) -> $size {
                match self {
                    $(Self::$variant(_) => $capacity,)*
                }
            }
        }

        macro_rules! $open {
            ($d any:expr, |$d object:ident| $d body:expr) => {
                match $d any {
                    $($name::$variant($d object) => $d body,)*
                }
            };
        }
        pub(super) use $open;
    };
}

// The dense kernel needs a window of 64.
any_capacity!($, PoolSolver<C>, pool_solver -> usize:
    Roomy(pool::Solver<24_000, C>) = 24_000,
    One(pool::Solver<1, C>) = 1,
    Four(pool::Solver<4, C>) = 4,
    BelowDense(pool::Solver<63, C>) = 63,
    Dense(pool::Solver<64, C>) = 64,
    Judge(pool::Solver<100, C>) = 100,
);
any_capacity!($, PoolTable<C>, pool_table -> (usize, usize):
    Roomy(pool::Table<12_100, 24_000, C>) = (12_100, 24_000),
    Six(pool::Table<6, 100, C>) = (6, 100),
    Some(pool::Table<500, 100, C>) = (500, 100),
    Narrow(pool::Table<500, 4, C>) = (500, 4),
);
any_capacity!($, Bitmap, bitmap -> usize:
    Roomy(pool::Bitmap<2100>) = 2100,
    One(pool::Bitmap<1>) = 1,
    Narrow(pool::Bitmap<1024>) = 1024,
    PastNarrow(pool::Bitmap<1025>) = 1025,
);
any_capacity!($, BallsSolver, balls_solver -> usize:
    Roomy(balls::Solver<65_535>) = 65_535,
    One(balls::Solver<1>) = 1,
    Nine(balls::Solver<9>) = 9,
    Judge(balls::Solver<99>) = 99,
    Byte(balls::Solver<256>) = 256,
);
any_capacity!($, BallsTable, balls_table -> usize:
    Roomy(balls::Table<ROOMY_PILES>) = ROOMY_PILES,
    Few(balls::Table<20>) = 20,
    Block(balls::Table<64>) = 64,
    Judge(balls::Table<999>) = 999,
);
