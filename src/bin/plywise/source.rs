//! Reading judge text from a file or standard input, a block at a time.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufReader, ErrorKind, Read, Write},
    path::Path,
};

use encoding_rs::Encoding;
use plywise::judge::Format;

use crate::{
    contest::GameName,
    failure::Failure,
    input::{Event, Input},
    output,
    strict::Strict,
};

pub struct Source {
    pub name: String,
    bytes: Box<dyn Read>,
}

impl Source {
    /// A path of `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            let (name, bytes) = ("standard input".to_owned(), Box::new(io::stdin()));
            return Ok(Self { name, bytes });
        }
        let name = output::path_text(path);
        let bytes = Box::new(File::open(path).map_err(|error| failure(&name, &error))?);
        Ok(Self { name, bytes })
    }

    pub fn strict(self, game: GameName) -> Self {
        let bytes = Box::new(Strict::new(BufReader::new(self.bytes), game));
        Self { bytes, ..self }
    }

    /// Hands each event to `answer`. What that adds to its buffer goes to `out` before the next
    /// read or a refusal.
    pub fn stream<F: Format<Event: Event>, E: Display>(
        self,
        mut input: Input<F>,
        out: &mut impl Write,
        mut answer: impl FnMut(F::Event, &mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), Failure> {
        let Self { name, mut bytes } = self;
        let (mut buffer, mut answers) = ([0; 1 << 16], Vec::new());
        loop {
            let block = match bytes.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => &buffer[..count.map_err(|error| failure(&name, &error))?],
            };
            answers.clear();
            let fed = input.feed(block, |event| answer(event, &mut answers));
            out.write_all(&answers)?;
            out.flush()?;
            fed.map_err(|refusal| Failure::Input(format!("{name}: {}", refusal.0)))?;
            if block.is_empty() {
                return Ok(());
            }
        }
    }
}

/// The value of `--encoding`.
pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    match Encoding::for_label(label.as_bytes()) {
        None => Err("expected a label of the WHATWG Encoding Standard"),
        Some(encoding) if encoding == encoding_rs::REPLACEMENT => Err(
            "the WHATWG Encoding Standard has no decoder for this label; save the file as UTF-8",
        ),
        Some(encoding) => Ok(encoding),
    }
}

fn failure(name: &str, error: &io::Error) -> Failure {
    Failure::Input(match error.kind() {
        ErrorKind::InvalidData => format!("{name}: {error}"),
        _ => format!("{name}: cannot read: {error}"),
    })
}
