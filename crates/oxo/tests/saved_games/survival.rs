//! Nothing is lost: killed processes, several copies at once, and databases that cannot be used.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::{fs, thread};

use serde_json::json;

use crate::Home;

const TWO_PEOPLE: &str = "play --plain --o human --game oxo --endless";

/// The first `count` moves of a game that never ends.
fn endless_moves(count: usize) -> Vec<&'static str> {
    let shuffle = ["a1-b2", "b1-c1", "b2-a1", "c1-b1"].into_iter().cycle();
    ["a1", "b1", "c2", "a2", "b3", "c3"].into_iter().chain(shuffle).take(count).collect()
}

/// Starts a game and types `moves`, leaving its input open.
fn start(home: &Home, args: &str, moves: &[&str]) -> Child {
    let mut child = home.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let typed: String = moves.iter().map(|mv| format!("{mv}\n")).collect();
    child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
    child
}

/// Yields once for each move that the game shows.
fn shown_moves(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.filter(|line| matches!(line.get(..8), Some("X plays " | "O plays " | "X moves " | "O moves ")))
}

#[test]
fn a_killed_game_resumes_no_earlier_than_the_last_move_shown() {
    let script = endless_moves(2000);
    for kill_after in [0, 1, 2, 7, 30, 90, 200] {
        let home = Home::new();
        let mut child = start(&home, TWO_PEOPLE, &script);
        drop(child.stdin.take());
        let mut moves = shown_moves(&mut child);
        assert_eq!(moves.by_ref().take(kill_after).count(), kill_after);
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = kill_after + moves.count();

        let saved = home.json("games --json")[0]["moves"].as_array().map_or(0, Vec::len);
        // The kill may fall between saving a move and showing it.
        assert!(saved == shown || saved == shown + 1, "{saved} saved, {shown} shown");
        let next = endless_moves(saved + 1);
        home.run(if saved > 0 { "resume --plain" } else { TWO_PEOPLE }, next[saved], 0);
        assert_eq!(home.json("games --json")[0]["moves"], json!(next));
    }
}

#[test]
fn several_copies_start_at_once_in_a_new_home_and_all_are_saved() {
    let home = Home::new();
    thread::scope(|scope| {
        for length in 20..26 {
            let home = &home;
            scope.spawn(move || assert_eq!(home.run(TWO_PEOPLE, &endless_moves(length).join("\n"), 0).1, ""));
        }
    });
    let games = home.json("games --json");
    let mut lengths: Vec<_> =
        games.as_array().unwrap().iter().map(|game| game["moves"].as_array().unwrap().len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, Vec::from_iter(20..26));
}

#[test]
fn two_copies_that_resume_one_game_keep_both_continuations() {
    let home = Home::new();
    home.run(TWO_PEOPLE, "a1", 0);
    let mut first = start(&home, "resume --plain", &["b1"]);
    let mut shown = shown_moves(&mut first);
    shown.next().unwrap();
    home.run("resume --plain", "c1", 0);
    first.stdin.take().unwrap().write_all(b"c2\n").unwrap();
    assert_eq!((shown.count(), first.wait().unwrap().success()), (1, true));
    let games = home.json("games --json");
    assert_eq!(json!([games[0]["moves"], games[1]["moves"]]), json!([["a1", "b1", "c2"], ["a1", "b1", "c1"]]));
}

#[test]
fn the_same_file_imported_by_several_copies_at_once_goes_in_once() {
    let home = Home::new();
    let games = "[game]\nrules: achi\ndate: 2026-03-05\nmoves: b2\n".repeat(300);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| home.run("import -", &games, 0));
        }
    });
    assert_eq!(home.json("stats --json")["unfinished"], 300);
}

#[test]
fn a_damaged_or_newer_database_is_named_and_untouched_and_play_goes_on() {
    const USER_VERSION_LOW_BYTE: usize = 63;
    let home = Home::new();
    home.run(TWO_PEOPLE, "a1", 0);
    let path = home.0.path().join("games.db");
    let sound = fs::read(&path).unwrap();
    let mut newer = sound.clone();
    newer[USER_VERSION_LOW_BYTE] = 99;
    for (bytes, cause) in [(&sound[..sound.len() / 2], "is damaged"), (&newer, "newer oxo")] {
        fs::write(&path, bytes).unwrap();
        let names_it = |errors: &str| errors.contains(path.to_str().unwrap()) && errors.contains(cause);
        for command in ["games --json", "games --delete 1", "stats", "export", "import -", "resume"] {
            let (out, errors) = home.run(command, "", 1);
            assert!(out.is_empty() && names_it(&errors), "{command}: {errors}");
        }
        let (out, errors) = home.run(TWO_PEOPLE, "1\n4\n2\n5\n3\n", 0);
        assert!(out.contains("X wins") && errors.contains("not being saved") && names_it(&errors), "{errors}");
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[cfg(unix)]
mod signals {
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// How many games `games.db` holds without the files beside it.
    fn games_in_a_copy(home: &Home) -> usize {
        let elsewhere = Home::new();
        fs::copy(home.0.path().join("games.db"), elsewhere.0.path().join("games.db")).unwrap();
        elsewhere.json("games --json").as_array().unwrap().len()
    }

    fn stop(mut child: Child, signal: Signal) {
        let _input = child.stdin.take();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert!(!child.wait().unwrap().success());
    }

    fn under_shell(home: &Home, prelude: &str, args: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{prelude}; exec \"$0\" {args}"), env!("CARGO_BIN_EXE_oxo")]);
        command.env("OXO_HOME", home.0.path()).env("LC_ALL", "C");
        command
    }

    #[test]
    fn every_orderly_exit_leaves_the_database_whole_by_itself() {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            let home = Home::new();
            let mut server = start(&home, "web --port 0 --no-open", &[]);
            BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
            let playing = || {
                let mut player = start(&home, TWO_PEOPLE, &["a1"]);
                let mut shown = shown_moves(&mut player);
                shown.next().unwrap();
                (player, shown)
            };
            let (player, _output) = playing();
            stop(player, signal);
            assert_eq!(games_in_a_copy(&home), 1, "line mode, {signal:?}");
            let (player, _output) = playing();
            stop(player, Signal::KILL);
            assert_eq!(games_in_a_copy(&home), 1, "the second game is in the log alone");
            stop(server, signal);
            assert_eq!(games_in_a_copy(&home), 2, "the server, {signal:?}");
        }
    }

    #[test]
    fn under_nohup_a_hangup_is_still_ignored() {
        let home = Home::new();
        let mut command = under_shell(&home, "trap '' HUP", TWO_PEOPLE);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut shown) = (child.stdin.take().unwrap(), shown_moves(&mut child));
        for mv in endless_moves(20) {
            writeln!(input, "{mv}").unwrap();
            shown.next().unwrap();
            kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }

    #[test]
    fn past_a_limit_on_file_size_play_goes_on_and_says_so() {
        let home = Home::new();
        home.run(TWO_PEOPLE, "a1", 0);
        let mut command = assert_cmd::Command::from_std(under_shell(&home, "ulimit -f 100", TWO_PEOPLE));
        let output = command.write_stdin(endless_moves(60).join("\n")).assert().success().get_output().clone();
        assert!(String::from_utf8_lossy(&output.stderr).contains("not being saved"), "{output:?}");
        assert_eq!(home.json("games --json").as_array().unwrap().len(), 2);
    }
}
