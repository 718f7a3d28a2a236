//! Judge text as people save it: decoded, cleaned up to plain ASCII, and given to the library's
//! reader. Every line keeps its number on the way.
//!
//! The fuzzer includes this folder, so it uses nothing else of the command.

mod cleaner;
mod comment;
mod layout;
mod refusal;
mod separators;
mod titles;

use std::fmt::Display;

use encoding_rs::{Decoder, Encoding};
use plywise::judge::{Format, Reader};

use cleaner::Cleaner;
pub use cleaner::plain;
pub use layout::Event;
use layout::Layout;
pub use refusal::{Refusal, escape};
use titles::{INVALID, Titles};

pub struct Input<F> {
    decoder: Decoder,
    decoded: String,
    titles: Titles,
    cleaner: Cleaner,
    pub reader: Reader<F>,
    layout: Layout,
    /// The line of a refused word, if that has a byte which is not valid in the encoding.
    invalid_line: Option<u64>,
}

impl<F: Format<Event: Event>> Input<F> {
    /// A byte order mark wins over `encoding`.
    pub fn new(reader: Reader<F>, encoding: &'static Encoding) -> Self {
        Self {
            decoder: encoding.new_decoder(),
            decoded: String::new(),
            titles: Titles::default(),
            cleaner: Cleaner::default(),
            reader,
            layout: Layout::default(),
            invalid_line: None,
        }
    }

    /// Hands every event in the next bytes to `handle`. No bytes mean the end of the input. Do not
    /// call it again after that, or after a refusal.
    pub fn feed<E: Display>(
        &mut self,
        bytes: &[u8],
        handle: impl FnMut(F::Event) -> Result<(), E>,
    ) -> Result<(), Refusal> {
        let result = self.read(bytes, handle);
        result.map_err(
            |refusal| match self.invalid_line.or(self.titles.invalid_line) {
                Some(line) => refusal.after_invalid_bytes(line, self.decoder.encoding()),
                None => refusal,
            },
        )
    }

    fn read<E: Display>(
        &mut self,
        bytes: &[u8],
        mut handle: impl FnMut(F::Event) -> Result<(), E>,
    ) -> Result<(), Refusal> {
        let (reader, layout, ended) = (&mut self.reader, &mut self.layout, bytes.is_empty());
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        self.decoded.clear();
        self.decoded.reserve(room.unwrap_or_default());
        _ = self
            .decoder
            .decode_to_string(bytes, &mut self.decoded, ended);
        let text = self.titles.skip(&self.decoded, ended, reader)?;
        let (mut clean, fault) = self.cleaner.clean(text, ended);
        layout.see_ahead(clean, reader);
        loop {
            let skimmed = reader.skim(&mut clean, &mut handle);
            skimmed.map_err(|error| Refusal::unsolved(reader, error))?;
            let event = match reader.read(&mut clean) {
                Ok(None) if ended && fault.is_none() => reader.finish(),
                event => event,
            };
            if event.is_err() && has_invalid_bytes(reader.found()) {
                self.invalid_line = Some(reader.place().line);
            }
            let Some(event) = event.map_err(|error| Refusal::misread(reader, error))? else {
                return fault.map_or(Ok(()), |fault| Err(Refusal::found(reader, fault)));
            };
            if event.ends_case() {
                layout.end_case::<F::Event>(&reader.place())?;
                layout.see_ahead(clean, reader);
            }
            handle(event).map_err(|error| Refusal::unsolved(reader, error))?;
        }
    }
}

/// The reader may have cut a long word in the middle of a character, which is not the file's fault.
fn has_invalid_bytes(word: &[u8]) -> bool {
    word.utf8_chunks()
        .any(|chunk| chunk.valid().contains(INVALID))
}
