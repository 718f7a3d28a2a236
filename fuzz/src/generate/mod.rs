//! Inputs for every target. No bytes are thrown away: any give a valid game, and when they run
//! out, every choice is its first, which makes a game that lasts.

pub mod balls;
pub mod games;
pub mod pool;
pub mod slip;
pub mod text;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::RangeInclusive,
};

use arbitrary::{Arbitrary, Unstructured, unstructured::Int};

/// The fuzzer's bytes, as choices that cannot fail.
pub struct Dice<'a, 'data>(&'a mut Unstructured<'data>);

/// Makes a type `Arbitrary` through a function of the dice.
macro_rules! rolled {
    ($type:ty, $roll:expr) => {
        impl<'data> arbitrary::Arbitrary<'data> for $type {
            fn arbitrary(bytes: &mut arbitrary::Unstructured<'data>) -> arbitrary::Result<Self> {
                let roll: fn(&mut Dice<'_, '_>) -> Self = $roll;
                Ok(roll(&mut Dice(bytes)))
            }
        }
    };
}
use rolled;

/// The work in a slice.
#[derive(Debug)]
pub struct Slice(pub u32);

rolled!(Slice, |dice| Slice(dice.within(1..=200)));

/// Makes a value of all the bytes, after repeating short ones up to `len`, differently each time.
/// libFuzzer lengthens its inputs slowly, and until then a target's later choices would never vary.
pub fn stretched<T: for<'a> Arbitrary<'a>>(
    input: &mut Unstructured<'_>,
    len: usize,
) -> arbitrary::Result<T> {
    let data = input.bytes(input.len())?;
    let mut bytes = data.to_vec();
    while !data.is_empty() && bytes.len() < len {
        let (earlier, latest) = (bytes[bytes.len() - data.len()], bytes[bytes.len() - 1]);
        let mixed = earlier
            .wrapping_mul(165)
            .wrapping_add(latest.rotate_left(3));
        bytes.push(mixed ^ bytes.len() as u8);
    }
    T::arbitrary_take_rest(Unstructured::new(&bytes))
}

impl Dice<'_, '_> {
    pub fn within<T: Int>(&mut self, range: RangeInclusive<T>) -> T {
        self.0.int_in_range(range).unwrap()
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.0.choose(choices).unwrap()
    }

    /// Up to `most`, with each count of binary digits about as likely as any other.
    pub fn of_any_size(&mut self, most: u64) -> u64 {
        let top = most >> self.within(0..=most.ilog2());
        self.within(top / 2..=top)
    }

    /// A rare choice for something slow. It hangs on every byte that is left, so it stays rare:
    /// the fuzzer cannot keep it while it changes the rest.
    pub fn once_in(&self, runs: u64) -> bool {
        let mut hasher = DefaultHasher::new();
        self.0.peek_bytes(self.0.len()).hash(&mut hasher);
        hasher.finish().is_multiple_of(runs)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rest(&mut self) -> Vec<u8> {
        self.0.bytes(self.0.len()).unwrap().to_vec()
    }
}
