use serde_json::json;

use super::{DEFAULT_CONFIG, LOG};
use crate::harness::{Oxo, assert_has};

const ONE_BASED: &str = "5|02-01-26|2|2|1|0|6|2.0.4:1.0.1:2.0.5:1.0.2:2.0.9:1.0.3\n";
const ZERO_BASED: &str = "5|02/01/2026|2|2|1|0|6|2.0.3:1.0.0:2.0.4:1.0.1:2.0.8:1.0.2\n";

#[test]
fn the_figures_are_the_same_json_in_every_language() {
    let oxo = Oxo::new();
    oxo.write("a.log", LOG);
    let game = |line, pid, date, [starter, centre, winner, seconds, moves]: [u32; 5], sequence| {
        json!({"line": line, "pid": pid, "date": date, "starter": starter, "centre": centre, "winner": winner,
            "seconds": seconds, "moves": moves, "sequence": sequence})
    };
    let long = game(4, 310, "15/02/2026", [2, 1, 2, 3700, 31], "2.0.9:1.0.1:2.0…");
    let expected = json!({
        "games": 3, "mean_moves": 16.0, "mean_seconds": 1250.0, "total_seconds": 3750,
        "fastest": game(6, 312, "17-02-2026", [3, 2, 1, 10, 10], ""),
        "slowest": long,
        "fewest_moves": game(2, 310, "14-02-26", [1, 2, 1, 40, 7], "1.0.1:2.0.4:1.0.5:2.0.8:1.0.2:2.0.7:1.5.3"),
        "most_moves": long,
        "centre_occupied": {"turns": 4, "of": 7},
        "skipped": [
            {"line": 1, "reason": "the line only names the fields"},
            {"line": 5, "reason": "TIEMPO is not a whole number below 2^64"},
        ],
    });
    for language in ["en", "ca"] {
        assert_eq!(oxo.run(&format!("stats --log a.log --json --lang {language}"), "").with(0).json(), expected);
    }
}

#[test]
fn a_missing_log_has_no_games_and_an_unreadable_one_is_an_error() {
    let oxo = Oxo::new();
    let nothing = json!({"games": 0, "mean_moves": null, "mean_seconds": null, "total_seconds": 0, "fastest": null,
        "slowest": null, "fewest_moves": null, "most_moves": null, "centre_occupied": null, "skipped": []});
    assert_eq!(oxo.run("stats --log a.log --json", "").with(0).json(), nothing);
    assert_has(&oxo.run("stats --log . --json", "").refused(1), "Cannot read .: ");
}

#[test]
fn a_game_that_does_not_replay_is_not_guessed_at() {
    let oxo = Oxo::new();
    oxo.write("a.log", format!("{ONE_BASED}6|02-01-26|1|2|1|0|5|1.0.5:2.0..."));
    assert_has(&oxo.run("stats --log a.log", "").with(0).out, "does not replay");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    oxo.write("oxo.log", [b"5|02-01-26|1|2|1|0|6|\x1b[2J\x07\0\x7f\xff", "\u{9b}".as_bytes()].concat());
    for command in
        ["classic", "stats --log oxo.log", "stats --log oxo.log --json", "check oxo.log", "check oxo.log --json"]
    {
        let printed = oxo.run(command, "e\n").out;
        assert!(printed.contains("[2J") && !printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
    let figures = oxo.run("stats --log oxo.log --json", "").json();
    assert_eq!(figures["fastest"]["sequence"], "\x1b[2J\x07\0\x7f\u{fffd}\u{9b}");
}

#[test]
fn a_huge_line_or_number_costs_only_its_own_line() {
    let oxo = Oxo::new();
    let largest = format!("5|02-01-26|1|2|1|{}|6\n", u64::MAX).repeat(2);
    oxo.write("a.log", format!("{}\n5|02-01-26|1|2|1|{}|6\n{largest}", "1".repeat(10_000_000), "9".repeat(99)));
    let printed = oxo.run("stats --log a.log", "").with(0).out;
    assert_has(&printed, "Line 1 skipped: it is longer than the limit of 1048576 bytes.\nLine 2 skipped: TIEMPO");
    assert_has(&printed, "Total time: 36893488147419103230 s");
}

#[test]
fn each_log_is_judged_by_one_dialect() {
    let oxo = Oxo::new();
    oxo.write("mixed.log", format!("{ONE_BASED}{ZERO_BASED}{ONE_BASED}"));
    oxo.write("zero.log", format!("{}\n{ZERO_BASED}", LOG.lines().next().unwrap()));
    oxo.run("check zero.log", "").with(0);
    oxo.run("check zero.log --dialect plain", "").with(1);
    oxo.run("check zero.log --dialect other", "").with(2);
    assert_eq!(
        oxo.run("check mixed.log zero.log", "").with(1).out,
        "mixed.log:2: move 2 (1.0.0) is illegal: the board has no such cell\n\
        mixed.log: dialect plain; games: 3; faults: 1\n\
        zero.log: remark: some cells are numbered 0 to 8, and the assignment's are 1 to 9\n\
        zero.log: dialect zero-based; games: 1; faults: 0\n"
    );
}

#[test]
fn every_kind_of_fault_is_in_the_json_and_a_missing_log_stops_no_other() {
    let oxo = Oxo::new();
    let won = "1.0.1:2.0.4:1.0.2:2.0.9:1.0.3";
    let ends =
        [format!("1|0|6|{won}:2.0.5"), format!("2|0|8|{won}"), "1|0|5|1.0.1:2.0.1".into(), "1|0|5".into(), "1".into()];
    oxo.write("a.log", ends.map(|end| format!("5|02-01-26|1|2|{end}\n")).concat());
    let fault = |line, kind, mv: Option<u32>, reason| json!({"line": line, "kind": kind, "move": mv, "reason": reason});
    let expected = json!([
        {"file": "b.log", "dialect": null, "games": 0, "faults": [], "error": "it does not exist, or its folder does not"},
        {"file": "a.log", "dialect": "plain", "games": 4, "error": null, "faults": [
            fault(1, "missed-win", Some(5), "move 5 made a line, but the game went on"),
            fault(2, "winner", None, "GANADOR is the computer, but by the moves the winner is the human"),
            fault(2, "move-count", None, "MOVIMIENTOS is 8, but JUGADA has 5"),
            fault(3, "illegal-move", Some(2), "move 2 (2.0.1) is illegal: the destination is occupied"),
            fault(4, "incomplete", None, "too incomplete to check: JUGADA is empty"),
            fault(5, "unreadable", None, "not a game: it has 5 of the 7 fields that a game needs, separated by |"),
        ]},
    ]);
    assert_eq!(oxo.run("check b.log a.log --json --lang es", "").with(1).json(), expected);
}

#[test]
fn a_remark_changes_the_status_only_when_strict() {
    let oxo = Oxo::new();
    let unplaced = "5|02-01-26|1|2|1|9|7|1.9.3\n";
    let computer_is_one = "5|02-01-26|2|2|2|9|5|1.0.1:2.0.4:1.0.2:2.0.5:1.0.3\n";
    for (log, kind) in
        [("\n", "empty"), (ZERO_BASED, "cells"), (computer_is_one, "starter"), (unplaced, "no-placements")]
    {
        oxo.write("a.log", log);
        assert_eq!(oxo.run("check a.log --json", "").with(0).json()[0]["remarks"][0]["kind"], kind);
        assert_has(&oxo.run("check a.log --strict", "").with(1).out, "a.log: remark: ");
    }
    oxo.write("a.log", ONE_BASED);
    oxo.run("check a.log --strict", "").with(0);
    assert_has(&oxo.run("stats --log b.log", "").with(0).err, "b.log is missing");
    oxo.run("stats --log b.log --strict", "").with(1);
}

#[test]
fn a_closed_pipe_ends_quietly_and_passes_no_faulty_log() {
    let oxo = Oxo::new();
    oxo.write("a.log", "x\n".repeat(50_000));
    for (args, status) in [("stats --log a.log --json", 0), ("check a.log", 1)] {
        let mut dialogue = oxo.start(args);
        dialogue.close_output();
        assert_eq!(dialogue.finish().with(status).err, "");
    }
}
