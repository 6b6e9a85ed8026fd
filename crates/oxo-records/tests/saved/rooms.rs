//! Rooms, and how they go.

use jiff::Timestamp;
use oxo_records::{GameId, Store, StoreError, StoredRoom};

use crate::{new_store, record, with_each_storage};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn room(id: &str, game: Option<GameId>, used: i64) -> StoredRoom {
    StoredRoom::new(id, game, at(used), format!("{{\"token\": \"secret of {id}\"}}"))
}

fn remaining(store: &Store) -> Vec<&'static str> {
    ["a", "b", "c"].into_iter().filter(|id| store.room(id).unwrap().is_some()).collect()
}

#[test]
fn rooms_are_found_by_name_and_by_game_and_expire_when_unused() {
    with_each_storage(|store| {
        let game = store.save_from(None, &record("", "a1"), 0).unwrap().id();
        for each in [room("a", None, 5), room("b", Some(game), 20), room("c", None, 30), room("a", Some(game), 10)] {
            store.put_room(&each).unwrap();
        }
        assert_eq!(store.room("a"), Ok(Some(room("a", Some(game), 10))));
        assert_eq!(store.room_of_game(game), Ok(Some(room("b", Some(game), 20))));
        assert_eq!(store.expire_rooms(at(20)), Ok(1));
        assert_eq!((remaining(&store), store.ids()), (vec!["b", "c"], Ok(vec![game])));
    });
}

#[test]
fn a_room_goes_with_its_game_and_does_not_come_back() {
    with_each_storage(|store| {
        let [gone, kept] = [(); 2].map(|()| store.save_from(None, &record("", "a1"), 0).unwrap().id());
        for each in [room("a", Some(gone), 1), room("b", Some(gone), 2), room("c", Some(kept), 3)] {
            store.put_room(&each).unwrap();
        }
        store.delete(gone).unwrap();
        assert!(matches!(store.put_room(&room("a", Some(gone), 4)), Err(StoreError::NoSuchGame { .. })));
        assert_eq!(remaining(&store), ["c"]);
    });
}

#[test]
fn a_deleted_room_leaves_no_token_or_name_in_the_file() {
    let (folder, store) = new_store();
    let game = store.save_from(None, &record("", "a1"), 0).unwrap().id();
    store.put_room(&room("a", Some(game), 1)).unwrap();
    let holds = |text| {
        store.flush().unwrap();
        String::from_utf8_lossy(&std::fs::read(folder.path().join("games.db")).unwrap()).contains(text)
    };
    assert!(holds("secret") && holds("Ada"));
    store.delete(game).unwrap();
    assert!(!holds("secret") && !holds("Ada"));
}
