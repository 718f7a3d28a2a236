//! Help, and bad flags.

use crate::{assert_has, output, run};

#[test]
fn a_bad_flag_or_value_exits_with_2_and_names_it() {
    let many: Vec<String> = (1..=9999).map(|take| take.to_string()).collect();
    for (arguments, cause) in [
        ("solve chess", "chess"),
        ("solve pool --encoding klingon", "WHATWG"),
        ("analyze pool --min-step 1 --max-step 2", "--numbers"),
        ("analyze balls --takes 1", "--pile"),
        ("pattern", "--takes"),
        ("play pool --min-step 0", "--min-step"),
        (
            "play pool --min-step 3 --max-step 2",
            "--min-step 3 is above --max-step 2",
        ),
        ("play pool --numbers 1,,2", "--numbers"),
        ("play pool --numbers 2147483648", "2147483647"),
        ("play pool --last -1", "--last"),
        ("play balls --takes 0", "1 to 65535"),
        ("play balls --takes 1..65536", "1 to 65535"),
        ("play balls --takes 1..1001", "1000 distinct"),
        ("play balls --takes 9-4", "rising range"),
        ("play pool --numbers 0..2147483647", "at most 1000000"),
        (
            &format!("play pool --numbers {},x,1", many.join(",")),
            "\"x\"",
        ),
        ("play pool --case 1", "--from"),
        ("play pool --from a --min-step 1", "--min-step"),
        ("play pool --skill 1 --level easy", "--level"),
        ("table balls --takes 1 --pile 1000001", "--pile"),
        ("export balls --takes 1 --name 1st", "C identifier"),
        ("export balls --takes 1 --name a*/b", "C identifier"),
        ("generate pool --cases 21", "at most 20"),
        ("generate pool --cases 0", "from 1 to 2^64 - 1"),
        ("check pool --rounds 0 -- true", "from 1 to 2^64 - 1"),
        (
            "check pool --memory 99999999999 -- true",
            "from 1 to 4294967295",
        ),
        ("check pool --timeout 0 -- true", "--timeout"),
        (
            "check pool --timeout 1e30 -- true",
            "seconds, from 0.000000001 to 10^19",
        ),
        (
            "export balls --takes 1 --max-pile -1",
            "from 0 to 4294967295",
        ),
        ("check pool", "COMMAND"),
        ("play balls --pile -1", "--pile"),
        ("play balls --held 1", "two counts"),
        (
            "play balls --pile 1 --held 18446744073709551615,0",
            "sum past",
        ),
        ("play balls --rule normal", "misere"),
        ("play balls --skill 101", "--skill"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
        assert_has(&run.err, &[cause]);
        assert!(run.err.len() < 500, "{}", run.err);
    }
}

#[test]
fn every_command_has_examples_and_they_run() {
    for command in [
        "",
        "solve",
        "analyze",
        "analyze pool",
        "analyze balls",
        "pattern",
        "play",
        "play pool",
        "play balls",
        "table",
        "table pool",
        "table balls",
        "export",
        "export pool",
        "export balls",
        "generate",
        "check",
    ] {
        let help = output(&format!("{command} --help"), "");
        let examples: Vec<_> = help
            .lines()
            .filter_map(|line| line.strip_prefix("  plywise "))
            .collect();
        assert!(
            examples.iter().any(|example| example.starts_with(command)),
            "{help}"
        );
        for example in examples {
            output(
                &example
                    .replace("cases.txt", "tests/cases/pool-sample.in")
                    .replace("-- plywise", concat!("-- ", env!("CARGO_BIN_EXE_plywise"))),
                "",
            );
        }
    }
}
