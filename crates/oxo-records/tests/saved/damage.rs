//! Databases that must be refused, and left as they are.

use std::fs;
use std::path::Path;

use oxo_records::{Store, StoreError};
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use tempfile::TempDir;

use crate::{X_WINS, import, new_store, record};

const PAGE: usize = 4096;

fn database_of(games: usize) -> Vec<u8> {
    let (folder, store) = new_store();
    import(&store, &vec![record("", X_WINS); games]);
    drop(store);
    fs::read(folder.path().join("games.db")).unwrap()
}

/// Why the database cannot be opened, after checking that the attempts changed no byte of it.
fn refusal(path: &Path) -> StoreError {
    let before = fs::read(path).unwrap();
    let error = Store::open(path).unwrap_err();
    assert_eq!(Store::open_existing(path).unwrap_err(), error);
    assert!(fs::read(path).unwrap() == before, "{error}");
    assert!(error.to_string().contains(path.to_str().unwrap()), "{error}");
    error
}

#[test]
fn a_damaged_database_is_left_untouched() {
    let sound = database_of(200);
    let overwritten = |page: usize| {
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0xa5);
        bytes
    };
    let mut damaged = vec![b"x".to_vec(), b"my notes\n".to_vec(), vec![0; PAGE]];
    damaged.extend([50, PAGE, sound.len() - PAGE].map(|length| sound[..length].to_vec()));
    damaged.extend((0..sound.len() / PAGE).map(overwritten));
    for bytes in damaged {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("games.db");
        fs::write(&path, bytes).unwrap();
        assert!(matches!(refusal(&path), StoreError::Damaged { .. }));
    }
}

#[test]
fn another_programs_database_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE games (title)").unwrap();
    assert!(matches!(refusal(&path), StoreError::Damaged { .. }));
}

#[test]
fn a_newer_database_is_left_untouched_with_its_write_ahead_log() {
    let (folder, _) = new_store();
    let (path, log) = (folder.path().join("games.db"), folder.path().join("games.db-wal"));
    let newer = Connection::open(&path).unwrap();
    newer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    newer.pragma_update(None, "user_version", 99).unwrap();
    drop(newer);
    let logged = fs::read(&log).unwrap();
    assert!(matches!(refusal(&path), StoreError::NewerVersion { found: 99, .. }));
    assert!(fs::read(&log).unwrap() == logged);
}

#[test]
fn nothing_is_written_once_damage_is_met_deep_in_a_large_database() {
    let mut bytes = database_of(12_000);
    bytes[100 * PAGE..][..PAGE].fill(0xa5);
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    fs::write(&path, &bytes).unwrap();
    let store = Store::open(&path).unwrap();
    assert!(matches!(store.statistics(), Err(StoreError::Damaged { .. })));
    assert!(matches!(store.save_from(None, &record("", "a1"), 0), Err(StoreError::Damaged { .. })));
    drop(store);
    assert!(fs::read(&path).unwrap() == bytes);
}

#[test]
fn a_game_that_does_not_replay_is_named_and_spoils_nothing_else() {
    let changes = ["moves = 'a1 ar b1'", "result = 'O'", "rules = 'chess'", "seconds = -1", "start = '?'"];
    let counts = ["more = 7", "more = -1", "undone = 9", "undone = -1", "x_name = CAST(x'ff' AS TEXT)"];
    for change in changes.into_iter().chain(counts) {
        let (folder, store) = new_store();
        let [bad, good] = [(); 2].map(|()| store.save_from(None, &record("", X_WINS), 0).unwrap().id());
        let editor = Connection::open(folder.path().join("games.db")).unwrap();
        editor.execute(&format!("UPDATE games SET {change} WHERE id = {bad}"), []).unwrap();
        assert!(store.load(bad).unwrap_err().to_string().contains("game 1:"), "{change}");
        assert_eq!(store.load(good).unwrap().1, record("", X_WINS));
        let page = store.page(None, 9).unwrap();
        assert_eq!((page.games.len(), page.unreadable[0].id), (1, bad));
        let figures = store.statistics().unwrap();
        assert_eq!((figures.fewest_moves.unwrap().id, figures.games + figures.unreadable), (good, 2), "{change}");
        assert_eq!(import(&store, &[record("", "b2")]), (1, 0));
        store.delete(bad).unwrap();
    }
}

#[test]
fn a_folder_that_cannot_be_made_means_cannot_write() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = Store::open(&file.path().join("games.db")).unwrap_err();
    assert!(matches!(error, StoreError::CannotWrite { .. }), "{error}");
    assert!(error.to_string().contains("not a directory"), "{error}");
}
