//! The storage in memory, mirrored as a browser's tabs do it.

use oxo_records::{MemoryStorage, Store, StoreError};

use crate::long_games::shuffled;
use crate::{assorted, contents, import, record};

fn tab() -> (MemoryStorage, Store) {
    let storage = MemoryStorage::default();
    (storage.clone(), Store::over(storage))
}

fn rows(storage: &MemoryStorage) -> Vec<(String, String)> {
    storage.take_changes().into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

#[test]
fn the_rows_handed_out_rebuild_the_store_and_reading_changes_none() {
    let (storage, store) = tab();
    import(&store, &[assorted(), vec![shuffled(300)]].concat());
    let rebuilt = crate::storage_with(rows(&storage));
    assert_eq!(contents(&Store::over(rebuilt.clone())), contents(&store));
    assert_eq!((storage.take_changes(), rebuilt.take_changes()), (vec![], vec![]));
}

#[test]
fn two_tabs_that_go_on_with_one_game_keep_both_and_see_each_others_deletions() {
    let ((left_rows, left), (right_rows, right)) = (tab(), tab());
    let shared = left.save_from(None, &record("", "a1"), 0).unwrap();
    left.save_from(Some(shared), &record("", "a1 b2"), 1).unwrap();
    right_rows.absorb(left_rows.take_changes());
    assert_eq!(right_rows.take_changes(), []);
    right.save_from(Some(shared), &record("", "a1 c3"), 1).unwrap();
    left_rows.absorb(right_rows.take_changes());
    assert_eq!(contents(&left), [record("", "a1 b2"), record("", "a1 c3")]);
    left.delete(shared.id()).unwrap();
    right_rows.absorb(left_rows.take_changes());
    assert_eq!(contents(&right), [record("", "a1 c3")]);
}

#[test]
fn rows_from_a_newer_release_are_refused_and_left_alone() {
    let storage = crate::storage_with([("version".to_owned(), "99".to_owned())]);
    let refused = Store::over(storage.clone()).save_from(None, &record("", "a1"), 0);
    assert!(matches!(refused, Err(StoreError::NewerVersion { found: 99, .. })));
    assert_eq!(storage.take_changes(), []);
}

#[test]
fn a_garbled_row_spoils_one_game() {
    let (storage, store) = tab();
    let [bad, _] = ["a1", "b2"].map(|moves| store.save_from(None, &record("", moves), 0).unwrap().id());
    let (key, _) = rows(&storage).into_iter().find(|(_, value)| value.contains("a1")).unwrap();
    storage.absorb([(key, Some("{".to_owned()))]);
    let page = store.page(None, 9).unwrap();
    assert_eq!((page.games.len(), page.unreadable[0].id), (1, bad));
    store.delete(bad).unwrap();
    assert_eq!(contents(&store), [record("", "b2")]);
}

#[test]
fn a_count_that_is_lost_or_wrong_costs_no_game() {
    for count in [None, Some("1"), Some("-7")] {
        let (storage, store) = tab();
        let games = ["a1", "b2", "c3"].map(|moves| record("", moves));
        import(&store, &games[..2]);
        storage
            .absorb([("last-game".to_owned(), count.map(str::to_owned)), ("game/2".to_owned(), Some("{}".to_owned()))]);
        store.save_from(None, &games[2], 0).unwrap();
        assert_eq!(contents(&store), games, "{count:?}");
    }
}
