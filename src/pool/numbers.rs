//! Reading a pool's numbers in order, from either of its two forms.

/// A borrowed pool.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Numbers<'a> {
    /// Bit `n % 32` of word `n / 32` is set for each number `n`. The bit of 0 may be either.
    Bitmap(&'a [u32]),
    /// Numbers in ascending order, which may repeat.
    Sorted(&'a [i32]),
}

/// How much of a pool is still to be read, from its small end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    pub(super) bits: u32,
    pub(super) items: usize,
}

impl Cursor {
    pub(super) const END: Self = Self { bits: 0, items: 0 };
}

impl Numbers<'_> {
    /// The smallest number in `low..=high`, for a positive `low`.
    pub(super) fn first_within(self, low: i32, high: i32) -> Option<i32> {
        match self {
            Self::Sorted(numbers) => {
                let first = *numbers.get(count_below(numbers, low))?;
                (first <= high).then_some(first)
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
        let (bits, items) = match self {
            Self::Bitmap(words) => (words.len() as u32 * u32::BITS, 0),
            Self::Sorted(numbers) => (0, numbers.len()),
        };
        Cursor { bits, items }
    }

    /// Reads the largest number that is left, with all its copies. The last may be below 1.
    #[inline(never)]
    pub(super) fn next_down(&self, Cursor { bits, items }: &mut Cursor) -> Option<i32> {
        match *self {
            Self::Sorted(numbers) => {
                let (&largest, rest) = numbers.get(..*items)?.split_last()?;
                *items = rest.len();
                if rest.last() == Some(&largest) {
                    *items = count_below(rest, largest);
                }
                Some(largest)
            }
            Self::Bitmap(words) => loop {
                let mut number = bits.checked_sub(1)?;
                let mut word = words.get((number / u32::BITS) as usize)? << (!number % u32::BITS);
                if word == 0 {
                    *bits = number / u32::BITS * u32::BITS;
                    continue;
                }
                while word.cast_signed() >= 0 {
                    (word, number) = (word << 1, number - 1);
                }
                *bits = number;
                return Some(number.cast_signed());
            },
        }
    }
}

fn count_below(numbers: &[i32], bound: i32) -> usize {
    numbers.partition_point(|&number| number < bound)
}
