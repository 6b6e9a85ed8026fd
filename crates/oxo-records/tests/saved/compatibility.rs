//! Files that earlier versions wrote. Add fixtures for a new format; never regenerate these.

use oxo_records::{GameRecord, Store};
use tempfile::TempDir;

use crate::{contents, export, import, read_good, record};

const DATABASE_V1: &[u8] = include_bytes!("../fixtures/games-v1.db");
const EXPORT_V1: &str = include_str!("../fixtures/games-v1.txt");

fn assert_fixture_games(games: &[GameRecord]) {
    let facts = |GameRecord { game, players, started, seconds, .. }: &GameRecord| {
        let ending = game.outcome().map(|outcome| (outcome.result(), outcome.reason()));
        let (x, o, last) = (&players.x, &players.o, game.position());
        format!("{started} {seconds} {}:{} {}:{} {last} {ending:?}", x.kind, x.name, o.kind, o.name)
    };
    assert_eq!(
        games.iter().map(facts).collect::<Vec<_>>(),
        [
            r#"2026-03-05T18:30:00Z 47 human:Núria hard: XXX/OO./... O Some(("X", "line"))"#,
            r#"2026-03-06T09:05:10Z 130 perfect: human: XO./O.X/.XO X Some(("draw", "repetition"))"#,
            r#"2026-03-07T21:00:00Z 12 human:Núria human:太郎 O.../..../...X X Some(("O", "resignation"))"#,
            r#"2026-03-08T07:45:59Z 5 human: easy: X../.O./..X O None"#,
        ]
    );
    let rules = ["standard", "oxo", "--size 4x3 --movement king --misere", "achi"];
    assert!(games.iter().map(|saved| saved.game.rules()).eq(rules.map(|flags| flags.parse().unwrap())));
}

#[test]
fn a_version_1_database_opens_and_takes_more_games() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    std::fs::write(&path, DATABASE_V1).unwrap();
    let store = Store::open(&path).unwrap();
    assert_fixture_games(&contents(&store));
    assert_eq!(store.latest_unfinished().unwrap(), "4".parse().ok());
    assert_eq!(import(&store, &read_good(EXPORT_V1)), (0, 4));
    assert_eq!(store.save(None, &record("oxo", "b2")).unwrap().id().to_string(), "5");
}

#[test]
fn a_version_1_game_file_reads_and_is_written_the_same() {
    let games = read_good(EXPORT_V1);
    assert_fixture_games(&games);
    assert!(export(&games).lines().eq(EXPORT_V1.lines()));
}
