//! Puzzles that are kept.

use oxo_referee::PuzzleRun;
use serde_json::{Value, json};

use crate::Site;

fn solve(site: &Site, puzzle: &Value, rules: &str) -> Value {
    let solution = PuzzleRun::resume(&site.store, rules.parse().unwrap()).unwrap().puzzle().solution.clone();
    let request = format!("POST puzzles/{}", puzzle["puzzle"].as_str().unwrap());
    solution.iter().step_by(2).fold(Value::Null, |_, mv| site.ask(&request, json!({"move": mv})))
}

#[test]
fn the_streak_and_the_puzzle_outlast_a_restart_and_a_double_click() {
    let site = Site::new();
    let resume = |site: &Site, rules| site.ask("POST puzzles", json!({"rules": rules, "resume": true}));
    let first = resume(&site, "oxo");
    assert_eq!(solve(&site.another(), &first, "oxo")["state"], "solved");

    let next = json!({"rules": "oxo", "resume": true, "after": first["puzzle"]});
    let second = site.ask("POST puzzles", next.clone());
    assert_eq!([&second["streak"], &second["best"], &second["state"]], [&json!(1), &json!(1), &json!("open")]);
    assert_eq!(site.ask("POST puzzles", next.clone()), second);
    assert_eq!(site.another().ask("POST puzzles", next), second);
    assert_eq!(resume(&site, "achi")["streak"], 1);
    assert_eq!(resume(&site.another(), "oxo"), second);

    let apart = site.ask("POST puzzles", json!({"rules": "oxo"}));
    assert_eq!((&apart["streak"], &apart["best"]), (&json!(0), &json!(1)));
}
