use oxo_rules::{Game, Player, Rules};

use crate::{X_WINS, new_store, record, record_of};

#[test]
fn every_kind_of_game_loads_as_it_was_saved() {
    let (_folder, store) = new_store();
    let mut resigned = record("teeko", "c3");
    resigned.game.resign(Player::X).unwrap();
    let start = Rules::default().parse_position("XO./.X./..O X").unwrap();
    let drawn = record("tic-tac-toe", "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    for saved in [
        record("", ""),
        record("misere", X_WINS),
        resigned,
        drawn,
        record_of(Game::from_position(start)),
    ] {
        let slot = store.save(None, &saved).unwrap();
        assert_eq!(store.load(slot.id()).unwrap(), (slot, saved));
    }
}

#[test]
fn a_game_that_another_copy_changed_or_deleted_is_saved_as_a_new_one() {
    let (_folder, store) = new_store();
    let shared = store.save(None, &record("", "a1")).unwrap();
    let first = store.save(Some(shared), &record("", "a1 b2")).unwrap();
    let second = store.save(Some(shared), &record("", "a1 c3")).unwrap();
    assert_eq!(first.id(), shared.id());
    assert_eq!(store.load(first.id()).unwrap().1, record("", "a1 b2"));
    assert_eq!(store.load(second.id()).unwrap().1, record("", "a1 c3"));
    store.delete(second.id()).unwrap();
    let third = store.save(Some(second), &record("", "a1 c3 b2")).unwrap();
    assert!(third.id() > second.id());
    assert_eq!(store.latest_unfinished().unwrap(), Some(third.id()));
    assert_eq!(store.list(None, 10).unwrap().len(), 2);
}
