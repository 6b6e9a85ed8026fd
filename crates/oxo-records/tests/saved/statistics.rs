//! The figures of the saved games.

use oxo_records::{Participant, Tally};
use oxo_rules::{ByPlayer, Preset};
use serde_json::json;

use crate::{X_WINS, import, new_store, record};

#[test]
fn only_finished_games_count_and_ties_go_to_the_earliest() {
    let (_folder, store) = new_store();
    let timed = |moves, seconds| {
        let mut record = record("tic-tac-toe", moves);
        record.seconds = seconds;
        record
    };
    let draw = "a1 b2 c3 b1 b3 a3 c1 c2 a2";
    import(&store, &[timed("a1", 1), timed(X_WINS, 30), timed(draw, 10), timed(X_WINS, 10), timed(draw, 30)]);
    let figures = serde_json::to_value(store.statistics().unwrap()).unwrap();
    let general = ["games", "unfinished", "mean_moves", "mean_seconds", "total_seconds"];
    assert_eq!(json!(general.map(|name| &figures[name])), json!([4, 1, 7.0, 20.0, 80]));
    let special = ["fastest", "slowest", "fewest_moves", "most_moves"];
    assert_eq!(special.map(|name| &figures[name]["id"]), [3, 2, 2, 3]);
    assert_eq!(figures["centre_occupied"], json!({"turns": 2, "of": 5}));
}

#[test]
fn the_record_is_seen_by_the_people_who_played() {
    let (_folder, store) = new_store();
    let between = |rules, x: (&str, &str), o: (&str, &str)| {
        let mut record = record(rules, X_WINS);
        record.players = ByPlayer { x: Participant::new(x.0, x.1), o: Participant::new(o.0, o.1) };
        record
    };
    let (ada, bea, unnamed) = (("Ada", "human"), ("Bea", "human"), ("", "human"));
    let games = [
        between("standard", ada, ("", "hard")),
        between("standard", ("Hal", "hard"), unnamed),
        between("misere", ada, ("", "hard")),
        between("standard", ("", "easy"), ("", "hard")),
        between("standard", ada, bea),
        between("standard", unnamed, bea),
    ];
    import(&store, &games);
    let figures = store.statistics().unwrap();
    let tally = |wins, losses| Tally { wins, draws: 0, losses };
    let by_game: Vec<_> = figures.by_game.iter().map(|row| (row.game, row.x, row.against_computer)).collect();
    let expected =
        [(Some(Preset::Standard), tally(5, 0), tally(1, 1)), (Some(Preset::Misere), tally(0, 1), tally(0, 1))];
    assert_eq!(by_game, expected);
    let expected = json!([
        {"name": "", "kind": "hard", "wins": 1, "draws": 0, "losses": 2},
        {"name": "Bea", "kind": "human", "wins": 2, "draws": 0, "losses": 0},
        {"name": "Ada", "kind": "human", "wins": 0, "draws": 0, "losses": 1},
    ]);
    assert_eq!(json!(figures.by_opponent), expected);
}
