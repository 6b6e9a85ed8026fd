//! Importing, and what counts as the same game.

use oxo_records::game_file::{self, FileError, Problem};
use oxo_records::log::SkipReason;
use oxo_records::{Batch, GameRecord};
use oxo_rules::{Centre, Game, Player, Preset};

use crate::{X_WINS, assorted, contents, export, import, read, read_good, record, record_of, with_each_storage};

const LOGGED: &str = "77|09-04-26|2|1|2|12|5|2.0.1:1.0.4:2.0.2:1.0.5:2.0.3\n";

#[test]
fn importing_twice_adds_nothing() {
    with_each_storage(|store| {
        let games = read_good(export(&assorted()));
        assert_eq!(import(&store, &games), (games.len(), 0));
        assert_eq!(import(&store, &games), (0, games.len()));
        assert_eq!(contents(&store), assorted());
    });
}

#[test]
fn an_export_adds_nothing_to_its_own_database_even_after_a_game_goes_on() {
    with_each_storage(|store| {
        let mut playing = record("standard", "a1");
        playing.started = "2026-03-05T18:30:00.999Z".parse().unwrap();
        let slot = store.save_from(None, &playing, 0).unwrap();
        let exported = read_good(export(std::slice::from_ref(&playing)));
        assert_eq!(import(&store, &exported), (0, 1));
        playing.game = record("standard", X_WINS).game;
        playing.seconds += 10;
        store.save_from(Some(slot), &playing, 0).unwrap();
        assert_eq!(import(&store, &exported), (0, 1));
    });
}

#[test]
fn a_saved_game_stands_for_one_unfinished_game_that_it_really_continues() {
    with_each_storage(|store| {
        let game = |moves| record("--size 11", moves);
        import(&store, &[game("a10 b2")]);
        assert_eq!(import(&store, &[game("a1")]), (1, 0));
        assert_eq!(import(&store, &[game("a10"), game("a10")]), (1, 1));
        assert_eq!(import(&store, &[game("a10"), game("a10")]), (0, 2));
    });
}

#[test]
fn equal_lines_of_one_log_are_separate_games() {
    with_each_storage(|store| {
        assert_eq!(import(&store, &read_good(LOGGED.repeat(2))), (2, 0));
        assert_eq!(import(&store, &read_good(LOGGED.repeat(2))), (0, 2));
        assert_eq!(import(&store, &read_good(LOGGED.repeat(3))), (1, 2));
    });
}

#[test]
fn a_log_gives_the_games_that_replay() {
    let header = "PARTIDA|FECHA|COMIENZOP|CENTRAL|GANADOR|TIEMPO|MOVIMIENTOS|JUGADA\n";
    let games = read(format!("{header}{LOGGED}78|09-04-26|2|1|2|12|5|2.0.1...\n1|2\n"));
    let [Ok(good), Err(cut), Err(short)] = &games[..] else { panic!("{games:?}") };
    assert_eq!((good.players.x.kind.as_str(), good.players.o.is_human()), ("random", true));
    assert_eq!((good.started.to_string().as_str(), good.seconds), ("2026-04-09T12:00:00Z", 12));
    assert_eq!(good.game.moves(), record("oxo", X_WINS).game.moves());
    assert_eq!(good.game.rules().centre(), Centre::Locked);
    assert_eq!((cut.line, &cut.problem), (3, &Problem::NoReplay));
    assert_eq!((short.line, &short.problem), (4, &Problem::Skipped(SkipReason::TooFewFields(2))));
}

#[test]
fn an_imported_game_does_not_displace_the_one_to_resume() {
    with_each_storage(|store| {
        let playing = store.save_from(None, &record("achi", "b2"), 0).unwrap();
        import(&store, &assorted());
        assert_eq!(store.latest_unfinished(), Ok(Some(playing.id())));
    });
}

#[test]
fn moves_that_can_be_redone_do_not_make_a_game_another() {
    with_each_storage(|store| {
        for undone in [1, 3] {
            let mut playing = record("standard", "a1 b2 c3");
            (0..undone).for_each(|_| _ = playing.game.undo());
            store.save_from(None, &playing, 0).unwrap();
        }
        assert_eq!(import(&store, &["", "a1 b2", "a1 b2 c3"].map(|moves| record("standard", moves))), (1, 2));
    });
}

#[test]
fn every_preset_comes_back_from_a_file_and_from_the_store() {
    let opened = |preset: &Preset| {
        let mut game = Game::new(preset.rules());
        for _ in 0..12 {
            game.legal_moves().last().into_iter().for_each(|mv| game.play(mv).unwrap());
        }
        let before_the_last = game.positions()[game.moves().len() - 1];
        [record_of(game), record_of(Game::from_position(before_the_last))]
    };
    let games: Vec<_> = Preset::ALL.iter().flat_map(opened).collect();
    with_each_storage(|store| {
        import(&store, &read_good(export(&games)));
        assert_eq!(contents(&store), games);
    });
}

fn identified(uid: u64, moves: &str) -> GameRecord {
    let mut game = record("standard", moves);
    game.uid = Some(uid.into());
    game
}

#[test]
fn a_game_that_has_gone_on_replaces_its_copy_and_one_that_has_diverged_is_kept_beside_it() {
    with_each_storage(|store| {
        let mut here = identified(1, "a1 a2");
        here.link_side = Some(Player::X);
        let slot = store.save_from(None, &here, 0).unwrap();
        let mut finished = identified(1, X_WINS);
        (finished.players.o.name, finished.link_side) = ("Renamed".into(), Some(Player::O));
        let mut batch = Batch::default();
        batch.push(&finished);
        assert_eq!(store.import(&batch).unwrap().updated, 1);
        finished.link_side = here.link_side;
        assert_eq!((contents(&store), store.is_current(slot)), (vec![finished.clone()], Ok(false)));

        finished.seconds += 1;
        assert_eq!(import(&store, &[finished]), (0, 1));
        assert_eq!(import(&store, &[here]), (0, 1));
        assert_eq!(import(&store, &[identified(1, "a1 c3")]), (1, 0));
        assert_eq!(import(&store, &[identified(1, "a1 c3")]), (0, 1));
        assert_eq!(import(&store, &[identified(2, X_WINS)]), (1, 0), "the same moves do not make it the same game");
    });
}

#[test]
fn a_copy_without_an_identity_is_known_by_its_players_and_date() {
    with_each_storage(|store| {
        import(&store, &[record("standard", "a1")]);
        assert_eq!(import(&store, &[identified(1, "a1 a2")]), (0, 0));
        assert_eq!(import(&store, &[record("standard", X_WINS)]), (0, 0));
        assert_eq!(contents(&store), [identified(1, X_WINS)]);
    });
}

#[test]
fn joined_files_give_each_game_at_its_latest_stage() {
    with_each_storage(|store| {
        let stages = ["a1", X_WINS, "a1 a2", X_WINS].map(|moves| identified(1, moves));
        assert_eq!(import(&store, &stages), (1, 3));
        assert_eq!(contents(&store), [identified(1, X_WINS)]);
    });
}

#[test]
fn a_picture_is_refused_whole_but_a_log_with_a_hole_is_read() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR|\x01\n|7|\n".repeat(50);
    assert!(matches!(game_file::read(&picture[..], |game| panic!("{game:?}")), Err(FileError::Unrecognised)));
    assert!(read(format!("{LOGGED}\0\0\0\0\n"))[0].is_ok());
}
