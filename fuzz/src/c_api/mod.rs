//! Both games' C functions behind one face, with what the header says of each. Nothing here uses
//! the library, nor the C layer's own conversions.

mod balls;
mod call;
mod pool;

use std::fmt::{Debug, Display};

pub use balls::Balls;
pub use call::{Call, Expect, Fault, Object};
use plywise_ffi::Object as Opaque;
use plywise_reference::Analysis;
pub use pool::Pool;

/// Typed again from the header, so that a number that changes is found.
pub mod status {
    pub const OK: i32 = 0;
    pub const PENDING: i32 = 1;
    pub const BAD_POINTER: i32 = 2;
    pub const NOT_INITIALISED: i32 = 3;
    pub const HEADER_MISMATCH: i32 = 4;
    pub const INVALID_STEPS: i32 = 5;
    pub const INVALID_TAKES: i32 = 6;
    pub const INVALID_RULE: i32 = 7;
    pub const INVALID_POSITION: i32 = 8;
    pub const NOT_SORTED: i32 = 9;
    pub const ILLEGAL_MOVE: i32 = 10;
    pub const SCORE_OVERFLOW: i32 = 11;
    pub const NUMBER_TOO_LARGE: i32 = 12;
    pub const TOO_MANY_TAKES: i32 = 13;
    pub const WINDOW_FULL: i32 = 14;
    pub const TABLE_FULL: i32 = 15;
    pub const ARRAY_FULL: i32 = 16;
    pub const BUDGET_SPENT: i32 = 17;
    pub const NOT_IN_TABLE: i32 = 18;
    pub const NOT_STARTED: i32 = 19;
    pub const POOL_CHANGED: i32 = 20;
    /// An outcome, not a status.
    pub const UNFINISHED: i64 = 2;
}

pub type Init<T> = unsafe extern "C" fn(*mut Opaque<T>, u32, u32) -> i32;
type Start<G> = unsafe fn(
    *mut Opaque<<G as Api>::Solver>,
    *const Opaque<<G as Api>::Game>,
    *const <G as Api>::Position,
    u32,
) -> i32;
type Fill<G> = unsafe extern "C" fn(
    *mut Opaque<<G as Api>::Table>,
    *mut Opaque<<G as Api>::Solver>,
    *const Opaque<<G as Api>::Game>,
    *const <G as Api>::Position,
) -> i32;
type Query<O, P, T> = unsafe extern "C" fn(*const Opaque<O>, *const P, *mut T) -> i32;
type List<O, P, T> = unsafe extern "C" fn(*const Opaque<O>, *const P, *mut T, u32, *mut u32) -> i32;
type Choose<O, P, T> = unsafe extern "C" fn(*const Opaque<O>, *const P, u32, u32, *mut T) -> i32;
type Play<O, P, T> = unsafe extern "C" fn(*const Opaque<O>, *mut P, T) -> i32;

pub struct Functions<G: Api> {
    pub solver_init: Init<G::Solver>,
    pub table_init: Init<G::Table>,
    pub start: Start<G>,
    pub run: unsafe extern "C" fn(*mut Opaque<G::Solver>, u32, *mut G::Answer) -> i32,
    pub table_solve: Fill<G>,
    pub table_start: Fill<G>,
    pub table_run: unsafe extern "C" fn(*mut Opaque<G::Table>, *mut Opaque<G::Solver>, u32) -> i32,
    pub answer: Query<G::Table, G::Position, G::Answer>,
    pub valued_moves: List<G::Table, G::Position, G::Move>,
    pub choose: Choose<G::Table, G::Position, G::Amount>,
    pub moves: List<G::Game, G::Position, G::Amount>,
    pub play: Play<G::Game, G::Position, G::Amount>,
    pub outcome: Query<G::Game, G::Position, i16>,
}

/// It displays as the command that shows its game.
pub trait Api: Display + Sized {
    type Game;
    type Solver;
    type Table;
    type Position: Copy + Debug + PartialEq;
    type Answer: Copy + PartialEq;
    type Move: Copy + PartialEq;
    type Amount: Copy + PartialEq + Into<i64>;
    /// The model of a game object.
    type Rules: Clone + PartialEq;

    const FUNCTIONS: Functions<Self>;
    /// Whether a table may also answer positions before the one that it was solved from.
    const PERIODS: bool;

    fn opening(&self) -> Self::Position;
    fn some_move(&self, which: u8) -> Self::Amount;
    fn init_game(
        &self,
        call: &mut Call,
        game: &Object<Self::Game>,
        variant: u8,
    ) -> (i32, Result<Self::Rules, i32>);
    fn check_one_call(&self, call: &mut Call, variant: u8);
    fn refill(&mut self, _left_out: u8) {}
    /// The rules with the numbers that their bitmap holds by now.
    fn as_now(&self, rules: &Self::Rules) -> Self::Rules {
        rules.clone()
    }

    fn analysis(rules: &Self::Rules, position: Self::Position) -> Analysis;
    /// Whether a solver of the default capacities has room.
    fn fits(rules: &Self::Rules, position: Self::Position) -> Result<(), i32>;
    /// A game just past the default window, or else just past the default table.
    fn oversized(in_window: bool) -> (Object<Self::Game>, Self::Position);
    /// The most work after which a search or a fill may still be pending.
    fn most_work(rules: &Self::Rules, position: Self::Position) -> u64;
    fn is_past(position: Self::Position, piles: u32) -> bool;
    fn follows(position: Self::Position, earlier: Self::Position) -> bool;
    fn after(position: Self::Position, amount: Self::Amount) -> Result<Self::Position, i32>;
    /// The outcome of an ended game of this value.
    fn ending(position: Self::Position, value: i64) -> i64;
    fn invalid(position: Self::Position, by_turn: bool) -> Self::Position;
    fn answer(answer: Self::Answer) -> (i64, i64);
    fn valued(valued: Self::Move) -> (i64, i64);
}
