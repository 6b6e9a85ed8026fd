//! The engine's work, handed out and taken back.

use oxo_engine::Readiness;
use oxo_service::{Handled, TaskKind};
use serde_json::json;

use crate::{Site, told};

#[test]
fn queries_past_the_limit_are_refused_until_one_ends() {
    let site = Site::new();
    let ask = || match site.begin("POST analysis", "", json!({})) {
        Handled::Task(task) => Ok(task),
        Handled::Ready(response) => Err(told(response)),
    };
    let out: Vec<_> = std::iter::from_fn(|| ask().ok()).take(99).collect();
    assert_eq!((out.len(), ask().unwrap_err()), (8, Err("busy".into())));
    site.service.abandon(out[0].id());
    assert!(out[0].job().is_cancelled() && ask().is_ok());
}

#[test]
fn leaving_a_query_does_not_stop_its_table() {
    let site = Site::new();
    let Handled::Task(task) = site.begin("POST analysis", "", json!({"rules": "--size 4"})) else { panic!() };
    task.job().cancel();
    task.run(&site.engine, task.job());
    assert_eq!(site.engine.readiness(task.rules()), Readiness::Ready);
}

#[test]
fn a_table_that_cannot_fit_is_refused_at_once() {
    let site = Site::new();
    let table = site.ask("POST table/build", json!({"rules": "--size 11"}));
    assert_eq!((&table["state"], table["error"].is_string()), (&json!("search"), true));
    assert!(site.service.take_tasks().is_empty());
}

#[test]
fn a_turn_that_the_game_has_left_behind_is_cancelled_and_not_played() {
    let site = Site::new();
    let pass = site.open(json!({"o": {"level": "easy"}}));
    site.act(&pass, "a1").unwrap();
    let [turn] = &site.service.take_tasks()[..] else { panic!() };
    site.act(&pass, "undo").unwrap();
    assert!(turn.kind() == TaskKind::Turn && turn.job().is_cancelled());
    site.act(&pass, "a1").unwrap();
    site.run(turn);
    assert_eq!(site.show(&pass)["moves"], json!(["a1"]));
}

#[test]
fn the_computer_answers_an_offer_of_a_draw() {
    let site = Site::new();
    let pass = site.open(json!({"o": {"level": "easy"}}));
    assert_eq!(site.act(&pass, "draw").unwrap()["thinking"], true);
    site.run_tasks();
    let room = site.show(&pass);
    assert_eq!((&room["last_offer"]["fate"], &room["thinking"]), (&json!("declined"), &json!(false)));
}

#[test]
fn a_review_says_where_to_try_again() {
    let game = |o| json!({"rules": "tic-tac-toe", "moves": ["b2", "b1", "a1"], "resigned": "O", "o": o});
    let retry = |o| Site::new().ask("POST review", game(o))["retry"].take();
    assert_eq!([retry(json!({})), retry(json!({"level": "easy"}))], [json!([0, 1, 1, 1]), json!([0, 0, 2, 2])]);
}
