//! Filling in a header's template, and what the two games' tables share.

use minijinja::{Environment, UndefinedBehavior, Value, context, syntax::SyntaxConfig};

use crate::{failure::Failure, output::wrapped};

const LARGEST_TABLE: usize = 1 << 20;
const LINE_WIDTH: usize = 100;
const INDENT: &str = "    ";

/// In a template, `@name@` is a field, and a line that starts with `%%` is a statement of Jinja.
const TEMPLATES: [(&str, &str); 5] = [
    ("frame.h", include_str!("c/frame.h")),
    ("chips.h", include_str!("c/chips.h")),
    ("remainder.h", include_str!("c/remainder.h")),
    ("balls.h", include_str!("c/balls.h")),
    ("pool.h", include_str!("c/pool.h")),
];

/// One game's part of a header.
pub struct Header {
    pub template: &'static str,
    pub rules: String,
    /// The command that makes it, without `--name`.
    pub command: String,
    pub fields: Value,
}

impl Header {
    pub fn render(self, name: &str) -> Result<String, Failure> {
        let comment = |line: &str| wrapped(" * ", LINE_WIDTH, line.split(' '));
        let rules: Vec<String> = self.rules.lines().map(comment).collect();
        let fields = context! {
            name,
            NAME => name.to_uppercase(),
            rules => rules.join("\n"),
            command => format!("{} --name {name}", self.command),
            ..self.fields
        };
        let text = templates().and_then(|all| all.get_template(self.template)?.render(fields));
        text.map_err(|error| Failure::Input(format!("cannot make the header: {error}")))
    }
}

fn templates() -> Result<Environment<'static>, minijinja::Error> {
    let mut templates = Environment::empty();
    let mut syntax = SyntaxConfig::builder();
    syntax
        .variable_delimiters("@", "@")
        .line_statement_prefix("%%");
    templates.set_syntax(syntax.build()?);
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_keep_trailing_newline(true);
    templates.add_filter("unsigned", |number: u32| match number {
        0..=0xFFFF => format!("{number}u"),
        _ => format!("UINT32_C({number})"),
    });
    for (name, text) in TEMPLATES {
        templates.add_template(name, text)?;
    }
    Ok(templates)
}

/// A C integer type.
#[derive(Clone, Copy)]
pub struct Integer {
    pub bytes: usize,
    is_signed: bool,
}

impl Integer {
    /// The narrowest unsigned one that holds `largest`.
    pub fn unsigned(largest: u32) -> Self {
        let bytes = match largest {
            0..=0xFF => 1,
            0x100..=0xFFFF => 2,
            _ => 4,
        };
        Self {
            bytes,
            is_signed: false,
        }
    }

    /// The narrowest signed one that holds every number up to this size.
    pub fn signed(size: u32) -> Self {
        Self {
            is_signed: true,
            ..Self::unsigned(2 * size)
        }
    }

    pub fn fields(self) -> Value {
        let bits = 8 * self.bytes;
        let sign = if self.is_signed { "" } else { "u" };
        context! {
            name => format!("{sign}int{bits}_t"),
            // These are the widths in the names of AVR's functions, such as `pgm_read_word`.
            width => ["byte", "word", "dword"][self.bytes / 2],
            most => u32::MAX >> (32 - bits + usize::from(self.is_signed)),
        }
    }
}

/// Refuses a table of values that is too large.
pub fn check_size(bytes: usize, advice: &str) -> Result<(), Failure> {
    if bytes > LARGEST_TABLE {
        let message = format!("the table would take {bytes} bytes, which is over 1 MiB; {advice}");
        return Err(Failure::Input(message));
    }
    Ok(())
}

/// The lines of a C array of bytes.
pub fn bytes(bytes: impl Iterator<Item = u8>) -> String {
    // A table can have millions, so each is formatted once.
    let texts: Vec<String> = (0..=u8::MAX).map(|byte| format!("{byte:#04x},")).collect();
    wrapped(
        INDENT,
        LINE_WIDTH,
        bytes.map(|byte| &texts[usize::from(byte)]),
    )
}

/// Lays out numbers as C. cc65 warns about one that is past a 16-bit `int` and has no suffix.
pub fn numbers<T: Copy + Into<i64>>(numbers: &[T]) -> String {
    let items = numbers.iter().map(|&number| match number.into() {
        short @ -32_767..=32_767 => format!("{short},"),
        long => format!("{long}L,"),
    });
    wrapped(INDENT, LINE_WIDTH, items)
}
