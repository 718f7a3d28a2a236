//! `plywise generate`.

use std::collections::BTreeSet;

use crate::output;

#[test]
fn generated_text_is_strict_repeatable_and_reaches_every_limit() {
    let mut seen = BTreeSet::new();
    for (game, size, cases) in [
        ("pool", "small", 20),
        ("pool", "full", 20),
        ("balls", "small", 500),
        ("balls", "full", 500),
    ] {
        let generate = |seed| {
            output(
                &format!("generate {game} --size {size} --cases {cases} --seed {seed}"),
                "",
            )
        };
        assert!(generate(1) == generate(1) && generate(1) != generate(2));
        for text in (1..=4).map(generate) {
            let answers = output(&format!("solve {game} --strict"), &text);
            assert_eq!(answers.lines().count(), cases);
            if game == "balls" {
                assert!(answers.matches('0').count() < 5 * cases / 2, "mostly draws");
            }
            seen.extend(
                text.lines()
                    .filter(|line| line.len() < 13)
                    .map(str::to_owned),
            );
            seen.extend(text.split_whitespace().map(|word| format!("{game} {word}")));
        }
    }
    for limit in [
        "10000 1 2",
        "10000 1 100",
        "10000 99 100",
        "pool -9999",
        "pool 0",
        "pool 9999",
        "99 1 1",
        "balls 999",
    ] {
        assert!(seen.contains(limit), "{limit}");
    }
}

/// On 32-bit machines too.
#[test]
fn a_seed_gives_one_text() {
    assert_eq!(
        output("generate pool --seed 5", ""),
        "1\n6 5 6\n5 28 11 17 34 22\n"
    );
    assert_eq!(
        output("generate balls --seed 5", ""),
        "7 1 7\n23 28 1 15 16\n"
    );
}
