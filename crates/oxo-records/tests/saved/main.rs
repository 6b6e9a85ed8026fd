//! Saved games: the database and the game file.

mod store;

use jiff::Timestamp;
use oxo_records::{GameRecord, Participant, Store};
use oxo_rules::{ByPlayer, Game};
use tempfile::TempDir;

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn record_of(game: Game) -> GameRecord {
    let players = ByPlayer { x: Participant::new("Ada", "human"), o: Participant::new("", "hard") };
    GameRecord::new(game, players, Timestamp::from_second(1_700_000_000).unwrap(), 42)
}

fn record(rules: &str, moves: &str) -> GameRecord {
    let mut game = Game::new(rules.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    record_of(game)
}

fn new_store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join("games.db")).unwrap();
    (folder, store)
}
