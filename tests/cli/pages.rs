//! The commands in the README and the manual print what those say.

use crate::output;

#[test]
fn every_console_example_is_true() {
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/command-line.md"),
        include_str!("../../docs/games.md"),
    ] {
        let blocks = page
            .split("```console\n$ ")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ")).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (command, printed) = example.split_once('\n').unwrap();
            let arguments = command
                .strip_prefix("plywise ")
                .or(command.strip_prefix("cargo run --quiet -- "));
            assert_eq!(
                output(arguments.unwrap(), "").trim_end(),
                printed,
                "a page shows other output; to make it again, run: {command}"
            );
        }
    }
}
