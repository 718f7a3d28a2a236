//! Simple parsers that see the whole text at once, to compare the streaming ones with.

pub mod lenient;
pub mod strict;

/// Lines end in LF, CRLF or CR.
fn lines(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n");
    text.split(['\r', '\n']).map(str::to_owned).collect()
}
