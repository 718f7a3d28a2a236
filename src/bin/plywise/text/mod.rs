//! Judge text as people save it: decoded, cleaned up to plain ASCII, and given to the library's
//! reader. Every line keeps its number on the way.
//!
//! The fuzzer includes this folder, so it uses nothing else of the command.

mod chars;
mod cleaner;
mod preamble;
mod refusal;
mod separators;

use plywise::judge::{Format, Reader};

use cleaner::Cleaner;
pub use refusal::{Refusal, escape};

/// Why text was not read to its end.
pub enum Stop<E> {
    Refused(Box<Refusal>),
    /// The handler failed on an event of this line.
    Failed {
        line: u64,
        error: E,
    },
}

pub struct Text<F> {
    decoder: encoding_rs::Decoder,
    cleaner: Cleaner,
    reader: Reader<F>,
    decoded: String,
}

impl<F: Format> Text<F> {
    pub fn new(reader: Reader<F>) -> Self {
        Self {
            // It follows a byte order mark to UTF-16. Bytes that are not UTF-8, as in a GBK title,
            // become U+FFFD.
            decoder: encoding_rs::UTF_8.new_decoder(),
            cleaner: Cleaner::default(),
            reader,
            decoded: String::new(),
        }
    }

    /// Hands every event in the next bytes to `handle`. No bytes mean the end of the input. Do not
    /// call it again after that, or after an error.
    pub fn feed<E>(
        &mut self,
        bytes: &[u8],
        mut handle: impl FnMut(F::Event) -> Result<(), E>,
    ) -> Result<(), Stop<E>> {
        let ended = bytes.is_empty();
        self.decode(bytes, ended);
        let (mut clean, fault) = self.cleaner.clean(&self.decoded);

        let reader = &mut self.reader;
        let failed = |reader: &Reader<F>, error| Stop::Failed {
            line: reader.place().line,
            error,
        };
        let refused =
            |reader: &Reader<F>, error| Stop::Refused(Refusal::of_error(reader, error).into());
        loop {
            reader
                .skim(&mut clean, &mut handle)
                .map_err(|error| failed(reader, error))?;
            let Some(event) = reader
                .read(&mut clean)
                .map_err(|error| refused(reader, error))?
            else {
                break;
            };
            handle(event).map_err(|error| failed(reader, error))?;
        }
        if let Some(fault) = fault.or(self.cleaner.fault_at_end().filter(|_| ended)) {
            return Err(Stop::Refused(Refusal::of_fault(reader, fault).into()));
        }
        while ended && let Some(event) = reader.finish().map_err(|error| refused(reader, error))? {
            handle(event).map_err(|error| failed(reader, error))?;
        }
        Ok(())
    }

    fn decode(&mut self, mut bytes: &[u8], ended: bool) {
        /// Room for what the decoder may hold back from the previous bytes.
        const HELD_BACK: usize = 16;
        self.decoded.clear();
        loop {
            self.decoded.reserve(bytes.len() + HELD_BACK);
            let (result, read, _) = self
                .decoder
                .decode_to_string(bytes, &mut self.decoded, ended);
            if result == encoding_rs::CoderResult::InputEmpty {
                return;
            }
            bytes = &bytes[read..];
        }
    }
}
