//! Saving only what changed, and the moves that can be redone.

use oxo_records::{GameRecord, MemoryStorage, Store};
use oxo_rules::{Game, Player};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{contents, import, record, with_each_storage};

/// Plays one of the moves that do not end the game.
fn play_on(game: &mut Game, choice: usize) {
    let quiet: Vec<_> =
        game.legal_moves().filter(|&mv| game.position().play(mv).unwrap().outcome().is_none()).collect();
    game.play(quiet[choice % quiet.len()]).unwrap();
}

pub(crate) fn shuffled(plies: usize) -> GameRecord {
    let mut record = record("--size 5 --stones 4 --line 4 --endless", "");
    (0..plies).for_each(|ply| play_on(&mut record.game, ply * 7));
    record
}

#[test]
fn a_save_writes_no_more_in_a_long_game_than_in_a_short_one() {
    let written = |plies| {
        let (storage, mut record) = (MemoryStorage::default(), shuffled(plies));
        let store = Store::over(storage.clone());
        let mut slot = store.save_from(None, &record, 0).unwrap();
        storage.take_changes();
        let mut save = |record: &GameRecord, unchanged| {
            slot = store.save_from(Some(slot), record, unchanged).unwrap();
            storage.take_changes().into_iter().filter_map(|(_, value)| value).map(|value| value.len()).sum::<usize>()
        };
        play_on(&mut record.game, 0);
        let moving = save(&record, plies);
        (0..plies / 2).for_each(|_| _ = record.game.undo());
        moving + save(&record, usize::MAX)
    };
    let (short, long) = (written(256), written(256 * 80));
    assert!(long < short + 20, "{long} bytes against {short}");
}

#[test]
fn a_long_game_forks_whole_and_is_known_to_an_import() {
    with_each_storage(|store| {
        let shared = store.save_from(None, &shuffled(300), 0).unwrap();
        store.save_from(Some(shared), &shuffled(301), 300).unwrap();
        store.save_from(Some(shared), &shuffled(302), 300).unwrap();
        assert_eq!(import(&store, &[shuffled(302), shuffled(200), shuffled(400)]), (1, 2));
        assert_eq!(contents(&store), [301, 302, 400].map(shuffled));
    });
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_run_of_moves_undos_and_redos_loads_as_it_stands(steps in prop::collection::vec((0..5, prop_oneof![0..3usize, 126..131usize]), 1..25)) {
        with_each_storage(|store| {
            let (mut record, mut slot) = (shuffled(0), None);
            for &(step, times) in &steps {
                let (game, mut unchanged) = (&mut record.game, usize::MAX);
                game.reopen();
                match step {
                    0 | 1 => {
                        unchanged = game.moves().len();
                        (0..times).for_each(|choice| play_on(game, choice));
                    }
                    2 => (0..times).for_each(|_| _ = game.undo()),
                    3 => (0..times).for_each(|_| _ = game.redo()),
                    _ if times % 2 == 0 => game.agree_draw().unwrap(),
                    _ => game.resign(Player::O).unwrap(),
                }
                let saved = *slot.insert(store.save_from(slot, &record, unchanged).unwrap());
                let (found, loaded) = store.load(saved.id()).unwrap();
                assert_eq!((found, &loaded, loaded.game.undone()), (saved, &record, record.game.undone()));
            }
        });
    }
}
