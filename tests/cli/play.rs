//! `plywise play`.

use crate::{assert_has, output};

fn last_line(text: &str) -> &str {
    text.lines().last().unwrap()
}

#[test]
fn both_default_games_are_won_by_best_play() {
    for (game, entries) in [("pool", "2\n8\n14\n20\n"), ("balls", "2\n3\n3\n3\n")] {
        let text = output(&format!("play {game}"), entries);
        assert_has(&text, &["you gave nothing away"]);
        assert_eq!(last_line(&text), "You win!");
    }
}

#[test]
fn the_review_lists_every_slip_also_after_quitting() {
    let text = output("play balls", "2\n1\n1\n1\n1\n1\n1\n1\n");
    assert_has(
        &text,
        &["Move 2: your take of 1 loses; a take of 3 was better, and wins"],
    );
    assert_eq!(last_line(&text), "You lose.");
    let game = "play pool --min-step 1 --max-step 4 --numbers 1..30";
    let text = output(game, "1\n6\nq\n");
    assert_has(&text, &["Move 1: your pick of 1", "Move 2: your pick of 6"]);
    assert_eq!(last_line(&text), "Goodbye.");
}

#[test]
fn a_hint_has_one_number_that_counts_the_points_so_far() {
    assert_has(
        &output("play pool", "2\nh\n"),
        &["The best pick is 8: it wins by 12, counting the points already scored.\n"],
    );
}

#[test]
fn help_and_the_short_entries_work_and_an_empty_line_asks_again() {
    let text = output("play balls", "help\n?\n\n2\nu\nexit\n3\n");
    assert_eq!(text.matches("take back your last move").count(), 2);
    assert!(text.contains("take of 2 is undone") && !text.contains("not legal"));
    assert_eq!(last_line(&text), "Goodbye.");
    assert_has(
        &output("play pool --numbers 99", ""),
        &["There is no legal pick"],
    );
}

#[test]
fn the_engine_is_the_librarys_opponent_at_a_skill_or_a_level() {
    let opening = |options: &str| {
        output(
            &format!("play balls --takes 1,2,9 --pile 9 --engine-first {options}"),
            "",
        )
    };
    assert_has(&opening(""), &["engine takes 9"]);
    let solution = plywise::balls::bake!(&[1, 2, 9], plywise::balls::Rule::Odd);
    for (option, skill) in [
        ("--level easy", 50),
        ("--level medium", 80),
        ("--level hard", 100),
        ("--skill 0", 0),
        ("--skill 65", 65),
    ] {
        for seed in 0..20 {
            let roll = fastrand::Rng::with_seed(seed).u32(..);
            let take = solution
                .choose(plywise::balls::Position::start(9), skill, roll)
                .unwrap()
                .unwrap();
            assert_has(
                &opening(&format!("{option} --seed {seed}")),
                &[&format!("engine takes {take}")],
            );
        }
    }
}

#[test]
fn an_undone_slip_is_forgotten() {
    let text = output("play pool", "undo\n4\nUndo\nhint\n2\n8\n14\n20\n");
    assert_has(
        &text,
        &[
            "nothing to undo",
            "pick of 4 is undone",
            "best pick is 2: it wins by 12",
            "gave nothing away",
        ],
    );
}

#[test]
fn an_illegal_entry_changes_nothing_and_shows_the_legal_moves() {
    let entries = [
        b"3\n-1\n\n99999999999\nwhat\n\xFF\n",
        "2".repeat(9000).as_bytes(),
        b"\n2\n8\n14\n20",
    ]
    .concat();
    let text = output("play pool", entries);
    assert_eq!(text.matches("not legal. Enter one of 1, 2, 4,").count(), 6);
    assert_eq!(last_line(&text), "You win!");
}

#[test]
fn quit_and_the_end_of_input_both_quit() {
    for entries in ["2\nquit\n3\n3\n3\n", "2\n"] {
        assert_eq!(last_line(&output("play balls", entries)), "Goodbye.");
    }
}

#[test]
fn the_engine_can_open_and_a_game_can_be_over_at_once() {
    assert_eq!(
        last_line(&output("play balls --pile 3 --engine-first", "")),
        "You lose."
    );
    assert_eq!(
        last_line(&output("play balls --pile 0 --held 1,0", "")),
        "You win!"
    );
    assert_eq!(
        last_line(&output("play balls --pile 0 --held 1,0 --engine-first", "")),
        "You lose."
    );
    assert_eq!(last_line(&output("play pool --numbers 99", "")), "Draw.");
}

#[test]
fn default_numbers_follow_the_steps() {
    assert_has(
        &output("play pool --min-step 10 --last 5", ""),
        &["Your pick (15, 25, 45)"],
    );
}

#[test]
fn the_end_says_why_and_whether_the_start_was_lost() {
    let lost = output("play balls --pile 5", "１\n1\n1\n");
    assert_has(
        &lost,
        &[
            "This start was lost for you",
            "you hold 2, even; I hold 3, odd",
        ],
    );
    let won = output("play balls --pile 3 --rule last", "3\n");
    assert_has(&won, &["The player who cannot take loses", "I cannot take"]);
    assert!(!won.contains("start was lost"));
    let second = output("play balls --pile 3 --rule last --engine-first", "");
    assert_has(&second, &["This start was lost for you", "you cannot take"]);
}
