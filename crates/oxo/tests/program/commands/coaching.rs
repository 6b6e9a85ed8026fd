use std::collections::HashSet;

use oxo_engine::{Engine, Job};
use oxo_referee::{PuzzleSchedule, PuzzleSession};
use oxo_rules::Rules;
use serde_json::json;

use crate::harness::{Oxo, assert_in_order};

const TIC_TAC_TOE: &str = "--game tic-tac-toe --o human";

#[test]
fn hint_and_analyze_explain_without_playing() {
    let oxo = Oxo::new();
    let output = oxo.says(TIC_TAC_TOE, "a1;hint;b1;b2;analyze;hint;a2;hint");
    assert_in_order(
        &output,
        &[
            "b2 is the only move that holds",
            "for O: loss in 2 moves.\nBest line: c3 a2 c2 a3\n  loss in 2 moves: c3\n  loss in 1 move: a2, a3, b3, c1, c2\n",
            "c3 blocks X's line. That is the second habit",
            "After 1 more turn it can end like this: X has a double threat, on c2 and a3, which O cannot stop. Against best play O loses",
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
    let schedule = PuzzleSchedule { seed: Some(7), length: Some(2), ..PuzzleSchedule::new(Rules::default()) };
    let (engine, mut session) = (Engine::new(), PuzzleSession::new(schedule, None));
    let mut next = || session.next(&engine, &Job::new()).unwrap().puzzle().clone();
    let puzzles = [next(), next(), next(), next()];
    let answers =
        |index: usize| -> String { puzzles[index].solution.iter().step_by(2).map(|mv| format!("{mv};")).collect() };
    let right = puzzles[2].solution[0];
    let wrong = puzzles[2].position.legal_moves().find(|&mv| mv != right).unwrap();
    let lines = format!("{}{}{wrong};{}hint;{}skip;quit", answers(0), answers(1), answers(2), answers(3));
    assert_in_order(
        &Oxo::new().says("puzzle --plain --seed 7 --length 2", &lines),
        &[
            "Right.",
            "win in 1 move.",
            "Solved. Streak: 1.",
            "The solution: ",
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

#[test]
fn puzzles_are_not_repeated_across_runs_and_an_open_one_waits() {
    let oxo = Oxo::new();
    let boards = |output: String| -> Vec<String> {
        output.split("Puzzle ").skip(1).map(|puzzle| puzzle.lines().skip(1).take(5).collect()).collect()
    };
    let [first, second] = [(); 2].map(|()| boards(oxo.says("puzzle --game oxo", &"skip;".repeat(15))));
    assert_eq!(first[15], second[0]);
    assert_eq!(first.iter().chain(&second).collect::<HashSet<_>>().len(), 31);
}

#[test]
fn the_daily_puzzle_is_the_same_in_every_home() {
    let daily = |date: &str| Oxo::new().json(&format!("puzzle --game achi --daily {date}"));
    assert_eq!(daily("2026-03-05"), daily("2026-03-05"));
    assert_ne!(daily("2026-03-05")["position"], daily("2026-03-06")["position"]);
    let told = Oxo::new().says("puzzle --game nine-holes --daily 2026-03-05", "");
    assert_in_order(&told, &["Diagonals do not count.", "The puzzle of 2026-03-05."]);
}

#[test]
fn analyze_takes_moves_and_play_takes_a_position() {
    let oxo = Oxo::new();
    let moves = "b3,c1,a2,c3,b2,a1,b2-a3,c1-c2,a3-b2,c2-c1,b2-a3,c1-c2,a3-b2";
    let analysis = oxo.json(&format!("analyze --game tapatan --hint --moves {moves}"));
    assert_eq!((&analysis["value"], &analysis["hint"]["standing"]["value"]), (&json!("draw"), &json!("draw")));
    let refused = oxo.run("analyze --moves a1,a1", "");
    assert!(refused.status == 1 && refused.err.contains("Move 2, a1: a1 is occupied."), "{}", refused.err);
}

#[test]
fn a_review_notes_a_missed_win_a_resignation_and_a_lost_start() {
    let oxo = Oxo::new();
    oxo.says("--game achi --o human", "b2;a1;b1;c1;a2;resign");
    let notes = ["b3 would have won at once", "X can always win this game", "O resigned", "--game achi --for X"];
    assert_in_order(&oxo.says("review 1", ""), &notes);
    assert_eq!(oxo.json("review 1")["remarks"][1]["kind"], "resigned");
}

#[test]
fn diagrams_show_stones_values_and_every_move() {
    let oxo = Oxo::new();
    let svg = oxo.says("diagram --game tic-tac-toe --moves a1,b1 --values", "");
    assert_eq!(["<path", "<circle", ">+3<", ">=<"].map(|part| svg.matches(part).count()), [1, 1, 3, 4]);
    oxo.says(TIC_TAC_TOE, "a1;b1;b2;a2;c3");
    let strip = oxo.says("diagram --saved 1 --strip --values --lang es", "");
    assert_in_order(&strip, &["1. X a1 (=)", "2. O b1?? (-3)", "5. X c3 (+1)", "Gana X"]);
    assert_eq!(oxo.run("diagram --saved 1 --game achi", "").status, 2);
}

#[test]
fn a_strategy_is_given_as_text_as_json_and_as_a_sheet() {
    let oxo = Oxo::new();
    assert_in_order(
        &oxo.says("strategy --game achi --for x", ""),
        &["Achi: how X wins", "Two habits and 4 cards", "Habit 2", "Card 1 of 4: play b2", "b2 wins in 6 moves"],
    );
    let found = oxo.json("strategy --game achi --for O");
    assert_eq!([&found["player"], &found["value"], &found["kind"]], ["O", "loss", "defence"]);
    assert_eq!(oxo.json("strategy --game achi")["cards"][0]["position"], ".../.../... X");
    assert_eq!(oxo.says("strategy --game nine-holes --for O --output sheet.svg", ""), "");
    let sheet = oxo.read("sheet.svg");
    let height: f64 = sheet.split_once("height=\"").unwrap().1.split_once("mm").unwrap().0.parse().unwrap();
    assert!(sheet.contains("width=\"190.0mm\"") && height <= 255.0 && sheet.contains("Card 57 of 57"));
    assert!(oxo.run("strategy --game five-in-a-row", "").refused(1).contains("solved table"));
}

#[test]
fn a_win_that_is_too_slow_is_not_praised() {
    let (rules, engine) = ("achi".parse::<Rules>().unwrap(), Engine::new());
    let mut request = oxo_engine::PuzzleRequest::default();
    request.source = oxo_engine::PuzzleSource::Failed(vec![".OO/.XX/OX. X".into()]);
    let puzzle = engine.next_puzzle(rules, &request, &Job::new()).unwrap();
    let Some(oxo_engine::PuzzleFeedback::Wrong(slow)) = puzzle.answer(&[], "a1".parse().unwrap()) else { panic!() };
    assert_eq!(oxo_text::Text::default().describe(slow), "a1 wins too, but too slowly: it takes 2 moves.");
}
