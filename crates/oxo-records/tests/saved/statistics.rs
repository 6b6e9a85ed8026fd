//! The figures of the saved games.

use oxo_records::{Participant, Tally};
use oxo_rules::{ByPlayer, Game, Preset};
use serde_json::json;

use crate::{X_WINS, import, record, record_of, with_each_storage};

#[test]
fn only_finished_games_count_and_ties_go_to_the_earliest() {
    with_each_storage(|store| {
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
    });
}

#[test]
fn the_record_is_seen_by_the_people_who_played() {
    with_each_storage(|store| {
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
    });
}

#[test]
fn games_between_people_count_once_with_the_leader_first() {
    with_each_storage(|store| {
        let won_by_x = |(x, o)| {
            let mut record = record("", X_WINS);
            record.players = ByPlayer { x: Participant::new(x, "human"), o: Participant::new(o, "human") };
            record
        };
        import(
            &store,
            &[("Zoe", "Bob"), ("Zoe", "Bob"), ("Bob", "Zoe"), ("", "Ada"), ("", ""), ("Bob", "Bob")].map(won_by_x),
        );
        let expected = json!([
            {"name": "Zoe", "against": "Bob", "wins": 2, "draws": 0, "losses": 1},
            {"name": "Ada", "against": "", "wins": 0, "draws": 0, "losses": 1},
        ]);
        assert_eq!(json!(store.statistics().unwrap().head_to_head), expected);
    });
}

#[test]
fn a_game_that_was_set_up_is_no_win_over_a_level() {
    with_each_storage(|store| {
        let mut taken_over = record("", X_WINS);
        taken_over.set_up = true;
        let mut from_position = record_of(Game::from_position(taken_over.game.positions()[4]));
        from_position.game.play("c1".parse().unwrap()).unwrap();
        import(&store, &[taken_over, from_position, record("", X_WINS)]);
        let figures = store.statistics().unwrap();
        let game = &figures.by_game[0];
        assert_eq!((game.x.wins, game.against_computer.wins, figures.by_opponent[0].tally.wins), (3, 1, 1));
    });
}
