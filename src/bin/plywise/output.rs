//! Standard output: colour, tables, JSON and progress.

use std::{
    array,
    io::{self, BufWriter, Write},
    iter,
    path::Path,
};

use anstream::{
    AutoStream, ColorChoice,
    stream::{AsLockedWrite, RawStream},
};
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use plywise::Outcome;
use serde_json::Value;

use crate::input::escape;

/// Standard output as it is, for text that has no colour and comes in blocks.
pub fn plain_stdout() -> io::Result<impl RawStream + AsLockedWrite> {
    let stream = io::stdout();
    // `Stdout` reports success on a descriptor that is not open for writing; a `File` does not.
    #[cfg(unix)]
    let stream = std::fs::File::from(std::os::fd::AsFd::as_fd(&stream).try_clone_to_owned()?);
    Ok(stream)
}

/// A buffered standard output that drops colour unless it is a terminal, or the environment asks.
pub fn stdout() -> io::Result<impl Write> {
    let stream = plain_stdout()?;
    let stream: Box<dyn Write> = match AutoStream::choice(&stream) {
        // Dropping colour cuts the text into pieces, so those are gathered again.
        ColorChoice::Never => Box::new(AutoStream::never(
            Box::new(BufWriter::new(stream)) as Box<dyn Write>
        )),
        _ => Box::new(AutoStream::auto(stream)),
    };
    Ok(BufWriter::new(stream))
}

pub fn colour(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Win => AnsiColor::Green,
        Outcome::Draw => AnsiColor::Yellow,
        Outcome::Loss => AnsiColor::Red,
    }
    .on_default()
}

/// Writes one object, with its fields in this order.
pub fn json(out: &mut impl Write, fields: &[(&str, Value)]) -> io::Result<()> {
    let fields = fields
        .iter()
        .map(|(name, value)| format!("\"{name}\":{value}"));
    writeln!(out, "{{{}}}", fields.collect::<Vec<_>>().join(","))
}

/// The terminal's width, or no limit if standard output is not one.
pub fn width() -> usize {
    let size = console::Term::stdout().size_checked();
    size.map_or(usize::MAX, |(_, columns)| columns.into())
}

/// A bar from 0 to 100 on standard error, if that is a terminal. It goes away when it is dropped.
pub fn progress_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
    let bar =
        ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_message(label)
        .with_finish(ProgressFinish::AndClear)
}

/// Writes right-aligned columns under a heading. Each row has its own style. Columns that do not
/// fit the terminal follow in a table of their own, which repeats the first.
pub fn table<const COLUMNS: usize, R: Iterator<Item = (Style, [String; COLUMNS])>>(
    out: &mut impl Write,
    heading: [&str; COLUMNS],
    rows: impl Fn() -> R,
) -> io::Result<()> {
    let widest = rows().map(|(_, cells)| cells);
    table_as_wide_as(out, heading, widest, rows)
}

/// A [`table`] that is measured on other rows, so that its own are written as they come.
pub fn table_as_wide_as<const COLUMNS: usize, R: Iterator<Item = (Style, [String; COLUMNS])>>(
    out: &mut impl Write,
    heading: [&str; COLUMNS],
    widest: impl IntoIterator<Item = [String; COLUMNS]>,
    rows: impl Fn() -> R,
) -> io::Result<()> {
    let rows = || iter::once((Style::new().bold(), heading.map(str::to_owned))).chain(rows());
    let mut widths = heading.map(|title| title.len() + 2);
    for cells in widest {
        widths = array::from_fn(|column| widths[column].max(cells[column].len() + 2));
    }
    let (room, mut next) = (width(), 1);
    while next < COLUMNS {
        let fits = |&end: &usize| widths[0] + widths[next..end].iter().sum::<usize>() <= room;
        let end = (next + 1..=COLUMNS).rfind(fits).unwrap_or(next + 1);
        if next > 1 {
            writeln!(out)?;
        }
        for (style, cells) in rows() {
            let padded = |column: usize| format!("{:>1$}", cells[column], widths[column]);
            let line: String = iter::once(0).chain(next..end).map(padded).collect();
            writeln!(out, "{style}{}{style:#}", line.trim_end())?;
        }
        next = end;
    }
    Ok(())
}

/// Joins items with commas, and cuts a long list short.
pub fn list(mut items: impl Iterator<Item = impl ToString>) -> String {
    const SHOWN: usize = 24;
    let shown: Vec<String> = items
        .by_ref()
        .take(SHOWN)
        .map(|item| item.to_string())
        .collect();
    match items.count() {
        0 if shown.is_empty() => "none".to_owned(),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Writes sentences for a person, broken between words where the terminal is too narrow.
pub fn prose(out: &mut impl Write, text: &str) -> io::Result<()> {
    let mut lines = text
        .split('\n')
        .map(|line| wrapped("", width(), line.split(' ')));
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

/// Lines of words, each after `indent` and at most `width` long unless one word is longer.
pub fn wrapped(indent: &str, width: usize, words: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    let mut line_start = None;
    for word in words {
        let word = word.as_ref();
        match line_start {
            Some(start) if text.len() - start + word.len() < width => text.push(' '),
            _ => {
                text.extend(line_start.map(|_| '\n'));
                line_start = Some(text.len());
                text.push_str(indent);
            }
        }
        text.push_str(word);
    }
    text
}

/// A path, as text that is safe to show.
pub fn path_text(path: &Path) -> String {
    escape(path.as_os_str().as_encoded_bytes())
}
