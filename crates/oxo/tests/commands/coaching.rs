use oxo_engine::{Engine, Job};
use oxo_rules::Rules;
use serde_json::json;

use crate::{Oxo, assert_in_order};

const TIC_TAC_TOE: &str = "--game tic-tac-toe --o human";

#[test]
fn hint_and_analyze_explain_without_playing() {
    let oxo = Oxo::new();
    let output = oxo.says(TIC_TAC_TOE, "a1;hint;b1;b2;analyze;hint;a2;hint");
    assert_in_order(
        &output,
        &[
            "b2 is the only move that holds",
            "for O: loss in 2 moves.\n  loss in 2 moves: c3\n  loss in 1 move: a2, a3, b3, c1, c2\n",
            "c3 blocks",
            "c3 wins now.",
        ],
    );
    assert_eq!(oxo.json("games")[0]["moves"], json!(["a1", "b1", "b2", "a2"]));
}

#[test]
fn a_review_marks_the_move_that_lost() {
    let oxo = Oxo::new();
    oxo.says(TIC_TAC_TOE, "a1;b1;b2;a2;c3");
    assert_in_order(
        &oxo.says("review 1 --plain", ""),
        &["1. X a1: draw", "2. O b1: Mistake", "Better: b2.", "X wins with", "changed the result: 1."],
    );
    let review = oxo.json("review 1");
    assert_eq!(review, oxo.json("review 1 --lang es"));
    assert_eq!((&review["moves"][1]["mark"], &review["exact"]), (&json!("mistake"), &json!(true)));
}

#[test]
fn a_streak_grows_with_right_answers_and_ends_with_a_wrong_one_or_help() {
    let puzzles: Vec<_> =
        (7..12).map(|seed| Engine::new().puzzle(Rules::default(), seed, &Job::new()).unwrap()).collect();
    let answers =
        |index: usize| -> String { puzzles[index].solution.iter().step_by(2).map(|mv| format!("{mv};")).collect() };
    let right = puzzles[2].solution[0];
    let wrong = puzzles[2].position.legal_moves().find(|&mv| mv != right).unwrap();
    let lines = format!("{}{}{wrong};{}hint;{}skip;quit", answers(0), answers(1), answers(2), answers(3));
    assert_in_order(
        &Oxo::new().says("puzzle --plain --seed 7", &lines),
        &[
            "Solved. Streak: 1.",
            "Solved. Streak: 2.",
            &format!("{wrong} is not the move"),
            "Solved. Streak: 0.",
            &format!("The move is {}.", puzzles[3].solution[0]),
            "Solved. Streak: 0.",
            "Puzzle 6.",
        ],
    );
}

#[test]
fn rules_with_no_table_have_no_puzzles() {
    let run = Oxo::new().run("puzzle --size 11", "");
    assert!(run.status == 1 && run.err.contains("these rules have none"), "{}", run.err);
}
