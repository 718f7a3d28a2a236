//! `plywise analyze`.

use serde_json::{Value, json};

use crate::{assert_has, output, run};

const POOL: &str = "analyze pool --min-step 1 --max-step 2 --numbers -2,1,3,5,-3,6";

fn analysis(arguments: &str) -> Value {
    serde_json::from_str(&output(&format!("{arguments} --json"), "")).unwrap()
}

#[test]
fn json_has_its_fields_in_a_fixed_order() {
    assert_eq!(
        output(&format!("{POOL} --json"), ""),
        "{\"value\":-3,\"best\":1,\"moves\":[{\"move\":1,\"value\":-3}],\"line\":[1,3,5,6],\"line_complete\":true}\n"
    );
    let moves = json!([{"move": 1, "value": "loss"}, {"move": 2, "value": "loss"}, {"move": 3, "value": "win"}]);
    assert_eq!(
        analysis("analyze balls --takes 3,1,2,1 --pile 3"),
        json!({"value": "win", "best": 3, "moves": moves, "line": [3], "line_complete": true})
    );
}

#[test]
fn an_ended_game_has_no_best_move_and_is_judged_for_the_mover() {
    let ended = |value: Value| json!({"value": value, "best": null, "moves": [], "line": [], "line_complete": true});
    assert_eq!(
        analysis(&format!("{POOL} --last 2147483647")),
        ended(0.into())
    );
    assert_eq!(
        analysis("analyze pool --min-step 1 --max-step 1 --numbers="),
        ended(0.into())
    );
    for (rule, value) in [
        ("odd", "win"),
        ("even", "loss"),
        ("last", "loss"),
        ("misere", "win"),
    ] {
        assert_eq!(
            analysis(&format!(
                "analyze balls --takes 2 --pile 1 --held 3,8 --rule {rule}"
            )),
            ended(value.into())
        );
    }
    assert_has(
        &output("analyze balls --takes 2 --pile 1", ""),
        &["has ended", "draws"],
    );
}

#[test]
fn a_line_stops_after_a_thousand_moves() {
    for (pile, complete) in [(1000, true), (1001, false), (u64::MAX, false)] {
        let arguments = format!("analyze balls --takes 1 --pile {pile}");
        let analysis = analysis(&arguments);
        assert_eq!(analysis["line"].as_array().unwrap().len(), 1000);
        assert_eq!(analysis["line_complete"], complete);
    }
}

#[test]
fn a_person_is_shown_ten_turns_and_the_verdict_stays_in_sight() {
    let shown = |takes, pile| output(&format!("analyze balls --takes {takes} --pile {pile}"), "");
    assert!(!shown("1", 10).contains("goes on") && shown("1", 11).contains("goes on"));
    assert_eq!(
        shown("1", 11).lines().count(),
        shown("1", 1000).lines().count()
    );
    assert!(
        shown("1..99", 99)
            .ends_with("So the player to move wins (value: win), with a take of 99.\n")
    );
}

#[test]
fn a_person_gets_the_verdict_the_best_move_and_running_scores_without_colour() {
    let text = output(POOL, "");
    assert_has(
        &text,
        &[
            "the player to move loses by 3",
            "     1     -3  <- best\n",
            "     4  opponent     6      6         9\n",
        ],
    );
    assert!(!text.contains('\x1B'));
}

#[test]
fn a_spent_budget_is_an_error_but_a_pile_within_it_is_answered() {
    const GAME: &str = "--takes 26,208,781,963,989 --rule last";
    for arguments in [
        format!("analyze balls {GAME} --pile 16777217"),
        format!("pattern {GAME}"),
    ] {
        let run = run(&arguments, "");
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert_has(&run.err, &["budget"]);
    }
    assert!(analysis(&format!("analyze balls {GAME} --pile 16777216"))["best"].is_u64());
}
