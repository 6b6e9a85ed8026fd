//! Making moves, and the faults that undo, restart and the computer's thread invite.

use super::harness::Fixture;
use crate::Opening;

const X_WINS: &str = "a1b1a2b2a3";

#[test]
fn arrows_typing_and_clicks_all_play() {
    let fixture = Fixture::new();
    let mut app = fixture.play("", "");
    app.press("↑↑←⏎").press("B2").press("9");
    let (column, row) = (app.find(" c ").0 + 1, app.find(" 1 ").1);
    app.click((column, row));
    assert_eq!(fixture.moves(), "a1 b2 c3 c1");
    let undo = app.find("Undo");
    app.click(undo);
    assert_eq!(fixture.moves(), "a1 b2 c3");
}

#[test]
fn a_move_may_be_typed_as_at_a_prompt() {
    for typed in ["a1c3", "a1-c3⏎", "a1 c3", "a1⏎c3⏎", "1,9", "b⌫a1c3"] {
        let fixture = Fixture::new();
        let mut app = fixture.play("oxo", "a1 b1 c1 b2 b3 a2");
        app.press(typed).shows("O to move");
        assert!(fixture.moves().ends_with("a1-c3") && !app.has("not yours"), "{typed}");
    }
}

#[test]
fn the_largest_board_is_playable_at_80x24() {
    let fixture = Fixture::new();
    let mut app = fixture.play("--size 11 --movement lines", "");
    app.press("a1⏎a10k11b2");
    let corner = (app.find(" k ").0 + 1, app.find(" 1 ").1);
    app.click(corner);
    assert_eq!(fixture.moves(), "a1 a10 k11 b2 k1");
    insta::assert_snapshot!(app.screen());
}

#[test]
fn an_illegal_move_says_why() {
    let fixture = Fixture::new();
    fixture.play("", "b2").press("b2").shows("b2 is occupied.").press("d1").shows("d1 is not on the board.");
    let mut app = fixture.play("three-mens-morris", "a1 b1 c1 b2 b3 c2");
    app.press("b2").shows("The stone on b2 is not yours.").press("a1c3").shows("c3 is not adjacent to a1");
    app.press("⎋⎋").shows("choose a stone");
    assert_eq!(fixture.saved(), []);
}

#[test]
fn the_end_gives_its_reason() {
    let fixture = Fixture::new();
    fixture.play("", "").press(X_WINS).shows("X wins with the line a1 a2 a3");
    fixture.play("misere", "").press(X_WINS).shows("O wins: X made the line");
    fixture.play("", "").press("xy").shows("O wins: X resigned");
    fixture.play("oxo", "a1 b1 c1 b2 b3 a2").press(&"a1c3a2a3c3a1a3a2".repeat(2)).shows("Draw by repetition");
    fixture.play("--movement orthogonal", "c1 b1 b2 a2 b3 c2 c3").press("a3").shows("O wins: X is blocked");
}

#[test]
fn undo_returns_to_the_persons_turn() {
    let fixture = Fixture::new();
    fixture.versus("human", "hard", "", "").press("b2u").shows("X to place");
    assert!(fixture.saved().iter().all(|game| game.moves.is_empty()));
}

#[test]
fn undo_returns_to_the_persons_turn_when_the_computer_opened() {
    let fixture = Fixture::new();
    let mut app = fixture.versus("hard", "human", "", "");
    assert_eq!(fixture.saved(), [], "nobody has played in it yet");
    let reply = if app.has("1. a1") { "c3" } else { "a1" };
    app.press(reply);
    let opening = fixture.saved()[0].moves[0].to_string();
    assert_eq!(fixture.saved()[0].moves.len(), 3);
    app.press("u").shows("O to place").press("u").shows("nothing to undo").shows("O to place");
    assert_eq!(fixture.moves(), opening);
}

#[test]
fn a_late_reply_is_dropped_after_undo_or_leaving() {
    for (key, left) in [("u", "a1 b2"), ("m", "a1 b2 c3"), ("q", "a1 b2 c3")] {
        let fixture = Fixture::new();
        let mut app = fixture.versus("human", "hard", "", "a1 b2");
        // The reply is ready, but has not been taken in when the key comes.
        app.press_at_once("c3").await_task();
        app.shows("Thinking").press_at_once(key);
        assert!(!app.inner.is_busy() && !app.has("Thinking"), "{key}");
        app.inner.poll();
        assert_eq!((fixture.moves().as_str(), fixture.saved().len()), (left, 1), "{key}");
    }
}

#[test]
fn undo_restart_and_quit_do_not_wait_for_a_search_that_never_ends() {
    for key in ["u", "ny", "q"] {
        let mut fixture = Fixture::new();
        fixture.engine = fixture.engine.with_limit(oxo_engine::Limit::Nodes(u64::MAX));
        let mut app = fixture.versus("human", "perfect", "--size 11", "");
        app.press_at_once("f6").shows("Thinking").press_at_once("a2").shows("computer's turn").press_at_once(key);
        assert!(!app.inner.is_busy());
        // Only a cancelled search gets here.
        app.await_task();
    }
}

#[test]
fn win_undo_redo_is_one_game() {
    let fixture = Fixture::new();
    let mut app = fixture.play("", "");
    app.press(X_WINS).shows("X Human 1").press("u").shows("X Human 0").press("r").shows("X Human 1");
    let results: Vec<_> = fixture.saved().iter().map(|game| game.result).collect();
    assert_eq!(results, [Some("X")]);
}

#[test]
fn the_score_follows_the_players_through_rematches() {
    let fixture = Fixture::new();
    let mut app = fixture.open(Opening::Menu);
    app.press("→→→nAda⏎Quim⏎⏎").press(X_WINS).press("n").shows("X Quim 0").shows("O Ada 1");
    app.press("xy").shows("O Ada 2");
    assert_eq!(fixture.saved().len(), 2);
}
