//! Saved games. The files in `tests/stored` never change: every release must read them.

use plywise::{
    Outcome::{self, *},
    Player,
    balls::{self, Rule},
    pool,
};

type Saved = (
    balls::Position,
    pool::Position,
    pool::Steps,
    [Rule; 4],
    [Outcome; 3],
);

fn saved() -> Saved {
    (
        balls::Position::new(u64::MAX - 303, [3, 300], Player::Second).unwrap(),
        pool::Position::new(70, [-5, 4_000_000_000], Player::First).unwrap(),
        pool::Steps::new(2, 100).unwrap(),
        [Rule::Odd, Rule::Even, Rule::Last, Rule::Misere],
        [Loss, Draw, Win],
    )
}

#[test]
fn the_first_form_is_read_and_written_as_json_and_as_postcard() {
    let json = include_str!("../stored/1.json");
    assert_eq!(serde_json::from_str::<Saved>(json).unwrap(), saved());
    assert_eq!(
        serde_json::to_string(&saved()).unwrap(),
        json.replace([' ', '\n'], "")
    );
    let bytes = include_bytes!("../stored/1.postcard");
    assert_eq!(postcard::from_bytes::<Saved>(bytes), Ok(saved()));
    assert_eq!(postcard::to_slice(&saved(), &mut [0; 64]).unwrap(), bytes);
}

#[test]
fn reading_refuses_what_new_refuses() {
    let json = include_str!("../stored/1.json");
    for (good, bad, cause) in [
        ("300", "301", "sum past"),
        (": 70", ": -1", "negative"),
        ("100", "1", "min <= max"),
        ("odd", "nim", "nim"),
    ] {
        let error = serde_json::from_str::<Saved>(&json.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_rule_is_read_as_it_is_written() {
    let (.., rules, _) = saved();
    assert_eq!(
        rules.map(|rule| format!("{rule:>4}")),
        [" odd", "even", "last", "misere"]
    );
    assert_eq!(rules.map(|rule| rule.to_string().parse()), rules.map(Ok));
    assert_eq!("nim".parse::<Rule>(), Err(balls::Error::InvalidRule));
}
