//! What is remembered, and playing on when nothing can be.

use oxo_records::Store;

use super::harness::Fixture;
use crate::Opening;

#[test]
fn the_start_screen_remembers_its_choices() {
    let fixture = Fixture::new();
    fixture.open(Opening::Menu).press("↓↓→fnAda q?⏎⏎q");
    fixture.open(Opening::Menu).shows("▸ OXO").press("⏎").shows("X Computer, hard").shows("O Ada q?");
}

#[test]
fn custom_rules_are_checked_and_remembered() {
    let fixture = Fixture::new();
    let mut app = fixture.open(Opening::Menu);
    app.press("e↓↓→⏎").shows("5 stones each leave no empty cell").press("↑↑→⏎q");
    fixture.open(Opening::Menu).press("⏎").shows("4x3, 5 stones, line of 3");
}

#[test]
fn a_game_is_continued_under_its_own_number() {
    let fixture = Fixture::new();
    fixture.play("", "").press("a1b2q");
    fixture.open(Opening::Menu).press("cc3mg⏎c1");
    assert_eq!((fixture.moves().as_str(), fixture.saved().len()), ("a1 b2 c3 c1", 1));
}

#[test]
fn deleting_asks_first() {
    let fixture = Fixture::new();
    fixture.save("", "a1", "easy", 1);
    fixture.save("", "b2", "easy", 1);
    let mut app = fixture.open(Opening::Menu);
    app.press("gd").shows("Delete game 2").press("⏎");
    assert_eq!(fixture.saved().len(), 2);
    app.press("dy");
    assert_eq!(fixture.moves(), "a1");
    app.press("dy").shows("No games have been saved");
}

#[test]
fn the_list_reaches_past_its_first_batch() {
    let fixture = Fixture::new();
    (0..120).for_each(|_| fixture.save("", "a1", "easy", 1));
    fixture.open(Opening::Menu).press("g").press(&"↓".repeat(125)).shows("▸ 1 2024-03-01");
}

#[test]
fn without_a_store_one_plays_and_is_told() {
    let mut fixture = Fixture::new();
    let path = fixture.folder.path().join("damaged.db");
    std::fs::write(&path, "not a database, and long enough for that to show").unwrap();
    fixture.store = Store::open(&path).map_err(|error| fixture.text.describe(&error));
    let mut app = fixture.open(Opening::Menu);
    app.press("g⎋s⎋⏎b2").shows("1. b2").shows("Games are not being saved.").shows("damaged.db");
}

#[test]
fn a_save_that_fails_during_the_game_is_told() {
    let fixture = Fixture::new();
    let mut app = fixture.play("", "");
    assert!(!app.has("not being saved"));
    let other = rusqlite::Connection::open(fixture.folder.path().join("games.db")).unwrap();
    other.execute_batch("DROP TABLE games").unwrap();
    app.press("b2").shows("O to place").shows("Games are not being saved.");
}
