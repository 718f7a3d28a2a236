//! Cutting bytes into tokens, and handing their values to a format.

use heapless::Vec;

use super::{Error, Format, Place, lines::Lines, token};

/// A push parser: use it as a [`PoolReader`](super::PoolReader) or a
/// [`BallsReader`](super::BallsReader).
///
/// An error is final. Every later call returns it again, and the reader keeps its place.
#[derive(Clone, Debug)]
pub struct Reader<F> {
    format: F,
    token: Vec<u8, { token::MAX_LEN }>,
    lines: Lines,
    error: Option<Error>,
}

impl<F: Format> Reader<F> {
    pub(super) const fn of(format: F) -> Self {
        Self {
            format,
            token: Vec::new(),
            lines: Lines::new(),
            error: None,
        }
    }

    /// Takes bytes from the front of `input` up to the next event. Call it until it returns
    /// `None`; `input` is then empty.
    ///
    /// # Errors
    ///
    /// [`Error::NotANumber`], [`Error::TooLong`] or [`Error::OutOfRange`] for a bad token, and
    /// [`Error::Surplus`] for a number after the last case.
    pub fn read(&mut self, input: &mut &[u8]) -> Result<Option<F::Event>, Error> {
        let result = self.read_bytewise(input);
        self.error = result.as_ref().err().copied();
        result
    }

    /// An optional shortcut. If you call this before each [`read`](Self::read), a PC reads a long
    /// pool several times as fast.
    ///
    /// It hands events to `each` for as long as they are quick to read. It may stop anywhere, so
    /// always go on with `read`. If `each` returns an error, that event has already been consumed.
    ///
    /// # Errors
    ///
    /// Only an error from `each`. A bad token is left for `read` to report.
    #[inline]
    pub fn skim<E>(
        &mut self,
        input: &mut &[u8],
        each: impl FnMut(F::Event) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.error.is_some() || !self.token.is_empty() || !self.lines.has_number() {
            return Ok(());
        }
        let (count, result) = self.format.skim(input, each);
        self.lines.count_more(count);
        result
    }

    /// Ends the input. Call it until it returns `None`, because the last number may have no line end
    /// after it.
    ///
    /// # Errors
    ///
    /// [`Error::Missing`] if the input ends within a case, or before the first case. The last token
    /// may also cause any error of [`read`](Self::read).
    pub fn finish(&mut self) -> Result<Option<F::Event>, Error> {
        let event = self.read(&mut b" ".as_slice())?;
        if event.is_none() && !self.format.is_complete() {
            self.error = Some(Error::Missing);
        }
        self.error.map_or(Ok(event), Err)
    }

    /// Where the reader is, and what it expects there.
    pub fn place(&self) -> Place {
        let line = match self.error {
            Some(Error::Missing) => self.lines.latest.line.max(1),
            _ => self.lines.current,
        };
        Place {
            line,
            case: self.format.case(),
            shift: self.lines.shift_before(line),
            expected: self.format.field(),
        }
    }

    /// The first 32 bytes of the token that was refused. They can be any bytes, so escape them
    /// before you print them.
    pub fn found(&self) -> &[u8] {
        &self.token
    }

    fn read_bytewise(&mut self, input: &mut &[u8]) -> Result<Option<F::Event>, Error> {
        self.error.map_or(Ok(()), Err)?;
        let mut event = self.format.due();
        while event.is_none()
            && let [byte, rest @ ..] = *input
        {
            if !matches!(byte, b' ' | b'\t' | b'\r' | b'\n') {
                if self.token.push(*byte).is_err() {
                    return token::parse(&self.token).and(Err(Error::TooLong));
                }
            } else if !self.token.is_empty() {
                event = self.end_token()?;
                if *byte != b' ' {
                    // A line end waits, so that the place of an event is its own line.
                    continue;
                }
            }
            self.lines.count_byte(*byte);
            *input = rest;
        }
        Ok(event)
    }

    fn end_token(&mut self) -> Result<Option<F::Event>, Error> {
        let number = token::parse(&self.token)?;
        let field = self.format.field().ok_or(Error::Surplus)?;
        if !field.range.contains(&number) {
            return Err(Error::OutOfRange);
        }
        self.token.clear();
        self.lines.count_number(self.format.case(), field.line_len);
        Ok(self.format.accept(number))
    }
}
