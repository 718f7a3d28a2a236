//! Both games' C functions behind one face, with what the header says of each. Nothing here uses
//! the library, nor the C layer's own conversions.

mod balls;
mod call;
mod model;
mod pool;

use std::fmt::{Debug, Display};

pub use balls::Balls;
pub use call::{Call, Expect, Fault, Object};
pub use model::{Operation, run};
use plywise_ffi::Object as Opaque;
use plywise_reference::{Analysis, Answer};
pub use pool::Pool;

use crate::tally::Cost;

/// Typed again from the header, so that a number that changes is found.
pub mod status {
    macro_rules! statuses {
        ($($name:ident = $number:literal,)*) => {
            $(pub const $name: i32 = $number;)*

            pub fn name(status: i32) -> &'static str {
                match status {
                    $($number => stringify!($name),)*
                    _ => "an unknown status",
                }
            }
        };
    }

    statuses! {
        OK = 0,
        PENDING = 1,
        BAD_POINTER = 2,
        NOT_INITIALISED = 3,
        HEADER_MISMATCH = 4,
        INVALID_STEPS = 5,
        INVALID_TAKES = 6,
        INVALID_RULE = 7,
        INVALID_POSITION = 8,
        NOT_SORTED = 9,
        ILLEGAL_MOVE = 10,
        SCORE_OVERFLOW = 11,
        NUMBER_TOO_LARGE = 12,
        TOO_MANY_TAKES = 13,
        WINDOW_FULL = 14,
        TABLE_FULL = 15,
        ARRAY_FULL = 16,
        BUDGET_SPENT = 17,
        NOT_IN_TABLE = 18,
        NOT_STARTED = 19,
        POOL_CHANGED = 20,
    }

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
type Begin<G> = unsafe extern "C" fn(
    *mut Opaque<<G as Api>::Table>,
    *const Opaque<<G as Api>::Game>,
    *const <G as Api>::Position,
) -> i32;
type Fill<G> = unsafe extern "C" fn(
    *mut Opaque<<G as Api>::Table>,
    *const Opaque<<G as Api>::Game>,
    *const <G as Api>::Position,
    u32,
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
    pub table_solve: Begin<G>,
    pub table_start: Begin<G>,
    pub table_fill: Fill<G>,
    pub table_run: unsafe extern "C" fn(*mut Opaque<G::Table>, u32) -> i32,
    pub answer: Query<G::Table, G::Position, G::Answer>,
    pub valued_moves: List<G::Table, G::Position, G::Move>,
    pub choose: Choose<G::Table, G::Position, G::Amount>,
    pub moves: List<G::Game, G::Position, G::Amount>,
    pub play: Play<G::Game, G::Position, G::Entry>,
    pub outcome: Query<G::Game, G::Position, i16>,
}

/// It displays as the command that shows its game.
pub trait Api: Display + Sized + 'static {
    type Game;
    type Solver;
    type Table;
    type Position: Copy + Debug + PartialEq;
    type Answer: Copy + PartialEq;
    type Move: Copy + PartialEq;
    type Amount: Copy + PartialEq + Into<i64>;
    /// A move as the caller passes it.
    type Entry: Copy + Into<i64>;
    /// The model of a game object.
    type Rules: Clone + PartialEq;

    const NAME: &'static str;
    const FUNCTIONS: Functions<Self>;
    /// Whether a slice may pause.
    const PERIODS: bool;

    fn opening(&self) -> Self::Position;
    fn some_move(&self, which: u8, position: Self::Position) -> Self::Entry;
    fn init_game(
        &self,
        call: &mut Call,
        game: &Object<Self::Game>,
        variant: u8,
    ) -> (i32, Result<Self::Rules, i32>);
    fn check_one_call(&self, call: &mut Call, variant: u8);
    fn refill(&mut self, _call: &mut Call, _choice: u8) {}
    /// Frees what a game borrows, and makes it anew elsewhere.
    fn move_numbers(&mut self) {}
    /// The rules with the numbers that their bitmap holds by now.
    fn as_now(&self, rules: &Self::Rules) -> Self::Rules {
        rules.clone()
    }

    /// The command that shows a position.
    fn command(rules: &Self::Rules, position: Self::Position) -> String;
    fn analysis(rules: &Self::Rules, position: Self::Position) -> Analysis;
    fn legal(rules: &Self::Rules, position: Self::Position) -> Vec<i64>;
    /// The status with which a search, or a fill, must fail at the default capacities.
    fn fits(rules: &Self::Rules, position: Self::Position, is_fill: bool) -> Result<(), i32>;
    /// The status with which it may. `room` is a ball search's budget or a ball table's rows.
    fn excuse(
        rules: &Self::Rules,
        position: Self::Position,
        is_fill: bool,
        room: u32,
    ) -> Option<i32>;
    /// A game and a position that just overflow the default table, a later position that fits, and
    /// the status of the first.
    fn oversized(choice: u8) -> (Object<Self::Game>, [Self::Position; 2], i32);
    fn cost(rules: &Self::Rules, position: Self::Position, is_fill: bool, room: u32) -> Cost;
    /// The position with its previous pick or its pile moved, as far as the model can follow.
    fn moved(&self, position: Self::Position, by: i64) -> Self::Position;
    fn after(position: Self::Position, amount: Self::Entry) -> Result<Self::Position, i32>;
    /// The outcome of an ended game.
    fn ending(rules: &Self::Rules, position: Self::Position) -> i64;
    fn invalid(position: Self::Position, by_turn: bool) -> Self::Position;
    fn answer(answer: Self::Answer) -> Answer;
    fn valued(valued: Self::Move) -> (i64, i64);
}
