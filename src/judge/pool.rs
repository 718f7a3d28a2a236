//! The pool game's format: a count of cases, then for each a line `n a b` and `n` numbers.

use super::format::{Field, Grammar};
use super::{Format, Reader, skim};
use crate::pool::Steps;

/// Reads the pool game's judge text. The [module](super) has an example.
pub type PoolReader = Reader<PoolFormat>;

impl PoolReader {
    /// A reader that refuses a case of more than `max_count` numbers. The judge's limit is 10,000.
    #[must_use]
    pub const fn new(max_count: u32) -> Self {
        Self::of(PoolFormat {
            next: Next::Cases,
            max_count,
            cases: 0,
            case: 0,
            count: 0,
            left: 0,
        })
    }
}

/// What a [`PoolReader`] yields: each of a case's numbers, then its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PoolEvent {
    /// A number of the current case's pool.
    Number(i32),
    /// The case is complete, and these are its steps.
    End(Steps),
}

/// The pool game's [`Format`].
#[derive(Clone, Debug)]
pub struct PoolFormat {
    next: Next,
    max_count: u32,
    cases: u64,
    case: u64,
    /// The current case's numbers, and how many of them are still to come.
    count: u32,
    left: u32,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    Cases,
    Count,
    MinStep,
    MaxStep { min: i32 },
    Numbers(Steps),
    Nothing,
}

impl PoolFormat {
    fn begin_case(&mut self) {
        self.next = Next::Nothing;
        if self.case < self.cases {
            self.case += 1;
            self.next = Next::Count;
        }
    }
}

impl Format for PoolFormat {
    type Event = PoolEvent;
}

impl Grammar<PoolEvent> for PoolFormat {
    fn field(&self) -> Option<Field> {
        let (least, most) = (i32::MIN.into(), i32::MAX.into());
        let (name, index, line_len, range) = match self.next {
            Next::Cases => ("the count of cases", None, 1, 0..=u64::MAX.into()),
            Next::Count => ("the count of numbers", None, 3, 0..=self.max_count.into()),
            Next::MinStep => ("the smallest step", None, 3, 1..=most),
            Next::MaxStep { min } => ("the largest step", None, 3, min.into()..=most),
            Next::Numbers(_) => {
                let index = (self.count - self.left).saturating_add(1);
                ("number", Some(index), self.count, least..=most)
            }
            Next::Nothing => return None,
        };
        Some(Field {
            name,
            index,
            line_len,
            range,
        })
    }

    fn case(&self) -> u64 {
        self.case
    }

    fn accept(&mut self, number: i128) -> Option<PoolEvent> {
        match self.next {
            Next::Cases => {
                self.cases = number as u64;
                self.begin_case();
            }
            Next::Count => {
                self.count = number as u32;
                self.left = self.count;
                self.next = Next::MinStep;
            }
            Next::MinStep => self.next = Next::MaxStep { min: number as i32 },
            Next::MaxStep { min } => {
                self.next = Next::Numbers(Steps::new(min, number as i32).ok()?)
            }
            Next::Numbers(_) => {
                self.left -= 1;
                return Some(PoolEvent::Number(number as i32));
            }
            Next::Nothing => {}
        }
        self.due()
    }

    fn is_complete(&self) -> bool {
        matches!(self.next, Next::Nothing)
    }

    fn due(&mut self) -> Option<PoolEvent> {
        let (Next::Numbers(steps), 0) = (self.next, self.left) else {
            return None;
        };
        self.begin_case();
        Some(PoolEvent::End(steps))
    }

    #[inline]
    fn skim<E>(
        &mut self,
        input: &mut &[u8],
        mut each: impl FnMut(PoolEvent) -> Result<(), E>,
    ) -> (u32, Result<(), E>) {
        // Copies, so that the loop runs in registers.
        let (mut rest, mut left) = (*input, self.left);
        let mut result = Ok(());
        if matches!(self.next, Next::Numbers(_)) && left > 0 {
            skim::numbers(&mut rest, |number| {
                left -= 1;
                let handled = each(PoolEvent::Number(number)).map_err(|error| result = Err(error));
                handled.is_ok() && left > 0
            });
        }
        *input = rest;
        let count = self.left - left;
        self.left = left;
        (count, result)
    }
}
