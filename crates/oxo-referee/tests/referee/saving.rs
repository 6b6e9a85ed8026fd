//! What is saved, and when.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use oxo_engine::Host;
use oxo_records::{MemoryStorage, Store, StoredRoom};
use oxo_referee::{Referee, Seat};
use oxo_rules::{Game, Player, Rules};

use crate::{against_computer, any_move, enter, friends};

#[derive(Debug)]
struct Seconds(AtomicU64);

impl Host for Seconds {
    fn uptime(&self) -> Duration {
        Duration::from_secs(self.0.load(Relaxed))
    }

    fn unix_time(&self) -> Duration {
        self.uptime()
    }

    fn random(&self) -> u64 {
        0
    }

    fn free_memory(&self) -> Option<u64> {
        None
    }
}

pub(crate) fn store() -> Store {
    Store::over(MemoryStorage::default())
}

#[test]
fn time_counts_only_while_someone_attends() {
    static TIME: Seconds = Seconds(AtomicU64::new(1000));
    let (store, seats) = (store(), friends("").seats().clone());
    let mut referee = Referee::on(&TIME, Game::new(Rules::default()), seats).saving_to(Some(store.clone()));
    enter(&mut referee, "a1");
    for (seconds, then_attended) in [(5, false), (60, true), (2, false)] {
        TIME.0.fetch_add(seconds, Relaxed);
        referee.set_attended(then_attended);
    }
    let saved = &store.page(None, 1).unwrap().games[0].0;
    assert_eq!((saved.seconds, saved.started.as_second()), (7, 1000));
}

#[test]
fn only_a_persons_move_saves_a_game_or_brings_it_back() {
    let store = store();
    let mut referee = against_computer(Player::X).saving_to(Some(store.clone()));
    any_move(&mut referee);
    assert_eq!(store.ids().unwrap(), []);
    any_move(&mut referee);
    store.delete(store.ids().unwrap()[0]).unwrap();
    assert!(referee.is_outdated());
    any_move(&mut referee);
    assert_eq!(store.ids().unwrap(), []);
    any_move(&mut referee);
    assert_eq!(store.page(None, 9).unwrap().games[0].0.moves, referee.game().moves());
}

#[test]
fn the_store_follows_every_undo_redo_and_new_move_of_a_long_game() {
    use rand::{Rng, SeedableRng, seq::IteratorRandom};
    let (store, mut random) = (store(), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    let mut referee = friends("--size 7 --line 7 --stones 7 --endless").saving_to(Some(store.clone()));
    enter(&mut referee, "a1");
    for _ in 0..900 {
        match random.random_range(0..12) {
            0 | 1 => drop(referee.undo()),
            2 => drop(referee.redo()),
            _ => referee.play(referee.game().legal_moves().choose(&mut random).unwrap()).unwrap(),
        }
        let resumed = Referee::resume(store.clone(), store.ids().unwrap()[0]).unwrap();
        assert_eq!((resumed.game(), resumed.game().undone()), (referee.game(), referee.game().undone()));
    }
}

#[test]
fn a_game_tried_again_is_saved_as_set_up() {
    let store = store();
    let mut referee = friends("standard");
    enter(&mut referee, "a1 b1 c1");
    let mut again = referee.saving_to(Some(store.clone())).try_again(None, 2);
    assert_eq!(store.ids().unwrap(), []);
    enter(&mut again, "c3");
    assert!(store.load(store.ids().unwrap()[0]).unwrap().1.set_up);
}

#[test]
fn a_finished_game_keeps_its_players_until_it_is_reopened() {
    let store = store();
    let mut referee = friends("standard").saving_to(Some(store.clone()));
    let saved_o = || store.load(store.ids().unwrap()[0]).unwrap().1.players.o.name;
    enter(&mut referee, crate::X_WINS);
    referee.reseat(Player::O, Seat::human("third"));
    assert_eq!((saved_o().as_str(), referee.seats().o.name()), ("second", "third"));
    referee.undo();
    assert_eq!(saved_o(), "third");
}

#[test]
fn a_game_in_a_room_is_saved_only_with_the_room() {
    let store = store();
    let mut referee = friends("standard").saving_to(Some(store.clone()));
    referee.defer_saving();
    enter(&mut referee, "a1");
    assert!(referee.needs_saving() && store.ids().unwrap().is_empty());
    referee.save_in_room(|_, game| StoredRoom::new("room", game, Default::default(), String::new())).unwrap();
    assert!(!referee.needs_saving());
    assert_eq!(store.room("room").unwrap().unwrap().game, Some(store.ids().unwrap()[0]));
}
