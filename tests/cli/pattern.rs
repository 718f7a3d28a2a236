//! `plywise pattern`.

use crate::{assert_has, command, finish, output};

#[test]
fn json_has_the_shortest_prefix_and_cycle() {
    assert_eq!(
        output("pattern --takes 1,4,10 --rule last --json", ""),
        "{\"preperiod\":11,\"period\":11,\"prefix\":\"-+-++-+-+++\",\"cycle\":\"++-++-+-++-\"}\n"
    );
}

#[test]
fn the_picture_has_a_row_for_each_cycle() {
    let rows = "      11  ++-++-+-++ -\n      22  ++-++-+-++ -\n";
    assert_has(
        &output("pattern --takes 1,4,10 --rule last", ""),
        &["preperiod 11 and period 11", rows],
    );
}

#[test]
fn a_long_pattern_is_cut_short_for_a_person_and_whole_in_json() {
    let text = output("pattern --takes 1000 --rule last", "");
    assert_has(&text, &["period 2000", "and 1280 more"]);
    assert!(text.lines().count() < 25);
    let cycle = "-".repeat(1000) + &"+".repeat(1000);
    assert_has(
        &output("pattern --takes 1000 --rule last --json", ""),
        &[&cycle],
    );
}

#[test]
fn colour_can_be_forced_into_a_pipe_unless_it_is_forbidden() {
    let has_colour = |variables: &[&str]| {
        let mut pattern = command("pattern --takes 1");
        pattern.envs(variables.iter().map(|name| (name, "1")));
        finish(pattern.spawn().unwrap()).out.contains('\x1B')
    };
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&[]) && !has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
