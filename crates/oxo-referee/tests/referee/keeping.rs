//! What is saved, and when.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use oxo_engine::{Engine, Host, Job};
use oxo_records::{MemoryStorage, Store};
use oxo_referee::{PuzzleRun, Referee};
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

fn store() -> Store {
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
fn only_a_person_earns_a_game_its_place_or_brings_it_back() {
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
fn the_streak_and_the_open_puzzle_outlast_a_sitting_and_a_change_of_rules() {
    let (store, engine) = (store(), Engine::new());
    store.set_setting("tui.best-streak", "1").unwrap();
    let puzzle = |rules: &str, seed| crate::seeded_puzzle(&engine, rules, seed);
    let solve = |run: &mut PuzzleRun| {
        for mv in run.puzzle().solution.clone().iter().step_by(2) {
            run.enter(&mv.to_string()).unwrap();
        }
        (run.streak(), run.best_streak())
    };
    let mut run = PuzzleRun::kept_in(Some(store.clone()), puzzle("oxo", 1));
    assert_eq!(run.best_streak(), 1);
    solve(&mut run);
    run.advance(puzzle("oxo", 2));
    assert_eq!(solve(&mut PuzzleRun::kept_in(Some(store.clone()), puzzle("achi", 1))), (2, 2));

    let mut resumed = PuzzleRun::resume(&store, "oxo".parse().unwrap()).unwrap();
    assert_eq!((resumed.puzzle(), resumed.number(), resumed.streak()), (run.puzzle(), 2, 2));
    resumed.reveal();
    assert_eq!(solve(&mut PuzzleRun::resume_number(&store, 2).unwrap()), (0, 2), "a reload does not unsee the answer");
    assert_eq!(solve(&mut PuzzleRun::new(puzzle("oxo", 3)).competing_in(Some(store))), (1, 2));
}
