//! Negative controls: the comparisons that the other tests rely on can fail.

use plywise_fuzz::compare;
use plywise_reference::{balls, pool};

#[test]
#[should_panic(expected = "Table<8, 8>, solve, then moves
  engine:    [(1, -2), (2, -1)]
  reference: [(1, -1), (2, -1)]
  input:     plywise analyze pool --min-step 1 --max-step 2 --last 0 --numbers=1,3,2")]
fn a_wrong_value_of_one_pick_fails_with_the_way_both_answers_and_the_command() {
    let case = pool::Case {
        min_step: 1,
        max_step: 2,
        numbers: vec![1, 3, 2],
        last: 0,
    };
    let mut wrong = case.analysis();
    wrong.moves[0].1 += 1;
    compare::pool::check::<8>(&case, &wrong, 1);
}

#[test]
#[should_panic(expected = "plywise analyze balls --takes 1,2 --rule misere --pile 6 --held 0,0")]
fn a_wrong_best_line_fails_with_the_command_that_shows_it() {
    let case = balls::Case::opening(&[1, 2], balls::Rule::Misere, 6);
    let mut wrong = case.analysis();
    wrong.line.pop();
    compare::balls::check::<8>(&case, &wrong, 1);
}
