//! Saving, loading and listing.

use std::sync::Barrier;
use std::thread;

use oxo_records::{MAX_NAME_CHARS, Store, StoreError, clean_name};
use serde_json::json;
use tempfile::TempDir;

use crate::{X_WINS, assorted, contents, new_store, record, with_each_storage};

#[test]
fn every_kind_of_game_loads_as_it_was_saved() {
    with_each_storage(|store| {
        for saved in assorted() {
            let slot = store.save_from(None, &saved, 0).unwrap();
            assert_eq!(store.load(slot.id()).unwrap(), (slot, saved));
        }
    });
}

#[test]
fn a_game_that_another_copy_changed_is_saved_as_a_new_one_and_no_id_is_reused() {
    with_each_storage(|store| {
        let shared = store.save_from(None, &record("", "a1"), 0).unwrap();
        let first = store.save_from(Some(shared), &record("", "a1 b2"), 0).unwrap();
        let second = store.save_from(Some(shared), &record("", "a1 c3"), 0).unwrap();
        assert_eq!(first.id(), shared.id());
        assert_eq!(store.load(first.id()).unwrap().1, record("", "a1 b2"));
        assert_eq!(store.load(second.id()).unwrap().1, record("", "a1 c3"));
        store.delete(second.id()).unwrap();
        let third = store.save_from(None, &record("", "a1 c3 b2"), 0).unwrap();
        assert!(third.id() > second.id());
        assert_eq!(store.latest_unfinished().unwrap(), Some(third.id()));
        assert_eq!(store.page(None, 10).unwrap().games.len(), 2);
    });
}

#[test]
fn the_latest_unfinished_game_is_the_one_played_last() {
    with_each_storage(|store| {
        assert_eq!(store.latest_unfinished(), Ok(None));
        let older = store.save_from(None, &record("", "a1"), 0).unwrap();
        let newer = store.save_from(None, &record("", "b2"), 0).unwrap();
        let older = store.save_from(Some(older), &record("", "a1 a2"), 0).unwrap();
        assert_eq!(store.latest_unfinished(), Ok(Some(older.id())));
        store.save_from(Some(older), &record("", X_WINS), 0).unwrap();
        assert_eq!(store.latest_unfinished(), Ok(Some(newer.id())));
    });
}

#[test]
fn games_are_listed_newest_first_in_pages() {
    with_each_storage(|store| {
        let save = |moves| store.save_from(None, &record("standard", moves), 0).unwrap().id();
        let ids = [save(X_WINS), save("a1"), save("b2")];
        let first: Vec<_> = store.page(None, 2).unwrap().games.iter().map(|(game, _)| game.id).collect();
        assert_eq!(first, [ids[2], ids[1]]);
        let rest = store.page(Some(ids[1]), usize::MAX).unwrap().games;
        let rest = json!(Vec::from_iter(rest.iter().map(|(summary, _)| summary)));
        let expected = json!([{
            "id": 1, "rules": oxo_rules::Rules::default(), "start": null,
            "moves": ["a1", "a2", "b1", "b2", "c1"], "result": "X", "reason": "line",
            "players": {"x": {"name": "Ada", "kind": "human"}, "o": {"name": "", "kind": "hard"}},
            "started": "2023-11-14T22:13:20Z", "seconds": 42,
        }]);
        assert_eq!(rest, expected);
    });
}

#[test]
fn a_deleted_game_is_no_such_game() {
    with_each_storage(|store| {
        let id = store.save_from(None, &record("", "a1"), 0).unwrap().id();
        store.delete(id).unwrap();
        assert!(matches!(store.delete(id), Err(StoreError::NoSuchGame { .. })));
        assert!(matches!(store.load(id), Err(StoreError::NoSuchGame { .. })));
    });
}

#[test]
fn settings_are_replaced() {
    with_each_storage(|store| {
        store.set_setting("level", "easy").unwrap();
        store.set_setting("level", "hard").unwrap();
        assert_eq!(store.setting("level").unwrap().as_deref(), Some("hard"));
        assert_eq!(store.setting("colour"), Ok(None));
    });
}

#[test]
fn several_connections_can_create_the_database_at_once() {
    const COPIES: usize = 6;
    for _ in 0..10 {
        let folder = TempDir::new().unwrap();
        let (path, barrier) = (folder.path().join("new/games.db"), Barrier::new(COPIES));
        thread::scope(|scope| {
            for _ in 0..COPIES {
                scope.spawn(|| {
                    barrier.wait();
                    let store = Store::open(&path).unwrap();
                    let slot = store.save_from(None, &record("", "a1"), 0).unwrap();
                    store.save_from(Some(slot), &record("", X_WINS), 0).unwrap();
                });
            }
        });
        assert_eq!(contents(&Store::open(&path).unwrap()), vec![record("", X_WINS); COPIES]);
    }
}

#[test]
fn looking_at_a_missing_database_creates_nothing() {
    let folder = TempDir::new().unwrap();
    let store = Store::open_existing(&folder.path().join("new/games.db")).unwrap();
    assert_eq!(store.statistics().unwrap().games, 0);
    assert!(matches!(store.save_from(None, &record("", ""), 0), Err(StoreError::CannotWrite { .. })));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn names_lose_what_could_disturb_a_terminal() {
    assert_eq!(clean_name(" \u{1b}[2J\u{202e}Núria\r\n"), "[2JNúria");
    assert_eq!(clean_name(&"ñ".repeat(1000)).chars().count(), MAX_NAME_CHARS);
    assert_eq!(clean_name(&format!("{} b", "a".repeat(MAX_NAME_CHARS - 1))), "a".repeat(MAX_NAME_CHARS - 1));
}

#[test]
fn unbroken_writing_from_two_copies_loses_nothing_and_leaves_one_file() {
    const GAMES: u64 = 2000;
    let (folder, store) = new_store();
    let path = folder.path().join("games.db");
    thread::scope(|scope| {
        for first in [0, GAMES] {
            let (store, mut game) = (Store::open(&path).unwrap(), record("", X_WINS));
            scope.spawn(move || {
                for seconds in first..first + GAMES {
                    game.seconds = seconds;
                    store.save_from(None, &game, 0).unwrap();
                }
            });
        }
    });
    drop(store);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let mut saved: Vec<_> = contents(&Store::open(&path).unwrap()).iter().map(|game| game.seconds).collect();
    saved.sort_unstable();
    assert!(saved.into_iter().eq(0..2 * GAMES));
}

#[test]
fn a_save_says_that_its_game_was_deleted_and_does_not_bring_it_back() {
    with_each_storage(|store| {
        let slot = store.save_from(None, &record("", "a1"), 0).unwrap();
        store.delete(slot.id()).unwrap();
        let refused = store.save_from(Some(slot), &record("", "a1 b2"), 1);
        assert!(matches!(refused, Err(StoreError::NoSuchGame { .. })));
        assert!(matches!(store.is_current(slot), Err(StoreError::NoSuchGame { .. })));
        store.save_seconds(slot, 99).unwrap();
        assert_eq!(store.ids(), Ok(vec![]));
    });
}

#[test]
fn saving_the_clock_copies_no_game_and_overwrites_no_other_writer() {
    with_each_storage(|store| {
        let first = store.save_from(None, &record("", "a1"), 0).unwrap();
        store.save_seconds(first, 50).unwrap();
        assert_eq!((store.is_current(first), contents(&store)[0].seconds), (Ok(true), 50));
        store.save_from(Some(first), &record("", "a1 b2"), 0).unwrap();
        store.save_seconds(first, 60).unwrap();
        assert_eq!((store.is_current(first), contents(&store)), (Ok(false), vec![record("", "a1 b2")]));
    });
}

#[test]
fn a_page_carries_its_games_and_says_whether_there_are_more() {
    with_each_storage(|store| {
        let ids = ["a1", "b2", "c3", X_WINS].map(|moves| store.save_from(None, &record("", moves), 0).unwrap().id());
        let first = store.page(None, 2).unwrap();
        assert_eq!((&first.games[0].1, first.next), (&record("", X_WINS).game, Some(ids[2])));
        let last = store.page(first.next, 2).unwrap();
        assert_eq!((last.games[1].0.id, last.next), (ids[0], None));
    });
}

#[test]
fn the_file_is_whole_by_itself_after_a_flush_or_a_drop_though_another_copy_is_open() {
    let (folder, _other) = new_store();
    let path = folder.path().join("games.db");
    let games_in_a_copy = || {
        let elsewhere = TempDir::new().unwrap();
        std::fs::copy(&path, elsewhere.path().join("games.db")).unwrap();
        Store::open(&elsewhere.path().join("games.db")).unwrap().ids().unwrap().len()
    };
    let store = Store::open(&path).unwrap();
    store.save_from(None, &record("", "a1"), 0).unwrap();
    assert_eq!(games_in_a_copy(), 0);
    store.flush().unwrap();
    assert_eq!(games_in_a_copy(), 1);
    store.save_from(None, &record("", "b2"), 0).unwrap();
    drop(store);
    assert_eq!(games_in_a_copy(), 2);
}

#[cfg(unix)]
#[test]
fn the_database_and_the_files_beside_it_are_private_whether_new_or_old() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let (folder, store) = new_store();
    store.save_from(None, &record("", "a1"), 0).unwrap();
    let files = ["games.db", "games.db-wal", "games.db-shm"].map(|name| folder.path().join(name));
    let modes = || files.each_ref().map(|file| fs::metadata(file).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600; 3]);
    for open in [Store::open, Store::open_existing] {
        files.iter().for_each(|file| fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap());
        assert_eq!(open(&files[0]).unwrap().ids().unwrap().len(), 1);
        assert_eq!(modes(), [0o600; 3]);
    }
}
