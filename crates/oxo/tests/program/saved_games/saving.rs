//! Saving as line mode plays, and `oxo resume`.

use serde_json::json;

use crate::harness::{Oxo, TWO_PEOPLE, assert_in_order};

#[test]
fn a_move_that_was_shown_survives_a_kill() {
    let oxo = Oxo::new();
    let mut dialogue = oxo.start("--size 4 --o human --x-name Ada");
    dialogue.send("d4");
    dialogue.wait_for("plays d4");
    dialogue.child.kill().unwrap();
    dialogue.finish();
    let output = oxo.says("resume --plain", "a1");
    assert_in_order(&output, &["Ada (X) against O", "The last was d4", " 4  . . . X", "O plays a1."]);
    assert_eq!(oxo.json("games")[0]["moves"], json!(["d4", "a1"]));
}

#[test]
fn resume_takes_the_last_unfinished_game_or_the_one_named() {
    let oxo = Oxo::new();
    for lines in ["a1", "b1", "c1;resign"] {
        oxo.says(TWO_PEOPLE, lines);
    }
    assert!(oxo.says("resume", "").contains("The last was b1"));
    assert!(oxo.says("resume 1", "").contains("The last was a1"));
    assert_in_order(&oxo.says("resume 3", "a1"), &["O resigned", "oxo review 3"]);
    assert_eq!(oxo.json("games").as_array().unwrap().len(), 3);
}

#[test]
fn a_missing_game_has_status_1() {
    for (args, cause) in [("resume", "no unfinished game"), ("resume 7", "7"), ("review 7 --json", "7")] {
        let run = Oxo::new().run(args, "");
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_gives_its_moves() {
    let oxo = Oxo::new();
    oxo.write("home", "a file where the folder should be");
    let run = oxo.run(TWO_PEOPLE, "b2\na1\n");
    assert_eq!((run.status, run.err.matches("is not being saved").count()), (0, 1));
    assert!(run.out.ends_with("Its moves: b2 a1\n"), "{}", run.out);
}

#[test]
fn saving_that_fails_during_a_game_says_so_once_and_catches_up() {
    let oxo = Oxo::new();
    let mut dialogue = oxo.start(TWO_PEOPLE);
    let mut play = |cell| {
        dialogue.send(cell);
        dialogue.wait_for(&format!("plays {cell}"));
    };
    play("a1");
    let database = rusqlite::Connection::open(oxo.path("home/games.db")).unwrap();
    let refuse = "CREATE TRIGGER refuse BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'no room'); END";
    database.execute_batch(refuse).unwrap();
    play("b1");
    play("c1");
    assert_eq!(oxo.json("games")[0]["moves"], json!(["a1"]));
    database.execute_batch("DROP TRIGGER refuse").unwrap();
    play("b2");
    assert_eq!(oxo.json("games")[0]["moves"], json!(["a1", "b1", "c1", "b2"]));
    let errors = dialogue.finish().err;
    assert_eq!(errors.lines().count(), 2, "{errors}");
    assert_in_order(&errors, &["is not being saved", "no room", "being saved again"]);
}
