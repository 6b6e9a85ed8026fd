//! Nothing is lost: killed processes, several copies at once, and databases that cannot be used.

use std::{fs, iter, thread};

use serde_json::json;

use crate::harness::{Dialogue, Ended, Oxo};

pub(crate) const ENDLESS: &str = "play --plain --o human --game oxo --endless";

/// The first `count` moves of a game that never ends.
pub(crate) fn endless_moves(count: usize) -> Vec<&'static str> {
    let shuffle = ["a1-b2", "b1-c1", "b2-a1", "c1-b1"].into_iter().cycle();
    ["a1", "b1", "c2", "a2", "b3", "c3"].into_iter().chain(shuffle).take(count).collect()
}

/// Reads up to the next move that the game shows, if there is one.
pub(crate) fn shows_a_move(game: &mut Dialogue) -> bool {
    iter::from_fn(|| game.line())
        .any(|line| matches!(line.get(..8), Some("X plays " | "O plays " | "X moves " | "O moves ")))
}

#[test]
fn a_killed_game_resumes_no_earlier_than_the_last_move_shown() {
    let script = endless_moves(2000).join("\n");
    for kill_after in [0, 1, 2, 7, 30, 90, 200] {
        let oxo = Oxo::new();
        let mut game = oxo.start(ENDLESS);
        game.send(&script);
        assert!((0..kill_after).all(|_| shows_a_move(&mut game)));
        game.child.kill().unwrap();
        let shown = kill_after + (0..).take_while(|_| shows_a_move(&mut game)).count();
        game.finish();

        let saved = oxo.json("games")[0]["moves"].as_array().map_or(0, Vec::len);
        // The kill may fall between saving a move and showing it.
        assert!(saved == shown || saved == shown + 1, "{saved} saved, {shown} shown");
        let next = endless_moves(saved + 1);
        oxo.run(if saved > 0 { "resume --plain" } else { ENDLESS }, next[saved]).with(0);
        assert_eq!(oxo.json("games")[0]["moves"], json!(next));
    }
}

#[test]
fn several_copies_start_at_once_in_a_new_home_and_all_are_saved() {
    let oxo = Oxo::new();
    thread::scope(|scope| {
        for length in 20..26 {
            let oxo = &oxo;
            scope.spawn(move || oxo.says(ENDLESS, &endless_moves(length).join(";")));
        }
    });
    let games = oxo.json("games");
    let mut lengths: Vec<_> =
        games.as_array().unwrap().iter().map(|game| game["moves"].as_array().unwrap().len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, Vec::from_iter(20..26));
}

#[test]
fn two_copies_that_resume_one_game_keep_both_continuations() {
    let oxo = Oxo::new();
    oxo.run(ENDLESS, "a1").with(0);
    let mut first = oxo.start("resume --plain");
    first.send("b1");
    first.wait_for("plays b1");
    oxo.run("resume --plain", "c1").with(0);
    first.send("c2");
    assert!(first.finish().with(0).out.contains("plays c2"));
    let games = oxo.json("games");
    assert_eq!(json!([games[0]["moves"], games[1]["moves"]]), json!([["a1", "b1", "c2"], ["a1", "b1", "c1"]]));
}

#[test]
fn the_same_file_imported_by_several_copies_at_once_goes_in_once() {
    let oxo = Oxo::new();
    let games = "[game]\nrules: achi\ndate: 2026-03-05\nmoves: b2\n".repeat(300);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| oxo.run("import -", games.as_str()).with(0));
        }
    });
    assert_eq!(oxo.json("stats")["unfinished"], 300);
}

#[test]
fn a_damaged_or_newer_database_is_named_and_untouched_and_play_goes_on() {
    const USER_VERSION_LOW_BYTE: usize = 63;
    let oxo = Oxo::new();
    oxo.run(ENDLESS, "a1").with(0);
    let path = oxo.path("home/games.db");
    let sound = fs::read(&path).unwrap();
    let mut newer = sound.clone();
    newer[USER_VERSION_LOW_BYTE] = 99;
    for (bytes, cause) in [(&sound[..sound.len() / 2], "is damaged"), (&newer, "newer oxo")] {
        fs::write(&path, bytes).unwrap();
        // The separator depends on the system.
        let names_it = |errors: &str| errors.replace('\\', "/").contains("/home/games.db") && errors.contains(cause);
        for command in ["games --json", "games --delete 1", "stats", "export", "import -", "resume"] {
            let Ended { out, err: errors, .. } = oxo.run(command, "").with(1);
            assert!(out.is_empty() && names_it(&errors), "{command}: {errors}");
        }
        let Ended { out, err: errors, .. } = oxo.run(ENDLESS, "1\n4\n2\n5\n3\n").with(0);
        assert!(out.contains("X wins") && errors.contains("not being saved") && names_it(&errors), "{errors}");
        assert!(fs::read(&path).unwrap() == bytes);
    }
}
