//! The ball game's format: until the end of input, a line of three takes and one of five piles.

use super::format::{Field, Grammar};
use super::{Format, Reader};

const TAKES: u8 = 3;
const PILES: u8 = 5;

/// Reads the ball game's judge text.
///
/// ```
/// use plywise::judge::{BallsReader, Error};
///
/// let mut reader = BallsReader::new(99);
/// let mut input = "1 2 3\n1 2 3 4 5\n1 4 100\n".as_bytes();
/// assert_eq!(reader.read(&mut input)?.map(|case| case.takes), Some([1, 2, 3]));
/// assert_eq!(reader.read(&mut input), Err(Error::OutOfRange));
/// assert_eq!(reader.place().to_string(), "line 3, case 2: expected take 3 of 3 (1 to 99)");
/// assert_eq!(reader.found(), b"100");
/// # Ok::<(), Error>(())
/// ```
pub type BallsReader = Reader<BallsFormat>;

impl BallsReader {
    /// A reader that refuses a take above `max_take`. The judge's limit is 99.
    #[must_use]
    pub const fn new(max_take: u16) -> Self {
        Self::of(BallsFormat {
            partial: BallsCase {
                takes: [0; 3],
                piles: [0; 5],
            },
            filled: 0,
            cases: 0,
            max_take,
        })
    }
}

/// What a [`BallsReader`] yields: a whole case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BallsCase {
    /// The takes, as they came. None is 0.
    pub takes: [u16; 3],
    /// The piles to answer, as they came.
    pub piles: [u64; 5],
}

/// The ball game's [`Format`].
#[derive(Clone, Debug)]
pub struct BallsFormat {
    partial: BallsCase,
    /// The numbers of `partial` that have come.
    filled: u8,
    /// The cases before it.
    cases: u64,
    max_take: u16,
}

impl Format for BallsFormat {
    type Event = BallsCase;
}

impl Grammar<BallsCase> for BallsFormat {
    fn field(&self) -> Option<Field> {
        let (name, before, line_len, range) = match self.filled.checked_sub(TAKES) {
            None => ("take", self.filled, TAKES, 1..=self.max_take.into()),
            Some(piles) => ("pile", piles, PILES, 0..=u64::MAX.into()),
        };
        Some(Field {
            name,
            index: Some((before + 1).into()),
            line_len: line_len.into(),
            range,
        })
    }

    fn case(&self) -> u64 {
        self.cases.saturating_add(1)
    }

    fn accept(&mut self, number: i128) -> Option<BallsCase> {
        let BallsCase { takes, piles } = &mut self.partial;
        match self.filled.checked_sub(TAKES) {
            None => *takes.get_mut(usize::from(self.filled))? = number as u16,
            Some(index) => *piles.get_mut(usize::from(index))? = number as u64,
        }
        self.filled += 1;
        if self.filled < TAKES + PILES {
            return None;
        }
        self.filled = 0;
        self.cases = self.case();
        Some(self.partial)
    }

    fn is_complete(&self) -> bool {
        self.filled == 0 && self.cases > 0
    }
}
