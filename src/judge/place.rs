//! Where a reader is, in words for a person.

use core::fmt;

use super::format::Field;

/// Where a reader is, or where it refused its input.
///
/// It displays as `line 2, case 1: expected take 3 of 3 (1 to 99)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Place {
    /// The line, from 1. For a missing number it is the line of the last one found.
    pub line: u64,
    /// The case, counted from 1. Before the first case it is 0.
    pub case: u64,
    /// The first earlier line that held another count of numbers than the format gives it.
    pub shift: Option<Shift>,
    pub(super) expected: Option<Field>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, case, .. } = self;
        match (&self.expected, case) {
            (None, _) => write!(f, "line {line}, after case {case}: expected ")?,
            (_, 0) => write!(f, "line {line}, before case 1: expected ")?,
            _ => write!(f, "line {line}, case {case}: expected ")?,
        }
        let Some(field) = &self.expected else {
            return f.write_str("the end of the input");
        };
        f.write_str(field.name)?;
        if let Some(index) = field.index {
            write!(f, " {index} of {}", field.line_len)?;
        }
        write!(f, " ({} to {})", field.range.start(), field.range.end())
    }
}

/// A line with an unusual count of numbers. The reader allows such a line. But if a number is missing
/// or extra there, all later numbers are shifted, and the refusal may come much later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Shift {
    /// The line, from 1.
    pub line: u64,
    /// The first case that this line can have changed, from 1.
    pub case: u64,
    /// How many numbers the line held.
    pub held: u64,
    /// How many numbers the format gives that line.
    pub expected: u32,
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (held, plural) = (self.held, if self.held == 1 { "" } else { "s" });
        write!(f, "line {} held {held} number{plural}, ", self.line)?;
        write!(f, "expected {}; ", self.expected)?;
        write!(f, "answers from case {} on may be shifted", self.case)
    }
}
