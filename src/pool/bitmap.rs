//! A pool that is filled and edited one number at a time.

use heapless::Vec;

use super::{Error, numbers::Numbers};

/// The `WORDS` that a [`Bitmap`] needs for numbers up to `largest`.
#[must_use]
pub const fn bitmap_words(largest: u32) -> usize {
    (largest / u32::BITS) as usize + 1
}

/// A set of the numbers below `32 * WORDS`, at one bit each.
///
/// You can insert and remove numbers in any order. Duplicates and numbers below 1 take no room. The
/// same numbers make the same game, however they came there.
///
/// ```
/// use plywise::pool::{Bitmap, Game, Steps, bitmap_words};
///
/// let mut bitmap = Bitmap::<{ bitmap_words(60) }>::new();
/// for number in [60, -7, 2, 60] {
///     bitmap.insert(number)?;
/// }
/// assert!(Game::new(Steps::new(1, 5)?, &bitmap).numbers().eq([2, 60]));
/// # Ok::<(), plywise::pool::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bitmap<const WORDS: usize> {
    /// The words end at that of the largest number. So a small pool never touches the rest, and the same
    /// numbers have the same fingerprint. The bit of 0 means nothing: it absorbs the numbers below 1,
    /// which saves an unpredictable branch.
    pub(super) words: Vec<u32, WORDS>,
}

impl<const WORDS: usize> Bitmap<WORDS> {
    const LIMIT: i32 = {
        let bits = WORDS as u64 * u32::BITS as u64;
        assert!(WORDS > 0 && bits <= 1 << 31, "a bitmap has 1 to 2^26 words");
        (bits - 1) as i32
    };

    /// An empty pool.
    #[must_use]
    pub const fn new() -> Self {
        Self { words: Vec::new() }
    }

    /// Adds a number. If `WORDS` is outside 1 to 2^26, a call to this stops the build.
    ///
    /// ```compile_fail,E0080
    /// _ = plywise::pool::Bitmap::<0>::new().insert(1);
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NumberTooLarge`] for a number of `32 * WORDS` or more, which is then left out.
    #[inline]
    pub fn insert(&mut self, number: i32) -> Result<(), Error> {
        let bit = number.max(0).cast_unsigned();
        let index = usize::try_from(bit / u32::BITS).unwrap_or(usize::MAX);
        let mask = 1 << (bit % u32::BITS);
        if let Some(word) = self.words.get_mut(index) {
            *word |= mask;
        } else if number <= Self::LIMIT {
            while self.words.len() <= index && self.words.push(0).is_ok() {}
            if let Some(word) = self.words.get_mut(index) {
                *word |= mask;
            }
        } else {
            let limit = Self::LIMIT;
            return Err(Error::NumberTooLarge { number, limit });
        }
        Ok(())
    }

    /// Takes a number out. If it is not there, nothing changes.
    ///
    /// ```
    /// let mut bitmap = plywise::pool::JudgeBitmap::new();
    /// bitmap.insert(7)?;
    /// assert!(bitmap.contains(7));
    /// bitmap.remove(7);
    /// assert!(!bitmap.contains(7));
    /// # Ok::<(), plywise::pool::Error>(())
    /// ```
    pub fn remove(&mut self, number: i32) {
        let bit = number.cast_unsigned();
        if self.contains(number)
            && let Some(word) = self.words.get_mut((bit / u32::BITS) as usize)
        {
            *word &= !(1 << (bit % u32::BITS));
        }
        while self.words.last() == Some(&0) {
            self.words.pop();
        }
    }

    /// Whether the pool has this number. It never has one below 1.
    #[must_use]
    pub fn contains(&self, number: i32) -> bool {
        let numbers = Numbers::Bitmap(&self.words);
        number > 0 && numbers.first_within(number, number).is_some()
    }

    /// Empties the pool, in constant time.
    pub fn clear(&mut self) {
        self.words.clear();
    }
}
