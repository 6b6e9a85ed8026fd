//! Board files and the oldest-stone rule at the command line.

use std::fs;

use serde_json::json;

use crate::harness::{Oxo, TWO_PEOPLE, assert_in_order};

/// Writes an edited export of Rota as `mine.toml`.
fn with_edited_rota(old: &str, new: &str) -> Oxo {
    let oxo = Oxo::new();
    oxo.write("mine.toml", oxo.says("rules --game rota --export", "").replacen(old, new, 1));
    oxo
}

#[test]
fn a_game_on_a_users_board_outlives_its_file() {
    let oxo = with_edited_rota("Rota", "Mine\\u001b[2J");
    assert_eq!(oxo.json("perft 6 --board mine.toml"), json!([9, 72, 504, 3024, 15120, 51840]));
    assert_eq!(oxo.json("rules --board mine.toml --stones 4")["stones"], 4);
    oxo.says(&format!("{TWO_PEOPLE} --board mine.toml"), "a2;b2;a1;c3");
    fs::remove_file(oxo.path("mine.toml")).unwrap();
    let elsewhere = Oxo::new();
    elsewhere.run("import -", oxo.says("export", "")).cleanly();
    for home in [oxo, elsewhere] {
        let out = home.says("resume --plain", "b1");
        assert_in_order(&out, &["Mine\\u{1b}[2J", "wins with the line a1 b1 a2"]);
        assert!(!out.contains('\x1b'));
    }
}

#[test]
fn printed_rules_work_as_flags() {
    let oxo = with_edited_rota("Rota", "My wheel");
    let explained = oxo.says("rules --board mine.toml --oldest", "");
    assert_eq!(oxo.says(&format!("rules {}", explained.lines().nth(1).unwrap()), ""), explained);
}

#[test]
fn a_bad_board_is_refused_with_its_file_line_and_cause() {
    let oxo = with_edited_rota("\"a1 b2 c3\"", "\"a1 b2 d4\"");
    let line = 1 + oxo.read("mine.toml").lines().position(|line| line.contains("d4")).unwrap();
    let run = oxo.run("solve --board mine.toml --lang es", "");
    assert_eq!(run.status, 2);
    assert_in_order(&run.err, &[&format!("mine.toml, línea {line}: d4 no es uno de los puntos")]);
    let missing = oxo.run("solve --board nowhere.toml", "");
    assert!(missing.status == 1 && missing.err.contains("nowhere.toml"));
    assert!(oxo.run("solve --game rota --size 4", "").err.contains("size does not apply"));
}

#[test]
fn line_mode_names_the_oldest_stone_and_takes_its_destination() {
    let out = Oxo::new().says(&format!("{TWO_PEOPLE} --game infinite"), "c3;b1;a1;b2;a2;a3;a1;b3");
    let board =
        " 1  X2 o1 .\n 2  X3 O2 .\n 3  O3 .  x1\n\nX has c3, a1, a2, oldest first.\nO has b1, b2, a3, oldest first.";
    assert_in_order(&out, &[board, "the oldest stone, c3. Where to: c1, c2, b3?", "Only your oldest", "c3-b3"]);
}

#[test]
fn positions_that_differ_only_in_order_look_different() {
    let oxo = Oxo::new();
    let [won, drawn] = ["c2,a2,a3", "c2,a3,a2"].map(|order| {
        let svg = oxo.says(&format!("diagram --game infinite .XX/OXO/O.. X b1,b2,c1/{order}"), "");
        svg.split_once("</title>").unwrap().1.to_owned()
    });
    assert_ne!(won, drawn);
    let puzzle = oxo.says("puzzle --game infinite --length 4 --seed 3", "quit");
    assert!(["x1", "X2", "X3", "o1", "O2", "O3"].iter().all(|stone| puzzle.contains(stone)), "{puzzle}");
}

#[test]
fn line_mode_draws_the_triangle_beside_its_names() {
    insta::assert_snapshot!(Oxo::new().says(&format!("{TWO_PEOPLE} --game tsoro"), "b2;board"));
}
