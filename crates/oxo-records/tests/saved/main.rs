//! Saved games: the database and the game file.

mod compatibility;
mod damage;
mod game_file;
mod import;
mod long_games;
mod mirroring;
mod rooms;
mod statistics;
mod store;

use jiff::Timestamp;
use oxo_records::game_file::{self as file, BadGame};
use oxo_records::{Batch, GameRecord, MemoryStorage, Participant, Store};
use oxo_rules::{ByPlayer, Game, Player, Rules};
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

/// A storage that holds the rows that an earlier one handed out.
fn storage_with(rows: impl IntoIterator<Item = (String, String)>) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.absorb(rows.into_iter().map(|(key, value)| (key, Some(value))));
    storage
}

/// Runs `test` on an empty store over each storage.
fn with_each_storage(test: impl Fn(Store)) {
    println!("over SQLite");
    let (_folder, store) = new_store();
    test(store);
    println!("over memory");
    test(Store::over(MemoryStorage::default()));
}

/// One game of each sort that is stored differently.
fn assorted() -> Vec<GameRecord> {
    let mut resigned = record("teeko", "c3");
    resigned.game.resign(Player::X).unwrap();
    resigned.players.o = Participant::new("\"Núria\" #1: '); DROP TABLE games; --", "human");
    let start = Rules::default().parse_position("XO./.X./..O X").unwrap();
    let mut agreed = record("achi", "b2 a1");
    agreed.game.agree_draw().unwrap();
    (agreed.started, agreed.date_only, agreed.set_up) = ("2026-03-05T12:00:00Z".parse().unwrap(), true, true);
    (resigned.uid, resigned.link_side) = (Some(0xab.into()), Some(Player::O));
    vec![
        agreed,
        record("standard", ""),
        record("misere", X_WINS),
        resigned,
        record("tic-tac-toe", "a1 b2 c3 b1 b3 a3 c1 c2 a2"),
        record("oxo", "a1 b1 c2 a2 b3 c3 a1-b2 b1-c1 b2-a1 c1-b1 c2-a3 a2-b2 a3-c2 b2-a2"),
        record("--size 11x4 --squares --endless", "k4 a1"),
        record_of(Game::from_position(start)),
    ]
}

fn export(records: &[GameRecord]) -> String {
    let mut text = Vec::new();
    file::write_header(&mut text).unwrap();
    records.iter().for_each(|record| file::write_game(&mut text, record).unwrap());
    String::from_utf8(text).unwrap()
}

fn read(text: impl AsRef<[u8]>) -> Vec<Result<GameRecord, BadGame>> {
    let mut games = Vec::new();
    file::read(text.as_ref(), |game| games.push(game)).unwrap();
    games
}

fn read_good(text: impl AsRef<[u8]>) -> Vec<GameRecord> {
    read(text).into_iter().map(Result::unwrap).collect()
}

/// How many games were added, and how many were known.
fn import(store: &Store, records: &[GameRecord]) -> (usize, usize) {
    let mut batch = Batch::default();
    records.iter().for_each(|record| batch.push(record));
    let imported = store.import(&batch).unwrap();
    (imported.added, imported.known)
}

fn contents(store: &Store) -> Vec<GameRecord> {
    store.ids().unwrap().into_iter().map(|id| store.load(id).unwrap().1).collect()
}
