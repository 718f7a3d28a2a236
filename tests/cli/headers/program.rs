//! A C program that includes headers, and compares their calls with expected results.

use std::{fmt::Display, fmt::Write, fs, process::Command};

use tempfile::TempDir;

use crate::output;

const FLAGS: &str = "-std=c99 -Wall -Wextra -pedantic -Wconversion -Wshadow -Wundef -Werror \
    -fsanitize=address,undefined -fno-sanitize-recover=all main.c other.c -o program";

const START: &str = r#"#include <stdio.h>
static void same(const char *call, long long found, long long expected) {
    if (found != expected) printf("%s is %lld, not %lld\n", call, found, expected);
}
#define SAME(call, expected) same(#call, call, expected)
"#;

pub struct Program {
    folder: TempDir,
    includes: String,
    /// A function for each header.
    checks: Vec<String>,
}

impl Program {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            includes: String::new(),
            checks: Vec::new(),
        }
    }

    /// Gives the header's name. The checks that follow have its `game`.
    pub fn export(&mut self, arguments: &str) -> String {
        let name = format!("toy{}", self.checks.len());
        self.export_as(&name, arguments);
        name
    }

    pub fn export_as(&mut self, name: &str, arguments: &str) {
        let header = output(&format!("export {arguments} --name {name}"), "");
        let (_, made_by) = header.split_once("Made by: plywise ").unwrap();
        let made_by = made_by.lines().next().unwrap().replace(" ''", "=");
        assert!(output(&made_by, "") == header, "{made_by}");

        let file = format!("{}.h", self.checks.len());
        fs::write(self.folder.path().join(&file), header).unwrap();
        _ = writeln!(self.includes, "#include \"{file}\"\n#include \"{file}\"");
        self.checks.push(format!("static {name}_game game;\n"));
    }

    pub fn statement(&mut self, code: impl Display) {
        _ = writeln!(self.checks.last_mut().unwrap(), "{code};");
    }

    pub fn expect(&mut self, call: impl Display, expected: impl Into<i64>) {
        self.statement(format!("SAME({call}, {})", expected.into()));
    }

    /// A move or an index that would be right in a narrower type is judged as what it is.
    pub fn expect_no_cutting_down(&mut self, name: &str, legal: i64) {
        self.expect(format!("{name}_play(&game, {legal}u + 0x80000000u)"), false);
        self.expect(format!("{name}_move(&game, 65536)"), 0);
    }

    /// The calls that differ, or else the compiler's or a sanitizer's complaint.
    pub fn run(&self) -> Result<String, String> {
        let (mut main, mut calls) = (format!("{START}{}", self.includes), String::new());
        for (index, checks) in self.checks.iter().enumerate() {
            _ = writeln!(main, "static void check{index}(void) {{\n{checks}}}");
            _ = writeln!(calls, "check{index}();");
        }
        _ = writeln!(main, "int main(void) {{\n{calls}return 0;\n}}");
        let folder = self.folder.path();
        fs::write(folder.join("main.c"), main).unwrap();
        // A second file with the same headers must link too.
        fs::write(folder.join("other.c"), &self.includes).unwrap();

        let run = |command: &mut Command| {
            let done = command.current_dir(folder).output().unwrap();
            let [out, errors] =
                [done.stdout, done.stderr].map(|text| String::from_utf8(text).unwrap());
            if done.status.success() {
                Ok(out)
            } else {
                Err(errors)
            }
        };
        run(Command::new("cc").args(FLAGS.split_whitespace()))?;
        run(&mut Command::new(folder.join("program")))
    }
}

/// The bytes of the narrowest unsigned type that holds a number.
pub fn narrowest(largest: u32) -> u8 {
    [1, 2, 4]
        .into_iter()
        .find(|bytes| u64::from(largest) >> (8 * bytes) == 0)
        .unwrap()
}
