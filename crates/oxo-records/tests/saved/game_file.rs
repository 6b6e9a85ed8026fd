//! The text format.

use std::io::{self, Read};

use jiff::tz::TimeZone;
use oxo_records::game_file::{self, FileError, MAX_GAMES, MAX_MOVES, Problem};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::{X_WINS, assorted, export, import, read, read_good, record, with_each_storage};

fn refusal(source: impl Read) -> FileError {
    game_file::read(source, |game| panic!("a refused file gave {game:?}")).unwrap_err()
}

#[test]
fn an_export_reads_back_however_an_editor_saves_it() {
    let text = export(&assorted());
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(read_good(utf16), assorted());
    for saved in [
        text.clone(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n  # a note\n\t"),
        text.replace("\n\n", "\n").trim_end().to_owned(),
        text.replace("moves: ", "Moves =\n").replace("[game]", "[GAME]"),
        text.replace("oxo games 3", ""),
    ] {
        assert_eq!(read_good(&saved), assorted(), "{saved}");
    }
    assert_eq!(read_good(format!("{text}\u{feff}{text}")), [assorted(), assorted()].concat());
}

#[test]
fn a_name_saved_in_latin_1_keeps_its_accents() {
    let games = read_good(b"[game]\nrules: oxo\ndate: 2026-03-05\nx-name: N\xfaria");
    assert_eq!(games[0].players.x.name, "Núria");
}

#[test]
fn a_game_can_be_typed_by_hand() {
    let typed = "[game]\nMOVES: 1. A1, 4  # a poor reply\n2. b1 5;\n3. c1\nO = Hard\nx-name:Ada\n\
                 seconds: 42\nresult: x\ndate: 2023-11-14 23:13:20+01:00\nrules: \"Standard\"";
    assert_eq!(read_good(typed), [record("standard", X_WINS)]);
}

#[test]
fn numbers_marks_comments_and_commas_among_the_moves_are_passed_over() {
    let moves_of = |moves| read_good(format!("[game]\nrules: oxo\nmoves: {moves}\ndate: 2026-03-05")).remove(0).game;
    let plain = moves_of("a1 b1 c2 a2 b3 c3 a1-b2 b1-c1");
    for moves in [
        "1.a1 1...b1 2. c2 2... a2?! 3.b3!! 3…c3 ? 4.a1-b2 ... b1-c1",
        "a1,b1,c2;a2!,3.b3,c3,a1-b2,b1-c1",
        "a1,b1 c2,a2 b3,c3 a1,b2 b1,c1",
        "{start: a1 # or b2} a1{!}b1 {over\nresult: two lines} c2\na2 # note: {\nb3 {x=1} c3 a1-b2 b1-c1",
        "1.1 2 2.6 4 3.8 9 4.1-5 2-3",
    ] {
        assert_eq!(moves_of(moves), plain, "{moves}");
    }
}

#[test]
fn a_bare_date_is_that_date_in_every_time_zone() {
    with_each_storage(|store| {
        import(
            &store,
            &read_good("[game]\nrules: oxo\ndate: 2026-03-05\n[game]\nrules: achi\ndate: 2026-03-05T12:00Z"),
        );
        let auckland = TimeZone::fixed(jiff::tz::offset(13));
        let dates: Vec<_> =
            store.page(None, 2).unwrap().games.iter().map(|(game, _)| game.started_in(&auckland)).collect();
        assert_eq!(dates, ["2026-03-06 01:00", "2026-03-05"]);
    });
}

#[test]
fn a_date_with_no_offset_is_in_utc_and_one_with_no_time_is_at_midday() {
    for (date, moment) in [
        ("2026-03-05 18:30", "2026-03-05T18:30:00Z"),
        ("20260305T1830", "2026-03-05T18:30:00Z"),
        ("2026-03-05", "2026-03-05T12:00:00Z"),
    ] {
        let games = read_good(format!("[game]\nrules: oxo\ndate: {date}"));
        assert_eq!(games[0].started.to_string(), moment);
    }
}

#[test]
fn a_bad_game_is_reported_by_line_and_its_neighbours_are_read() {
    let good = export(&[record("standard", X_WINS)]);
    let offset = good.lines().count() as u64;
    for (from, to, line, message) in [
        ("rules: standard", "rules: chess", 4, "\"chess\" is not a value for game"),
        ("rules: standard", "", 3, "the game has no rules"),
        ("o: hard", "o: Bea", 7, "\"Bea\" is not a value for o; use human, random"),
        ("o: hard", "colour: red", 7, "\"colour\" is not a field"),
        ("o: hard", "rules: oxo", 7, "rules is given twice"),
        ("o: hard", "start: X../.../... X", 7, "it is O's turn"),
        ("2023-11-14T22:13:20Z", "01/02/2024", 8, "is not a value for date"),
        ("seconds: 42", "seconds: -1", 9, "is not a value for seconds"),
        ("result: X", "result: won", 10, "is not a value for result"),
        ("result: X", "result: O", 10, "another result: X"),
        ("result: X", "result: unfinished", 10, "another result: X"),
        ("reason: line", "reason: resignation", 11, "another result: X"),
        ("reason: line", "reason: agreement", 11, "another result: X"),
        ("o: hard", "set-up: maybe", 7, "is not a value for set-up"),
        (" b2", "\n{b2\n", 13, "never ends"),
        (" c1", "", 10, "another result: unfinished"),
        (" b2", "\na1", 13, "move 4, a1, is illegal: a1 is occupied"),
        (" c1", " c1 c2", 12, "the game is over"),
        (" b2", " z9", 12, "z9 is not on the board"),
    ] {
        let games = read(format!("{good}{}{good}", good.replace(from, to)));
        let [Ok(_), Err(bad), Ok(_)] = &games[..] else { panic!("{to}: {games:?}") };
        assert!(bad.line == offset + line && bad.to_string().contains(message), "{to}: {bad}");
    }
}

#[test]
fn text_before_the_first_game_is_reported_once() {
    let games = read(format!("My games\nfrom March\n{}", export(&[record("oxo", "b2")])));
    let [Err(bad), Ok(_)] = &games[..] else { panic!("{games:?}") };
    assert_eq!((bad.line, &bad.problem), (1, &Problem::OutsideGame("My games".to_owned())));
}

#[test]
fn a_file_is_refused_whole_with_its_reason() {
    let text = export(&assorted());
    let newer = format!("{text}oxo games 4\n");
    assert!(matches!(refusal(newer.as_bytes()), FileError::NewerVersion { found: 4 }));
    assert!(matches!(refusal(&b"Dear diary"[..]), FileError::Unrecognised));
    assert_eq!(read(""), []);
}

#[test]
fn each_limit_holds() {
    assert!(matches!(refusal(io::repeat(b'a')), FileError::TooLarge));
    assert!(matches!(refusal("[game]\n".repeat(MAX_GAMES + 1).as_bytes()), FileError::TooManyGames));
    let long = read(format!("[game]\nmoves:{}", " 1".repeat(MAX_MOVES + 1)));
    assert_eq!(long[0].as_ref().unwrap_err().problem, Problem::TooManyMoves);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_slip_of_the_hand_spoils_at_most_two_games_and_the_rest_export_again(
        at: Index,
        removed in 0..4usize,
        typed in "[\\n -~ñ]{0,3}",
    ) {
        let mut text: Vec<char> = export(&assorted()).replace("oxo games 3", "").chars().collect();
        let at = at.index(text.len() - removed);
        text.splice(at..at + removed, typed.chars());
        let games: Vec<_> = read(String::from_iter(text)).into_iter().flatten().collect();
        prop_assert!(assorted().iter().filter(|game| !games.contains(game)).count() <= 2);
        prop_assert_eq!(read_good(export(&games)).len(), games.len());
    }
}
