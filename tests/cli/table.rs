//! `plywise table`, and the ways to name a large game.

use plywise_reference::{pool::Case, textbook};

use crate::{assert_has, output, run};

#[test]
fn a_pools_rows_match_the_textbook() {
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..40 {
        let (min_step, width) = (random.i32(1..5), random.i32(0..9));
        let numbers: Vec<i32> = (0..random.u8(..30)).map(|_| random.i32(-3..50)).collect();
        let mut case = Case {
            min_step,
            max_step: min_step + width,
            numbers,
            last: 0,
        };
        let arguments = case
            .to_string()
            .replace("plywise analyze", "table")
            .replace("--last 0", "--csv");
        let mut expected = "last,value,best\n".to_owned();
        for last in (0..50)
            .filter(|last| *last == 0 || case.numbers.contains(last))
            .collect::<Vec<_>>()
        {
            case.last = last;
            let analysis = textbook::pool(&case);
            let best = analysis
                .best
                .map(|best| best.to_string())
                .unwrap_or_default();
            expected += &format!("{last},{},{best}\n", analysis.value);
        }
        assert_eq!(output(&arguments, ""), expected, "{case}");
    }
}

#[test]
fn a_ball_game_has_four_rows_for_each_pile() {
    assert_eq!(
        output("table balls --takes 1 --pile 1 --csv", ""),
        "pile,mine,theirs,value,best\n0,0,0,draw,\n0,0,1,loss,\n0,1,0,win,\n0,1,1,draw,\n\
         1,0,0,win,1\n1,0,1,draw,1\n1,1,0,draw,1\n1,1,1,loss,1\n"
    );
    assert_has(
        &output("table balls --takes 1 --pile 1", ""),
        &["     1      win 1    draw 1    draw 1   loss 1\n"],
    );
}

#[test]
fn a_pool_can_come_from_a_case_of_judge_text() {
    let from = "table pool --csv --from tests/cases/pool-gap.in";
    assert_eq!(output(from, ""), "last,value,best\n0,1,1\n1,0,\n9,0,\n");
    assert_has(&output(&format!("{from} --case 2"), ""), &["0,-3,3\n"]);
    let missing = run(&format!("{from} --case 3"), "");
    assert_eq!(missing.status, 1);
    assert_has(&missing.err, &["pool-gap.in", "no case 3; it holds 2"]);
    assert_has(
        &output("analyze pool --from - --json", "1\n2 1 2\n2 1"),
        &["\"value\":2"],
    );
}

#[test]
fn a_range_stands_for_its_numbers() {
    let pool = |numbers| {
        output(
            &format!("table pool --min-step 1 --max-step 3 --numbers {numbers}"),
            "",
        )
    };
    assert_eq!(pool("-3..-2,-1..2,5..5"), pool("1,2,5"));
    let balls = |takes| output(&format!("pattern --takes {takes}"), "");
    assert_eq!(balls("4-6,1..2"), balls("1,2,4,5,6"));
}

/// Kattis `bachetsgame`, TopCoder problem 16828, and OEIS A030193.
#[test]
fn published_games_with_many_takes_have_their_results() {
    let value = |takes, pile| {
        output(
            &format!("analyze balls --takes {takes} --pile {pile} --rule last --json"),
            "",
        )
    };
    assert_has(
        &value("1,23,38,11,7,5,4,8,3,13", 1_000_000),
        &["{\"value\":\"win\""],
    );
    assert_has(
        &value("1,23,38,11,7,5,4,8,3,13", 999_996),
        &["{\"value\":\"loss\""],
    );
    assert_has(&value("1..99", 100), &["{\"value\":\"loss\""]);
    assert_has(
        &value("64536..65535", 65_535),
        &["{\"value\":\"win\",\"best\":64536"],
    );

    let squares = output(
        "table balls --takes 1,4,9,16,25,36,49,64,81,100 --pile 100 --rule last --csv",
        "",
    );
    let losses = squares
        .lines()
        .filter_map(|row| row.split_once(",0,0,loss")?.0.parse::<u8>().ok());
    assert!(losses.eq([
        0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95
    ]));
}
