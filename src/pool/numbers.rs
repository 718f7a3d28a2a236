//! Reading a pool's numbers in order, from either of its two forms.

/// A borrowed pool.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Numbers<'a> {
    /// Bit `n % 32` of word `n / 32` is set for each number `n`. The bit of 0 may be either.
    Bitmap(&'a [u32]),
    Sorted {
        /// The numbers in ascending order. They may repeat.
        numbers: &'a [i32],
        /// The game's fingerprint, which is kept because the slice may be of any length.
        fingerprint: u32,
    },
}

/// How much of a pool is still to be read, from its small end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    /// Every number to come is below this, even if the pool is changed between two reads.
    pub(super) below: u32,
    /// How many items of a sorted slice are still to be read. A bitmap has no use for it.
    items: usize,
}

impl Cursor {
    pub(super) const END: Self = Self { below: 0, items: 0 };
}

impl Numbers<'_> {
    /// The smallest number in `low..=high`, for a positive `low`.
    pub(super) fn first_within(self, low: i32, high: i32) -> Option<i32> {
        match self {
            Self::Sorted { numbers, .. } => {
                let first = *numbers.get(count_below(numbers, low))?;
                (low..=high).contains(&first).then_some(first)
            }
            Self::Bitmap(words) => {
                let mut number = low.cast_unsigned();
                while number <= high.cast_unsigned() {
                    let word = words.get(usize::try_from(number / u32::BITS).ok()?)?;
                    match word >> (number % u32::BITS) {
                        0 => number = (number | (u32::BITS - 1)) + 1,
                        bits if bits & 1 == 0 => number += 1,
                        _ => return Some(number.cast_signed()),
                    }
                }
                None
            }
        }
    }

    pub(super) fn top(self) -> Cursor {
        let (below, items) = match self {
            Self::Bitmap(words) => (words.len() as u32 * u32::BITS, 0),
            Self::Sorted { numbers, .. } => (1 << 31, numbers.len()),
        };
        Cursor { below, items }
    }

    /// Reads the largest number that is left, with all its copies. The last may be 0.
    #[inline(always)] // So that a search makes no call for each number.
    pub(super) fn next_down(&self, cursor: &mut Cursor) -> Option<i32> {
        match *self {
            Self::Sorted { numbers, .. } => {
                let (&largest, rest) = numbers.get(..cursor.items)?.split_last()?;
                cursor.below = u32::try_from(largest)
                    .ok()
                    .filter(|&largest| largest < cursor.below)?;
                cursor.items = rest.len();
                if rest.last() == Some(&largest) {
                    cursor.items = count_below(rest, largest);
                }
                Some(largest)
            }
            Self::Bitmap(words) => next_bit_down(words, &mut cursor.below),
        }
    }
}

/// Finds the highest set bit that is lower than `below`, and lowers `below` to it.
#[inline(always)] // So that a search makes no call for each number.
pub(super) fn next_bit_down(words: &[u32], below: &mut u32) -> Option<i32> {
    loop {
        let mut number = below.checked_sub(1)?;
        let word = words.get((number / u32::BITS) as usize)?;
        let mut unread = word << (u32::BITS - 1 - number % u32::BITS);
        if unread == 0 {
            *below = number - number % u32::BITS;
            continue;
        }
        while unread >> (u32::BITS - 1) == 0 {
            unread <<= 1;
            number -= 1;
        }
        *below = number;
        return Some(number.cast_signed());
    }
}

fn count_below(numbers: &[i32], bound: i32) -> usize {
    numbers.partition_point(|&number| number < bound)
}
