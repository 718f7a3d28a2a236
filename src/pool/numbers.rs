//! Reading a pool's numbers in order, from either of its two forms.

/// A borrowed pool.
#[derive(Clone, Copy, Debug)]
pub(super) enum Numbers<'a> {
    /// Bit `n % 32` of word `n / 32` is set for each number `n`. The bit of 0 may be either.
    Bitmap(&'a [u32]),
    /// Positive numbers in ascending order, which may repeat.
    Sorted(&'a [i32]),
}

impl<'a> Numbers<'a> {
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

    pub(super) fn descending(self) -> Descending<'a> {
        Descending {
            rest: self,
            bits: 0,
            top: 0,
        }
    }
}

/// Large processors count trailing zeros in a cycle or two. Small ones do better with a loop, which
/// the firmware checks run.
const COUNTS_ZEROS: bool = cfg!(target_pointer_width = "64");

/// A pool's distinct numbers, largest first. A bitmap may add a 0 at the end.
#[derive(Clone, Debug)]
pub(super) struct Descending<'a> {
    rest: Numbers<'a>,
    /// What is left of a bitmap's current word, shifted so that its highest bit stands for `top`;
    /// or with `COUNTS_ZEROS`, its lowest.
    bits: u32,
    top: i32,
}

impl Iterator for Descending<'_> {
    type Item = i32;

    #[inline(always)]
    fn next(&mut self) -> Option<i32> {
        while self.bits == 0 {
            match &mut self.rest {
                Numbers::Sorted(numbers) => return take_largest(numbers),
                Numbers::Bitmap(words) => {
                    let word = *words.split_off_last()?;
                    self.bits = if COUNTS_ZEROS {
                        word.reverse_bits()
                    } else {
                        word
                    };
                    self.top = (words.len() as u32 * u32::BITS + (u32::BITS - 1)).cast_signed();
                }
            }
        }
        let (mut bits, mut number) = (self.bits, self.top);
        if COUNTS_ZEROS {
            number -= bits.trailing_zeros().cast_signed();
            self.bits = (bits >> bits.trailing_zeros()) >> 1;
        } else {
            while bits.cast_signed() >= 0 {
                (bits, number) = (bits << 1, number - 1);
            }
            self.bits = bits << 1;
        }
        self.top = number - 1;
        Some(number)
    }
}

/// Removes every copy of the largest number, without walking through a long run of them.
fn take_largest(numbers: &mut &[i32]) -> Option<i32> {
    let largest = *numbers.split_off_last()?;
    if numbers.last() == Some(&largest) {
        *numbers = numbers.get(..count_below(numbers, largest))?;
    }
    Some(largest)
}

fn count_below(numbers: &[i32], bound: i32) -> usize {
    numbers.partition_point(|&number| number < bound)
}
