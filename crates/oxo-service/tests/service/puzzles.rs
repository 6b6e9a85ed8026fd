//! Puzzles that are kept.

use oxo_referee::PuzzleSession;
use oxo_rules::Move;
use serde_json::{Value, json};

use crate::Site;

fn solution(site: &Site, puzzle: &Value) -> Vec<Move> {
    let number = puzzle["puzzle"].as_str().unwrap().strip_prefix("kept-").unwrap().parse().unwrap();
    PuzzleSession::resume(site.store.clone(), number).unwrap().current().unwrap().puzzle().solution.clone()
}

fn solve(site: &Site, puzzle: &Value) -> Value {
    let solution = solution(site, puzzle);
    let request = format!("POST puzzles/{}", puzzle["puzzle"].as_str().unwrap());
    solution.iter().step_by(2).fold(Value::Null, |_, mv| site.ask(&request, json!({"move": mv})))
}

#[test]
fn the_streak_and_the_puzzle_outlast_a_restart_and_a_double_click() {
    let site = Site::new();
    let resume = |site: &Site, rules| site.ask("POST puzzles", json!({"rules": rules, "resume": true}));
    let first = resume(&site, "oxo");
    assert_eq!(solve(&site.another(), &first)["state"], "solved");

    let next = json!({"rules": "oxo", "resume": true, "after": first["puzzle"]});
    let second = site.ask("POST puzzles", next.clone());
    assert_eq!([&second["streak"], &second["best"], &second["state"]], [&json!(1), &json!(1), &json!("open")]);
    assert_eq!(site.ask("POST puzzles", next.clone()), second);
    assert_eq!(site.another().ask("POST puzzles", next), second);
    assert_eq!(resume(&site, "achi")["streak"], 1);
    assert_eq!(resume(&site.another(), "oxo"), second);

    let unsaved = site.ask("POST puzzles", json!({"rules": "oxo"}));
    assert_eq!((&unsaved["streak"], &unsaved["best"]), (&json!(0), &json!(0)));
    let next = json!({"rules": "oxo", "after": unsaved["puzzle"]});
    let skipped_to = site.ask("POST puzzles", next.clone());
    assert_ne!(skipped_to["board"], unsaved["board"]);
    assert_eq!(site.ask("POST puzzles", next), skipped_to);
    assert_eq!(resume(&site, "oxo"), second);
}

#[test]
fn a_puzzle_of_a_length_counts_down_refutes_and_can_be_studied() {
    let site = Site::new();
    site.ask("POST puzzles", json!({"rules": "tic-tac-toe", "resume": true}));
    let puzzle = site.ask("POST puzzles", json!({"rules": "tic-tac-toe", "resume": true, "length": 3}));
    assert!(puzzle["task"].as_str().unwrap().contains("win in 3 moves") && puzzle["study"].is_null());
    let solution = solution(&site, &puzzle);
    let answer =
        |mv: &Value| site.ask(&format!("POST puzzles/{}", puzzle["puzzle"].as_str().unwrap()), json!({"move": mv}));

    let wrong = puzzle["board"]["legal"].as_array().unwrap().iter().find(|&mv| *mv != json!(solution[0])).unwrap();
    let refutation = &answer(wrong)["refutation"];
    assert_eq!((&refutation["line"][0], &refutation["boards"][1]["last"]), (wrong, wrong));
    assert!(answer(&json!(solution[0]))["task"].as_str().unwrap().contains("win in 2 moves"));
    answer(&json!(solution[2]));
    assert_eq!(answer(&json!(solution[4]))["study"]["line"], json!(solution));
}

#[test]
fn the_daily_puzzle_is_the_same_everywhere_and_counts_once() {
    let (site, daily) = (Site::new(), json!({"rules": "achi", "resume": true, "daily": true}));
    let first = site.ask("POST puzzles", daily.clone());
    assert_eq!(Site::new().ask("POST puzzles", daily.clone())["board"], first["board"]);
    assert_eq!(solve(&site, &first)["streak"], 1);
    let next = site.ask("POST puzzles", json!({"rules": "achi", "resume": true, "after": first["puzzle"]}));
    assert!(first["daily"].is_string() && next["daily"].is_null());
    let again = site.ask("POST puzzles", daily);
    assert_eq!([&again["puzzle"], &again["state"], &again["streak"]], [&first["puzzle"], &json!("solved"), &json!(1)]);
}
