//! Files that earlier versions wrote. Add fixtures for a new format; never regenerate these.

use oxo_records::{GameRecord, Store};
use oxo_rules::Player;
use tempfile::TempDir;

use crate::long_games::shuffled;
use crate::{contents, export, import, read_good, record};

const DATABASE_V1: &[u8] = include_bytes!("../fixtures/games-v1.db");
const EXPORT_V1: &str = include_str!("../fixtures/games-v1.txt");
const DATABASE_V2: &[u8] = include_bytes!("../fixtures/games-v2.db");
const ROWS_V2: &str = include_str!("../fixtures/rows-v2.json");
const EXPORT_V2: &str = include_str!("../fixtures/games-v2.txt");
const DATABASE_V3: &[u8] = include_bytes!("../fixtures/games-v3.db");
const ROWS_V3: &str = include_str!("../fixtures/rows-v3.json");
const EXPORT_V3: &str = include_str!("../fixtures/games-v3.txt");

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
    assert_eq!(store.save_from(None, &record("oxo", "b2"), 0).unwrap().id().to_string(), "5");
}

#[test]
fn a_version_1_game_file_reads_and_only_its_first_line_is_written_differently() {
    let games = read_good(EXPORT_V1);
    assert_fixture_games(&games);
    assert!(export(&games).lines().skip(1).eq(EXPORT_V1.lines().skip(1)));
}

#[test]
fn rooms_and_bare_dates_come_through_from_version_1() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    std::fs::write(&path, DATABASE_V1).unwrap();
    let released = r#"INSERT INTO settings VALUES
        ('web.room.playing', '{"game":"4", "keys":"ñ"}'), ('web.game.4', 'playing'), ('web.room.replaced', '{"game":"4"}'),
        ('web.room.deleted', '{"game":"9"}'), ('web.game.9', 'deleted'), ('web.room.cut', '{"game'),
        ('web.room.empty', '{"game":null}'), ('web.latest', 'empty'), ('tui.level', 'hard');
        UPDATE games SET started = 1772712000, recency = id - 1 WHERE id < 3"#;
    rusqlite::Connection::open(&path).unwrap().execute_batch(released).unwrap();

    let store = Store::open(&path).unwrap();
    let used =
        ["empty", "playing", "replaced", "deleted", "cut"].map(|id| store.room(id).unwrap().map(|room| room.used));
    assert!(matches!(used, [Some(a), Some(b), Some(c), None, None] if a > b && b > c), "{used:?}");
    assert_eq!(store.room_of_game("4".parse().unwrap()).unwrap().unwrap().state, r#"{"game":"4", "keys":"ñ"}"#);
    let kept =
        ["web.latest", "tui.level", "web.game.4", "web.room.playing"].map(|key| store.setting(key).unwrap().is_some());
    assert_eq!(kept, [true, true, false, false]);
    let dated: Vec<_> = contents(&store).iter().map(|game| game.date_only).collect();
    assert_eq!(dated, [true, false, false, false], "only the imported game at midday had a bare date");
}

#[test]
fn a_long_game_from_version_1_is_played_on() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    std::fs::write(&path, DATABASE_V1).unwrap();
    let mut game = shuffled(500).game;
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let sql = "UPDATE games SET rules = ?1, start = NULL, moves = ?2 WHERE id = 4";
    rusqlite::Connection::open(&path).unwrap().execute(sql, [game.rules().to_string(), moves.join(" ")]).unwrap();
    let store = Store::open(&path).unwrap();
    let (slot, mut loaded) = store.load("4".parse().unwrap()).unwrap();
    loaded.game.undo();
    store.save_from(Some(slot), &loaded, usize::MAX).unwrap();
    let again = store.load(slot.id()).unwrap().1.game;
    assert_eq!(again.undone(), [game.undo().unwrap()]);
    assert_eq!(again, game);
}

#[test]
fn version_2_opens_from_either_storage_and_as_a_game_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    std::fs::write(&path, DATABASE_V2).unwrap();
    let rows: Vec<(String, String)> = serde_json::from_str(ROWS_V2).unwrap();
    for store in [Store::open(&path).unwrap(), Store::over(crate::storage_with(rows))] {
        let games = contents(&store);
        assert_fixture_games(&games[..4]);
        let [agreed, long] = &games[4..] else { panic!("{games:?}") };
        assert_eq!(
            (agreed.game.outcome().unwrap().reason(), agreed.date_only, agreed.set_up),
            ("agreement", true, true)
        );
        assert_eq!((long.game.moves().len(), long.game.undone().len()), (125, 5));
        assert_eq!(store.room("den").unwrap().unwrap().game, store.latest_unfinished().unwrap());
        assert_eq!(store.setting("tui.level").unwrap().as_deref(), Some("hard"));
        assert!(export(&games).lines().skip(1).eq(EXPORT_V2.lines().skip(1)));
        assert_eq!(read_good(EXPORT_V2), games);

        let (slot, mut played_on) = store.load(store.latest_unfinished().unwrap().unwrap()).unwrap();
        played_on.uid = Some(7.into());
        store.save_from(Some(slot), &played_on, 0).unwrap();
        assert_eq!(store.copies_of(played_on.uid).unwrap(), [(slot.id(), played_on)]);
        assert_eq!(import(&store, &games), (0, 6), "a game that has gained an identity is still the one in the file");
    }
}

#[test]
fn version_3_opens_from_either_storage_and_as_a_game_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    std::fs::write(&path, DATABASE_V3).unwrap();
    let rows: Vec<(String, String)> = serde_json::from_str(ROWS_V3).unwrap();
    for store in [Store::open(&path).unwrap(), Store::over(crate::storage_with(rows))] {
        let games = contents(&store);
        assert_fixture_games(&games[..4]);
        let identities: Vec<_> = games[3..].iter().map(|game| (game.uid, game.link_side)).collect();
        assert_eq!(identities, [(None, None), ("3f9c04d1a27be865".parse().ok(), Some(Player::O))]);
        assert_eq!((read_good(EXPORT_V3), export(&games).as_str()), (games, EXPORT_V3));
    }
}
