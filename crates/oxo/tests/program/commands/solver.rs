//! The commands that scripts rely on: `rules`, `perft`, `solve`, `analyze` and `cache`, and the manual.

use serde_json::{Value, json};

use crate::harness::{Oxo, assert_in_order};

#[test]
fn perft_and_solve_print_exactly_their_json() {
    let oxo = Oxo::new();
    assert_eq!(oxo.says("perft 3 --json", ""), "[9,72,504]\n");
    assert_eq!(oxo.says("perft 2 --game tapatan --center late --json", ""), "[8,64]\n");
    assert_eq!(oxo.says("solve --game tapatan --json --lang ca", ""), "{\"value\":\"win\",\"plies\":9}\n");
    assert_eq!(oxo.says("solve --json", ""), "{\"value\":\"draw\",\"plies\":null}\n");
    assert!(oxo.json("solve --verify")["verified"]["searched"].as_u64() > Some(0));
}

#[test]
fn solve_tells_a_person_the_value_the_openings_and_a_line() {
    let told = Oxo::new().says("solve --game tapatan", "");
    assert_in_order(&told, &["X wins in 5 moves", " 2   -4   +5   -4", "perfect play:\nb2 ", "X wins with the line"]);
    assert_in_order(&Oxo::new().says("solve --game shisima", ""), &["a draw", "a1-a2", "c1-c2"]);
}

#[test]
fn solve_proves_what_no_table_holds_and_says_how() {
    let oxo = Oxo::new();
    let draw = oxo.json("solve --size 7 --line 7 --verify");
    assert_eq!((&draw["value"], &draw["plies"], &draw["method"]), (&json!("draw"), &Value::Null, &json!("fortress")));
    assert!(draw["verified"]["steps"].as_u64() > Some(0));
    let win = json!({"value": "win", "plies": 7, "bounds": ["win", "win"], "method": "attack"});
    assert_eq!(oxo.json("solve --size 4x3 --prove"), win);
    assert_eq!(oxo.json("solve --size 5 --line 5 --movement none --time 0.2")["method"], "blockade");
    assert_in_order(&oxo.says("solve --size 6 --movement none --verify", ""), &["a draw", "blockade", "Verified"]);

    let run = oxo.run("solve --size 7 --time 0 --json", "");
    assert_eq!((run.status, run.out.as_str()), (1, "{\"value\":null,\"plies\":null,\"bounds\":[\"loss\",\"win\"]}\n"));
    assert_in_order(&run.err, &["too big", "Nothing was proven in the time"]);
}

#[test]
fn solve_takes_a_position_or_moves_with_a_table_or_without() {
    let oxo = Oxo::new();
    assert_eq!(oxo.json("solve --game tic-tac-toe --moves a1,b1"), json!({"value": "win", "plies": 5}));
    let told = oxo.says("solve --game tic-tac-toe --moves a1,b1,b2", "");
    assert_in_order(&told, &["X wins in 2 moves", "for O", " 1    X    O", "perfect play:\nc3 "]);
    assert_in_order(&oxo.says("solve --game tic-tac-toe --moves a1,a2,b1,b2,c1", ""), &["X wins."]);
    let lost = oxo.json("solve --size 6x5 --line 4 --movement none --moves c3 --verify");
    assert_eq!((&lost["value"], &lost["plies"]), (&json!("loss"), &json!(10)));
    assert_in_order(&oxo.run("solve --position XX", "").refused(1), &["the player to move"]);
}

#[test]
fn solve_says_what_it_has_when_it_has_half() {
    let (oxo, args) = (Oxo::new(), "solve --size 6 --line 4 --misere --time 0.05");
    let run = oxo.run(args, "");
    assert_in_order(&run.out, &["O cannot lose", "mirror image"]);
    assert_in_order(&run.err, &["too big", "The rest was not proven"]);
    let half: Value = serde_json::from_str(&oxo.run(&format!("{args} --json"), "").out).unwrap();
    assert_eq!((run.status, &half["value"], &half["bounds"]), (1, &Value::Null, &json!(["loss", "draw"])));
}

#[test]
fn solve_takes_a_census_and_gives_an_estimate() {
    let oxo = Oxo::new();
    let census = oxo.json("solve --game achi --census");
    let figures = ["plies", "reachable", "wins", "losses", "draws", "longest"].map(|field| census[field].as_u64());
    assert_eq!(figures, [11, 5716, 3527, 2189, 0, 11].map(Some));
    assert_eq!(oxo.json(&format!("analyze --game achi {}", census["longest_position"].as_str().unwrap()))["plies"], 11);
    assert_in_order(&oxo.says("solve --game achi --census", ""), &["5716 positions", "Plies", "███", "takes 11 plies"]);
    assert!(oxo.json("solve --game grand --estimate")["memory"].as_u64() > Some(900_000_000));
    assert_in_order(&oxo.says("solve --size 11 --estimate", ""), &["any computer", "a 1 with 5", " zeros."]);
}

#[test]
fn analyze_answers_each_good_line_and_names_each_bad_one() {
    let run = Oxo::new().run("analyze --json", "\u{feff} xx./00./... x \r\n\nXXX/.../... O\nXXX/OO./... O\nXO. X");
    let answers: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers[0]["position"], "XX./OO./... X");
    assert_eq!((&answers[0]["best"], &answers[0]["plies"]), (&json!(["c1"]), &json!(1)));
    assert!(answers[0]["moves"].as_array().unwrap().contains(&json!({"move": "c3", "value": "loss", "plies": 2})));
    let finished = json!({"position": "XXX/OO./... O", "value": "loss", "plies": 0, "exact": true, "best": [], "moves": [], "line": []});
    assert_eq!((&answers[1..], run.status), (&[finished][..], 1));
    assert_in_order(&run.err, &["Line 3", "X has 3 and O has 0", "Line 5", "3 rows"]);
}

#[test]
fn a_search_that_proves_nothing_says_so() {
    let analysis = Oxo::new().json(&format!("analyze --size 7 --time 0.01 {} X", ["......."; 7].join("/")));
    assert_eq!((&analysis["value"], &analysis["exact"]), (&Value::Null, &json!(false)));
    assert_eq!(analysis["best"].as_array().unwrap().len(), 1);
}

#[test]
fn bad_usage_and_failed_work_have_their_statuses() {
    for (args, status, part) in [
        ("solve --size 6 --time 0", 1, "Estimated memory"),
        ("solve --size 11 --time 0", 1, "too big for any computer"),
        ("solve --game grand --census", 1, "too big for a census"),
        ("solve --line 4", 2, "line of 3 or less"),
        ("--game achi solve", 2, "must come after 'solve'"),
        ("perft 99999999999999999999", 2, "invalid value"),
        ("analyze XO./.X./..Z X", 1, "\"Z\""),
    ] {
        let run = Oxo::new().run(args, "");
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{args}");
        assert_in_order(&run.err, &[part]);
    }
}

#[test]
fn the_cache_is_listed_and_cleared_and_a_damaged_table_is_not_believed() {
    let oxo = Oxo::new();
    assert_eq!(oxo.json("cache"), json!([]));
    let header = "oxo table 2 --size 3x3 --line 3 --stones 4 --movement lines\n";
    oxo.write("home/tables/size-3x3_line-3_stones-4_movement-lines.table", header);
    oxo.write("home/tables/killed.partial", header);
    assert_in_order(&oxo.says("cache", ""), &["unusable", "Achi", "In all: ", "The limit is 1"]);
    assert_eq!(oxo.json("solve --game achi")["plies"], 11);
    assert_in_order(&oxo.says("cache clear", ""), &["Removed 1 file"]);
    assert_eq!(oxo.json("cache"), json!([]));
}

#[test]
fn every_command_has_an_example_a_man_page_and_completions() {
    let oxo = Oxo::new();
    let help = oxo.says("--help", "");
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert!(commands.contains(&"solve"));
    oxo.says("man --dir man", "");
    let completions = oxo.says("completions bash", "");
    for name in commands {
        assert_in_order(&oxo.says(&format!("{name} --help"), ""), &["Example", &format!("oxo {name}")]);
        assert!(
            oxo.path(&format!("man/oxo-{name}.1")).exists() && completions.contains(&format!("oxo,{name})")),
            "{name}"
        );
    }
}

#[test]
fn rules_explains_every_preset_in_the_language_asked_for() {
    let oxo = Oxo::new();
    assert_eq!(oxo.says("rules", "").lines().count(), oxo.json("rules").as_array().unwrap().len());
    assert_in_order(&oxo.says("rules --game teeko --misere --lang es", ""), &["Pierde quien pone 4", "2x2"]);
}

#[test]
fn why_a_file_cannot_be_used_is_said_in_the_language() {
    for args in ["solve --board nowhere.toml", "diagram --output nowhere/a.svg"] {
        let message = Oxo::new().run(&format!("{args} --lang es"), "").refused(1);
        assert_in_order(&message, &["No se puede", "nowhere", "no existe"]);
    }
}

#[test]
fn positions_are_csv_with_the_counts_of_the_census() {
    let oxo = Oxo::new();
    let all = oxo.says("positions --game tic-tac-toe", "");
    let rows: Vec<_> = all.lines().collect();
    assert_eq!(rows[..2], ["position,value,plies,a1,b1,c1,a2,b2,c2,a3,b3,c3", ".../.../... X,0,,0,0,0,0,0,0,0,0,0"]);
    assert_eq!(rows.len(), 1 + 5478);
    assert!(rows.contains(&"XX./OO./... X,1,1,,,1,,,0,-1,-1,-1"));

    let sample = |seed| oxo.says(&format!("positions --game infinite --sample 50 --seed {seed}"), "");
    assert!(sample(1) == sample(1) && sample(1) != sample(2));
    let records = csv::Reader::from_reader(sample(1).as_bytes()).into_records().map(Result::unwrap).count();
    assert_eq!(records, 50, "a position with commas is quoted");
    assert_eq!(oxo.says("positions --game tic-tac-toe --up-to-symmetry", "").lines().count(), 1 + 765);
    assert!(oxo.run("positions --game grand --sample 1", "").err.contains("too big"));
}

#[test]
fn a_drawn_board_has_names_beside_its_values_and_a_bare_diagram_has_no_notes() {
    let oxo = Oxo::new();
    let solved = oxo.says("solve --game tsoro", "");
    assert!(solved.lines().any(|line| line.contains('=') && line.contains("a3") && line.contains("c3")), "{solved}");
    let [full, bare] = ["", "--bare"].map(|flag| oxo.says(&format!("diagram --game rota {flag}"), ""));
    assert!(full.contains("rim") && !bare.contains("rim") && bare.contains("X to move"));
}
