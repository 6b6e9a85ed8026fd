//! Input that was not meant as it could be taken: pasted text, one key too many, a slow second click.

use super::rig::{Desk, Rig};
use crate::Opening;

const ONE_EMPTY: &str = "a1 b1 c1 b2 a2 c2 b3 a3";

fn paste<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    rig.app.paste(text);
    rig.settle();
    rig
}

#[test]
fn pasted_prose_is_neither_keys_nor_moves() {
    let desk = Desk::new();
    let mut rig = desk.play("", "");
    rig.press("b2");
    for text in ["text", "thank you", "xy", "q", "a1 is free"] {
        paste(&mut rig, text).shows("not a list of moves").shows("O to place");
    }
    paste(rig.press("x"), "y").press("y").shows("O to place");
    paste(rig.press("mg"), "dy").shows("Saved games");
    assert_eq!((desk.moves().as_str(), desk.saved()[0].result), ("b2", None));
}

#[test]
fn pasted_moves_are_played_until_one_is_refused() {
    let desk = Desk::new();
    paste(&mut desk.play("oxo", ""), "1. a1 B1\r2.c1,b2, 3. b3 a2 a1,c3 a2-a3 b2 b1-a1").shows("not yours");
    assert_eq!(desk.moves(), "a1 b1 c1 b2 b3 a2 a1-c3 a2-a3");
    paste(&mut desk.versus("human", "random", "--size 11", ""), "a1 k11 a11");
    assert!(desk.moves().split(' ').step_by(2).eq(["a1", "k11", "a11"]), "{}", desk.moves());
}

#[test]
fn a_name_can_be_pasted() {
    paste(Desk::new().open(Opening::Menu).press("n"), "Núria q\rq").press("⏎⏎").shows("X Núria q 0");
}

#[test]
fn resigning_and_restarting_ask_first() {
    let desk = Desk::new();
    let mut rig = desk.play("", "");
    rig.press("b2x").shows("Does O resign?").press("x").press("n").shows("Leave this game").press("n");
    rig.shows("1. b2").shows("O to place").press("ny").shows("X to place");
    assert_eq!((desk.saved().len(), desk.saved()[0].result), (1, None));
}

#[test]
fn a_stone_and_then_its_destination_are_one_move_at_any_pace() {
    let by_mouse = |rig: &mut Rig| {
        for (column, row) in [(" a ", " 1 "), (" c ", " 3 ")] {
            let point = (rig.find(column).0 + 1, rig.find(row).1);
            rig.click(point);
        }
    };
    let by_cursor = |rig: &mut Rig| _ = rig.press("↑←⏎↓↓→→⏎");
    let by_name = |rig: &mut Rig| _ = rig.press("a1");
    for play in [by_mouse as fn(&mut Rig), by_cursor, by_name] {
        let desk = Desk::new();
        play(&mut desk.versus("human", "perfect", "", ONE_EMPTY));
        let moves = &desk.saved()[0].moves;
        assert_eq!((moves[8].to_string().as_str(), moves.len()), ("a1-c3", 10));
    }
}
