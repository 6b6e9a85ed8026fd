//! What is remembered, and playing on when nothing can be.

use oxo_records::Store;

use super::rig::Desk;
use crate::Opening;

#[test]
fn the_start_screen_remembers_its_choices() {
    let desk = Desk::new();
    desk.open(Opening::Menu).press("↓↓→fnAda q?⏎⏎q");
    desk.open(Opening::Menu).shows("▸ OXO").press("⏎").shows("X Computer, hard").shows("O Ada q?");
}

#[test]
fn custom_rules_are_checked_and_remembered() {
    let desk = Desk::new();
    let mut rig = desk.open(Opening::Menu);
    rig.press("e↓↓→⏎").shows("5 stones each leave no empty cell").press("↑↑→⏎q");
    desk.open(Opening::Menu).press("⏎").shows("4x3, 5 stones, line of 3");
}

#[test]
fn a_game_is_continued_under_its_own_number() {
    let desk = Desk::new();
    desk.play("", "").press("a1b2q");
    desk.open(Opening::Menu).press("cc3mg⏎c1");
    assert_eq!((desk.moves().as_str(), desk.saved().len()), ("a1 b2 c3 c1", 1));
}

#[test]
fn deleting_asks_first() {
    let desk = Desk::new();
    desk.save("", "a1", "easy", 1);
    desk.save("", "b2", "easy", 1);
    let mut rig = desk.open(Opening::Menu);
    rig.press("gd").shows("Delete game 2").press("⏎");
    assert_eq!(desk.saved().len(), 2);
    rig.press("dy");
    assert_eq!(desk.moves(), "a1");
    rig.press("dy").shows("No games have been saved");
}

#[test]
fn the_list_reaches_past_its_first_batch() {
    let desk = Desk::new();
    (0..120).for_each(|_| desk.save("", "a1", "easy", 1));
    desk.open(Opening::Menu).press("g").press(&"↓".repeat(125)).shows("▸ 1 2024-03-01");
}

#[test]
fn without_a_store_one_plays_and_is_told() {
    let mut desk = Desk::new();
    let path = desk.folder.path().join("damaged.db");
    std::fs::write(&path, "not a database, and long enough for that to show").unwrap();
    desk.store = Store::open(&path).map_err(|error| desk.text.describe(&error));
    let mut rig = desk.open(Opening::Menu);
    rig.press("g⎋s⎋⏎b2").shows("1. b2").shows("Games are not being saved.").shows("damaged.db");
}

#[test]
fn a_save_that_fails_during_the_game_is_told() {
    let desk = Desk::new();
    let mut rig = desk.play("", "");
    assert!(!rig.has("not being saved"));
    let other = rusqlite::Connection::open(desk.folder.path().join("games.db")).unwrap();
    other.execute_batch("DROP TABLE games").unwrap();
    rig.press("b2").shows("O to place").shows("Games are not being saved.");
}
