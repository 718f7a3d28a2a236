//! Each public entry point against each error that it documents: the corpus must reach them all.
//! `cargo test --test corpus gaps -- --nocapture` prints the pairs.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use crate::{ROOT, TARGETS, corpus, on_a_large_stack};

type Pairs = BTreeSet<(String, String)>;

const SLOW: &str = "it takes 2^24 piles; `Solver::solve` gives the same error on smaller budgets";

/// The pairs that no input reaches, and why.
const EXPLAINED: [(&str, &str, &str); 3] = [
    ("balls::solve", "BudgetSpent", SLOW),
    ("balls_solve", "BUDGET_SPENT", SLOW),
    (
        "judge::Reader::finish",
        "TooLong",
        "`read` refuses a token's 33rd character at once",
    ),
];

#[test]
fn the_corpus_reaches_every_documented_error_and_no_other() {
    let reached = on_a_large_stack(|| {
        for (target, replay) in TARGETS {
            corpus(target).iter().for_each(|input| replay(input));
        }
        plywise_fuzz::reached::take()
    });
    let documented: Pairs = rust_errors().into_iter().chain(c_statuses()).collect();
    for pair @ (entry, error) in &documented {
        let state = if reached.contains(pair) {
            "reached"
        } else {
            explanation(pair).unwrap_or("NEVER REACHED")
        };
        println!("{entry:32} {error:18} {state}");
    }
    println!("{} pairs are documented", documented.len());
    assert_eq!(gaps(&documented, &reached), [""; 0]);

    let mut fewer = reached.clone();
    fewer.retain(|(entry, error)| {
        (entry.as_str(), error.as_str()) != ("pool::Fill::finish", "WindowFull")
    });
    fewer.insert(("pool_solve".to_owned(), "PENDING".to_owned()));
    let control = [
        "pool::Fill::finish never gave WindowFull",
        "pool_solve gave PENDING, undocumented",
    ];
    assert_eq!(gaps(&documented, &fewer), control);
}

fn explanation((entry, error): &(String, String)) -> Option<&'static str> {
    EXPLAINED
        .iter()
        .find(|row| (row.0, row.1) == (entry, error))
        .map(|row| row.2)
}

fn gaps(documented: &Pairs, reached: &Pairs) -> Vec<String> {
    let missed = documented
        .difference(reached)
        .filter(|pair| explanation(pair).is_none());
    let missed = missed.map(|(entry, error)| format!("{entry} never gave {error}"));
    let extra = reached
        .difference(documented)
        .filter(|(_, error)| !error.eq_ignore_ascii_case("ok"));
    missed
        .chain(extra.map(|(entry, error)| format!("{entry} gave {error}, undocumented")))
        .collect()
}

/// From the `# Errors` sections, which name errors, or say "those of" another function.
fn rust_errors() -> Pairs {
    let mut sections = BTreeMap::new();
    for module in ["pool", "balls", "judge"] {
        for file in fs::read_dir(format!("{ROOT}/src/{module}")).unwrap() {
            let source = fs::read_to_string(file.unwrap().path()).unwrap_or_default();
            for (at, _) in source.match_indices("/// # Errors") {
                let (section, rest) = source[at..].split_once("fn ").unwrap();
                let is_method = source[..at].ends_with(' ');
                let owner = if is_method {
                    format!("{module}::{}", implemented_type(&source[..at]))
                } else {
                    module.to_owned()
                };
                sections.insert(
                    format!("{owner}::{}", first_word(rest)),
                    (module, owner, section.to_owned()),
                );
            }
        }
    }
    let mut pairs = Pairs::new();
    for entry in sections.keys() {
        let mut next = Some(entry.clone());
        while let Some((module, owner, section)) = next.take().map(|entry| &sections[&entry]) {
            let errors = section.split("[`Error::").skip(1).map(first_word);
            pairs.extend(errors.map(|error| (entry.clone(), error.to_owned())));
            if let Some((_, rest)) = section.split_once("hose of [`") {
                let (other, _) = rest.split_once('`').unwrap();
                next = Some(format!(
                    "{}::{other}",
                    if other.contains("::") {
                        module
                    } else {
                        owner.as_str()
                    }
                ));
            }
        }
    }
    pairs
}

/// That of the last `impl` in some source.
fn implemented_type(source: &str) -> &str {
    let header = source
        .lines()
        .rfind(|line| line.starts_with("impl"))
        .unwrap();
    let header = header.trim_end_matches(" {");
    let after = header
        .split_once(" for ")
        .or(header.split_once("> "))
        .or(header.split_once(' '));
    first_word(after.unwrap().1)
}

fn first_word(text: &str) -> &str {
    text.split(|each: char| !each.is_alphanumeric() && each != '_')
        .next()
        .unwrap()
}

/// From the manual's table.
fn c_statuses() -> Pairs {
    let page = fs::read_to_string(format!("{ROOT}/docs/c-library.md")).unwrap();
    let (_, section) = page.split_once("## Statuses").unwrap();
    let rows = section.lines().take_while(|line| !line.starts_with("## "));
    let mut pairs = Pairs::new();
    for (functions, statuses) in rows.filter_map(|row| row.split_once("` | ")) {
        for function in functions.split('`').skip(1).step_by(2) {
            for status in statuses
                .split('`')
                .skip(1)
                .step_by(2)
                .chain(["BAD_POINTER"])
            {
                pairs.extend(
                    ["pool", "balls"].map(|game| (function.replace('*', game), status.to_owned())),
                );
            }
        }
    }
    pairs
}
