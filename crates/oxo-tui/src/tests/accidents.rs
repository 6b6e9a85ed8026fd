//! Accidental input: pasted text, one key too many, a slow second click.

use super::harness::{Fixture, TestApp};
use crate::Opening;

const ONE_EMPTY: &str = "a1 b1 c1 b2 a2 c2 b3 a3";

fn paste<'a>(app: &'a mut TestApp, text: &str) -> &'a mut TestApp {
    app.inner.paste(text);
    app.settle();
    app
}

#[test]
fn pasted_prose_is_neither_keys_nor_moves() {
    let fixture = Fixture::new();
    let mut app = fixture.play("", "");
    app.press("b2");
    for text in ["text", "thank you", "xy", "q", "a1 is free"] {
        paste(&mut app, text).shows("not a list of moves").shows("O to place");
    }
    paste(app.press("x"), "y").press("y").shows("O to place");
    paste(app.press("mg"), "dy").shows("Saved games");
    assert_eq!((fixture.moves().as_str(), fixture.saved()[0].result), ("b2", None));
}

#[test]
fn pasted_moves_are_played_until_one_is_refused() {
    let fixture = Fixture::new();
    paste(&mut fixture.play("oxo", ""), "1. a1 B1\r2.c1,b2, 3. b3 a2 a1,c3 a2-a3 b2 b1-a1").shows("not yours");
    assert_eq!(fixture.moves(), "a1 b1 c1 b2 b3 a2 a1-c3 a2-a3");
    paste(&mut fixture.versus("human", "random", "--size 11", ""), "a1 k11 a11");
    assert!(fixture.moves().split(' ').step_by(2).eq(["a1", "k11", "a11"]), "{}", fixture.moves());
}

#[test]
fn a_name_can_be_pasted() {
    paste(Fixture::new().open(Opening::Menu).press("n"), "Núria q\rq").press("⏎⏎").shows("X Núria q 0");
}

#[test]
fn resigning_and_restarting_ask_first() {
    let fixture = Fixture::new();
    let mut app = fixture.play("", "");
    app.press("b2x").shows("Does O resign?").press("x").press("n").shows("Leave this game").press("n");
    app.shows("1. b2").shows("O to place").press("ny").shows("X to place");
    assert_eq!((fixture.saved().len(), fixture.saved()[0].result), (1, None));
}

#[test]
fn a_stone_and_then_its_destination_are_one_move_at_any_pace() {
    let by_mouse = |app: &mut TestApp| {
        for (column, row) in [(" a ", " 1 "), (" c ", " 3 ")] {
            let point = (app.find(column).0 + 1, app.find(row).1);
            app.click(point);
        }
    };
    let by_cursor = |app: &mut TestApp| _ = app.press("↑←⏎↓↓→→⏎");
    let by_name = |app: &mut TestApp| _ = app.press("a1");
    for play in [by_mouse as fn(&mut TestApp), by_cursor, by_name] {
        let fixture = Fixture::new();
        play(&mut fixture.versus("human", "perfect", "", ONE_EMPTY));
        let moves = &fixture.saved()[0].moves;
        assert_eq!((moves[8].to_string().as_str(), moves.len()), ("a1-c3", 10));
    }
}
