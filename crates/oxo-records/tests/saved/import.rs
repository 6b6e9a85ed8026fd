//! Importing, and what counts as the same game.

use oxo_records::game_file::Problem;
use oxo_records::log::SkipReason;
use oxo_rules::{Centre, Game, Preset};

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
