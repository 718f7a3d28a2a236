//! Deserialising any bytes, against the same bytes read as bare numbers.

use arbitrary::Arbitrary;
use plywise::{Outcome, balls, pool};

use crate::{generate::text::Bytes, report::agree};

#[derive(Arbitrary, Debug)]
pub struct Input {
    read_as: Stored,
    bytes: Bytes,
}

#[derive(Arbitrary, Debug)]
enum Stored {
    Steps,
    PoolPosition,
    BallsPosition,
    Rule,
    Outcome,
}

macro_rules! assert_read_if {
    ($bytes:expr, $type:ty, |$fields:pat_param| $is_valid:expr, $bare:ty) => {{
        let (mut written, mut expected) = ([0; 40], [0; 40]);
        let bare = postcard::from_bytes::<$bare>($bytes)
            .ok()
            .filter(|&$fields| $is_valid);
        let read = postcard::from_bytes::<$type>($bytes).ok();
        agree(
            concat!(
                "deserialising ",
                stringify!($type),
                ", and serialising that"
            ),
            read.map(|read| postcard::to_slice(&read, &mut written)),
            bare.map(|bare| postcard::to_slice(&bare, &mut expected)),
            &format_args!("{:?}", $bytes),
        );
    }};
}

pub fn check(Input { read_as, bytes }: Input) {
    let bytes = bytes.0.as_slice();
    let fits = |counts: [u64; 3]| counts.map(u128::from).iter().sum::<u128>() < 1 << 64;
    match read_as {
        Stored::Steps => assert_read_if!(
            bytes,
            pool::Steps,
            |(min, max)| 0 < min && min <= max,
            (i32, i32)
        ),
        Stored::PoolPosition => assert_read_if!(
            bytes,
            pool::Position,
            |(last, _, turn)| last >= 0 && turn < 2,
            (i32, [i64; 2], u32)
        ),
        Stored::BallsPosition => assert_read_if!(
            bytes,
            balls::Position,
            |(counts, turn)| fits(counts) && turn < 2,
            ([u64; 3], u32)
        ),
        Stored::Rule => assert_read_if!(bytes, balls::Rule, |index| index < 4, u32),
        Stored::Outcome => assert_read_if!(bytes, Outcome, |index| index < 3, u32),
    }
}
