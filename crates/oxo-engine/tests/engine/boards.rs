//! Drawn boards and the oldest-stone rule, in the tables and in the search.

use std::collections::HashSet;

use oxo_engine::{Engine, Job, Value};
use oxo_rules::{Position, Rules};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{game_after, plain, rules};

#[path = "../../../oxo-rules/tests/rules/sketch.rs"]
mod sketch;

/// Different random boards, all small enough for the plain solver.
fn random_boards(seed: u64, count: usize) -> Vec<Rules> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let small = |rules: &Rules| !rules.oldest() || rules.stones() < 3 || rules.cells().len() < 9;
    let boards = std::iter::repeat_with(|| sketch::random_board(&mut |below| rng.random_range(0..below)));
    let mut seen = HashSet::new();
    boards.flatten().map(|(_, rules)| rules).filter(small).filter(|&rules| seen.insert(rules)).take(count).collect()
}

#[test]
fn every_reference_figure() {
    let rows = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/boards.jsonl")).unwrap();
    assert_eq!(rows.lines().count(), 8);
    for row in rows.lines().map(|row| serde_json::from_str::<serde_json::Value>(row).unwrap()) {
        let (flags, engine) = (row["rules"].as_str().unwrap(), Engine::new());
        let table = engine.solve(rules(flags), &Job::new()).unwrap();
        for sample in row["samples"].as_array().unwrap() {
            let moves: Vec<_> = sample["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
            let analysis = json!(engine.analyze(&game_after(flags, &moves.join(" ")), &Job::new()).unwrap());
            for field in ["value", "plies", "best"] {
                assert_eq!(analysis[field], sample[field], "{field} of {sample} under {flags}");
            }
        }
        let census = json!(engine.census(rules(flags), &Job::new()).unwrap());
        for field in ["reachable", "wins", "losses", "draws", "longest"] {
            assert_eq!(census[field], row[field], "{field} of {flags}");
        }
        assert!(table.verify(0, &Job::new()).unwrap().successors > 500, "{flags}");
    }
}

#[test]
fn advanced_teeko_is_a_win_for_x() {
    let table = Engine::new().solve(rules("advanced-teeko"), &Job::new()).unwrap();
    assert_eq!(table.verdict(&Position::new(table.rules())).unwrap().value, Value::Win);
}

#[test]
fn the_tables_of_random_boards_agree_with_the_plain_solver() {
    let grids = ["--size 4x3 --stones 2 --line 2 --movement lines --oldest", "infinite --centre locked"].map(rules);
    let boards = random_boards(1, 150);
    let kinds: [fn(&Rules) -> bool; 4] = [
        |rules| rules.oldest(),
        |rules| !rules.closed().is_empty(),
        |rules| Position::new(*rules).placed() > 0,
        |rules| rules.symmetries().len() > 1,
    ];
    assert!(kinds.iter().all(|kind| boards.iter().filter(|rules| kind(rules)).count() > 10));
    for rules in boards.into_iter().chain(grids) {
        let table = Engine::new().solve(rules, &Job::new()).unwrap();
        let solved = plain::solve(rules);
        crate::solver::check_census(rules, &solved);
        for (position, verdict) in solved {
            assert_eq!(table.verdict(&position), Some(verdict), "{position:?}");
        }
        table.verify(0, &Job::new()).unwrap();
    }
}

#[test]
fn a_large_board_that_reaches_few_positions_is_solved_and_counted_at_once() {
    let file = include_bytes!("../../../../testdata/few-positions.toml");
    let (rules, job) = (oxo_rules::Options::from_board_file(file).unwrap().build().unwrap(), Job::new());
    let (engine, solved) = (Engine::new(), plain::solve(rules));
    // The table has each position's mirror image too.
    assert_eq!((engine.estimate(rules).positions, solved.len()), (70, 35));
    crate::solver::check_census(rules, &solved);
    let mut bytes = Vec::new();
    engine.solve(rules, &job).unwrap().write(&mut bytes).unwrap();
    let table = Engine::new().load(rules.with_endless(true), &bytes[..]).unwrap();
    for (position, verdict) in solved {
        assert_eq!([table.verdict(&position), table.verdict(&position.with_endless(true))], [Some(verdict); 2]);
    }
    assert_eq!(engine.positions(rules, &job).unwrap().iter(Some(1), true).count(), 35);
    table.verify(0, &job).unwrap();
}

#[test]
fn the_table_of_a_users_board_travels_as_a_file() {
    let job = Job::new();
    let file = rules("picaria-13 --oldest").to_board_file().replace("Picaria", "../Mine");
    let rules = oxo_rules::Options::from_board_file(file.as_bytes()).unwrap().build().unwrap();
    let (table, mut bytes) = (Engine::new().solve(rules, &job).unwrap(), Vec::new());
    table.write(&mut bytes).unwrap();
    let start = Position::new(rules);
    assert_eq!(Engine::new().load(rules, &bytes[..]).unwrap().moves(&start), table.moves(&start));
}

/// The board file in the manual that has this name.
fn from_the_manual(name: &str) -> Rules {
    let blocks = include_str!("../../../../docs/boards.md").split("```");
    let file = blocks.filter_map(|block| block.strip_prefix("toml")).find(|file| file.contains(name)).unwrap();
    oxo_rules::Options::from_board_file(file.as_bytes()).unwrap().build().unwrap()
}

#[test]
fn the_manual_is_right_about_tsoro_and_picaria_as_they_are_commonly_played() {
    let hopping = from_the_manual("Tsoro, step or hop");
    let table = Engine::new().solve(hopping, &Job::new()).unwrap();
    let value =
        |position: &Position| table.verdict(&hopping.parse_position(&position.to_string()).unwrap()).unwrap().value;
    let jumping = plain::solve(rules("tsoro"));
    let changed = jumping.iter().filter(|(position, verdict)| value(position) != verdict.value).count();
    assert_eq!((changed, jumping.len(), value(&jumping[0].0)), (102, 815, Value::Draw));

    let (_, start) = plain::solve(from_the_manual("Picaria, closed centre"))[0];
    assert_eq!((start.value, start.plies), (Value::Win, Some(7)));
}
