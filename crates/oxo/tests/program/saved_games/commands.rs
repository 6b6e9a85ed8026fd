//! `oxo games`, `export`, `import` and `stats`.

use oxo_engine::Level;
use serde_json::{Value, json};

use crate::harness::{Ended, Oxo};

const WON: &str = "[game]\nrules: standard\nx-name: 太郎\no: hard\ndate: 2026-03-05 18:30\nseconds: 75\n\
                   moves: a1 a2 b1 b2 c1\n";
const DRAWN: &str = "[game]\nrules: tic-tac-toe\nx: hard\ndate: 2026-03-06\nseconds: 20\n\
                     moves: a1 b2 c3 b1 b3 a3 c1 c2 a2\n";
const UNFINISHED: &str = "[game]\nrules: oxo --endless\ndate: 2026-03-07\nmoves: b2\n";

fn with_games() -> Oxo {
    let oxo = Oxo::new();
    oxo.run("import -", [WON, DRAWN, UNFINISHED].concat()).with(0);
    oxo
}

fn ids(oxo: &Oxo) -> Value {
    oxo.json("games").as_array().unwrap().iter().map(|game| game["id"].clone()).collect()
}

#[test]
fn with_no_games_the_answers_are_empty_and_nothing_is_created() {
    let oxo = Oxo::new();
    assert_eq!(oxo.json("games"), json!([]));
    assert_eq!(oxo.json("stats")["mean_moves"], Value::Null);
    assert_eq!(oxo.run("export", "").with(0).out, "oxo games 3\n");
    assert!(oxo.run("games --delete 1", "").with(1).err.contains("There is no game 1"));
    assert_eq!(oxo.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn games_are_listed_newest_first_in_aligned_columns() {
    assert_eq!(
        with_games().run("games", "").with(0).out.lines().collect::<Vec<_>>(),
        [
            "ID  Date              Game          X      O      Moves  Result",
            " 3  2026-03-07        OXO, endless  Human  Human      1  unfinished",
            " 2  2026-03-06        Tic-tac-toe   hard   Human      9  draw",
            " 1  2026-03-05 18:30  Standard      太郎   hard       5  X won",
        ]
    );
}

#[test]
fn deleting_goes_on_past_a_missing_game() {
    let oxo = with_games();
    let Ended { out, err: errors, .. } = oxo.run("games --json --delete 3 9 1 3", "").with(1);
    assert_eq!((out.as_str(), errors.lines().count()), ("{\"deleted\":[1,3]}\n", 1));
    assert_eq!(ids(&oxo), json!([2]));
    oxo.run("games --delete two", "").with(2);
}

#[test]
fn played_games_move_to_another_home_and_add_nothing_to_their_own() {
    let (oxo, other) = (Oxo::new(), Oxo::new());
    oxo.run("play --plain --x random --o easy --seed 1", "").with(0);
    oxo.run("play --plain --o human --x-name Núria", "b2\na1\nresign\n").with(0);
    oxo.run("play --plain --o human --game teeko", "c3\n").with(0);
    let exported = oxo.run("export", "").with(0).out;
    assert!(exported.contains("reason: resignation"), "{exported}");
    other.run("import -", exported.as_str()).with(0);
    assert_eq!(other.json("games"), oxo.json("games"));
    let again = oxo.run("import -", exported.as_str()).with(0).out;
    assert_eq!(again, "Games added: 0. Already saved: 3. Rejected: 0.\n");
    assert_eq!(oxo.run("export 3 3 7", "").with(1).out.matches("[game]").count(), 1);
}

#[test]
fn every_level_can_be_imported() {
    let text: String = Level::ALL.iter().map(|level| format!("{UNFINISHED}o: {level}\n")).collect();
    let summary = Oxo::new().run("import -", text).with(0).out;
    assert!(summary.starts_with(&format!("Games added: {}.", Level::ALL.len())), "{summary}");
}

#[test]
fn what_is_bad_is_reported_by_file_and_line_while_the_rest_goes_in() {
    let oxo = Oxo::new();
    oxo.write("games.txt", format!("{WON}{}[game]\n\u{1b}[2J\n", DRAWN.replace("c2", "c1")));
    oxo.write("oxo.log", "77|09-04-26|1|2|1|12|5|1.0.1:2.0.4:1.0.2:2.0.5:1.0.3\n78|09-04-26|1|2|1|12|5|\n");
    oxo.write("empty.txt", "");
    let Ended { out, err: errors, .. } = oxo.run("import --json missing.txt games.txt empty.txt oxo.log", "").with(1);
    let report: Value = serde_json::from_str(&out).unwrap();
    let places = report["rejected"].as_array().unwrap().iter().map(|r| json!([r["file"], r["line"]]));
    let expected = json!([["missing.txt", null], ["games.txt", 13], ["games.txt", 15], ["oxo.log", 2]]);
    assert_eq!((&report["added"], places.collect::<Value>()), (&json!(2), expected));
    assert!(errors.contains("games.txt:13: Move 8, c1: c1 is occupied."), "{errors}");
    assert!(errors.contains("empty.txt: The file holds no games.") && !errors.contains('\u{1b}'), "{errors}");
}

#[test]
fn statistics_give_the_classic_figures_and_the_record() {
    let text = with_games().run("stats", "").with(0).out;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in [
        "Games played: 2 Mean number of moves: 7.00 Mean time: 47.50 s",
        "Shortest game #2, 2026-03-06: Tic-tac-toe",
        "the centre was occupied after 2 of 5 moves",
        "Standard 1 0 0 ████████████████████ Tic-tac-toe 0 1 0",
        "Computer, hard 1 1 0 ██████████▒▒▒▒▒▒▒▒▒▒ Unfinished games, not counted: 1",
    ] {
        assert!(words.contains(expected), "{expected} in {text}");
    }
}

#[test]
fn games_between_people_are_shown_once_head_to_head() {
    let oxo = Oxo::new();
    oxo.run("import -", "[game]\nrules: oxo\nx-name: Ada\no-name: Bob\ndate: 2026-03-05\nmoves: 1 4 2 5 3\n".repeat(3))
        .with(0);
    let text = oxo.run("stats", "").with(0).out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("Ada against Bob 3 0 0") && !text.contains("By opponent"), "{text}");
    assert_eq!(oxo.json("stats")["by_opponent"].as_array().unwrap().len(), 2);
}

#[test]
fn one_bad_game_among_a_hundred_is_named_with_the_way_to_delete_it() {
    let oxo = Oxo::new();
    oxo.run("import -", WON.repeat(100)).with(0);
    let database = rusqlite::Connection::open(oxo.path("home/games.db")).unwrap();
    database.execute("update games set moves='a1 ar b1' where id=61", []).unwrap();
    drop(database);
    let Ended { out: listed, err: errors, .. } = oxo.run("games", "").with(0);
    assert!(listed.lines().count() == 1 + 99 && errors.contains("oxo games --delete 61"), "{errors}");
    assert!(oxo.run("review 61", "").with(1).err.contains("oxo games --delete 61"));
    oxo.run("games --delete 61", "").with(0);
    assert_eq!(oxo.says("games", ""), listed);
}

#[test]
fn a_log_gives_the_same_figures_once_it_is_imported() {
    let oxo = Oxo::new();
    let log = "7|09-04-26|1|2|1|12|5|1.0.5:2.0.1:1.0.4:2.0.2:1.0.6\n\
               8|09-04-26|2|2|1|31|6|2.0.1:1.0.4:2.0.2:1.0.5:2.0.9:1.0.6\n";
    oxo.write("oxo.log", log);
    oxo.run("import oxo.log", "").with(0);
    let (saved, logged) = (oxo.json("stats"), oxo.json("stats --log oxo.log"));
    assert_eq!(saved["games"], 2);
    for figure in ["games", "mean_moves", "mean_seconds", "total_seconds", "centre_occupied"] {
        assert_eq!(saved[figure], logged[figure], "{figure}");
    }
}

#[test]
fn json_is_the_same_in_every_language_and_text_is_not() {
    let oxo = with_games();
    for (command, input, status) in [("games", "", 0), ("stats", "", 0), ("import -", "[game]", 1)] {
        let output = |flags| oxo.run(&format!("{command} {flags}"), input).with(status).out;
        assert_eq!(output("--json --lang ca"), output("--json --lang en"));
        assert_ne!(output("--lang ca"), output("--lang es"));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let oxo = with_games();
    for command in ["games", "games --json", "export", "stats"] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = oxo.command(command).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
    }
}

#[test]
fn eighteen_thousand_games_with_a_board_each_are_all_exported_listed_and_counted() {
    const GAMES: usize = 18_000;
    let game = |number| {
        format!("[game]\ndate: 2026-01-01\nrules: --board name:{number}/size:3/closed:c3\nmoves: a1 a2 b1 b2 c1\n")
    };
    let oxo = Oxo::new();
    oxo.run("import -", (0..GAMES).map(game).collect::<String>()).cleanly();
    assert_eq!(oxo.says("export", "").matches("[game]").count(), GAMES);
    assert_eq!(oxo.json("games").as_array().unwrap().len(), GAMES);
    let figures = oxo.json("stats");
    assert_eq!((&figures["games"], &figures["unreadable"]), (&json!(GAMES), &json!(0)));
}

#[test]
fn statistics_say_how_many_games_are_too_damaged_to_count() {
    let oxo = with_games();
    let database = rusqlite::Connection::open(oxo.path("home/games.db")).unwrap();
    database.execute("UPDATE games SET rules = 'chess' WHERE id = 1", []).unwrap();
    assert!(oxo.says("stats", "").contains("Damaged games, not counted: 1."));
}
