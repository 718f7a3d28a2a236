//! Standard output: colour, tables and JSON.

use std::{
    env,
    io::{self, BufWriter, IsTerminal, Write},
};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use plywise::Outcome;
use serde_json::Value;

/// A buffered standard output that drops colour unless it is a terminal without `NO_COLOR`.
pub fn stdout() -> io::Result<impl Write> {
    let stream = io::stdout();
    // `Stdout` reports success on a descriptor that is not open for writing; a `File` does not.
    #[cfg(unix)]
    let stream = std::fs::File::from(std::os::fd::AsFd::as_fd(&stream).try_clone_to_owned()?);

    let colour = stream.is_terminal() && env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
    let choice = if colour {
        ColorChoice::Auto
    } else {
        ColorChoice::Never
    };
    Ok(BufWriter::new(AutoStream::new(stream, choice)))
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

/// Writes right-aligned columns under a heading. Each row has its own style.
pub fn table<const COLUMNS: usize>(
    out: &mut impl Write,
    heading: [&str; COLUMNS],
    mut rows: Vec<(Style, [String; COLUMNS])>,
) -> io::Result<()> {
    rows.insert(0, (Style::new().bold(), heading.map(str::to_owned)));
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        let lengths = rows.iter().map(|(_, cells)| cells[column].len());
        lengths.max().unwrap_or(0)
    });
    for (style, cells) in rows {
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("  {cell:>width$}"));
        writeln!(
            out,
            "{style}{}{style:#}",
            padded.collect::<String>().trim_end()
        )?;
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
