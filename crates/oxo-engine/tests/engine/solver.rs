use std::collections::HashSet;

use oxo_engine::{Engine, Job, Level, Readiness, SolveError, Value, Verdict};
use oxo_rules::{Centre, Game, Movement, Options, Position, Rules, Size};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{game_at, plain, rules};

fn reference_rows() -> Vec<serde_json::Value> {
    let rows = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/solved.jsonl")).unwrap();
    rows.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[test]
fn every_reference_value_distance_and_best_list() {
    let rows = reference_rows();
    assert_eq!(rows.len(), 17);
    for row in rows {
        let (flags, engine) = (row["rules"].as_str().unwrap(), Engine::new());
        let analyze = |game| json!(engine.analyze(&game, &Job::new()).unwrap());
        let start = analyze(Game::new(rules(flags)));
        assert_eq!((&start["value"], &start["plies"]), (&row["value"], &row["plies"]), "{flags}");
        for sample in row["samples"].as_array().unwrap() {
            let analysis = analyze(game_at(flags, sample["position"].as_str().unwrap()));
            for field in ["position", "value", "plies", "best"] {
                assert_eq!(analysis[field], sample[field], "{field} of {sample} under {flags}");
            }
            assert_eq!(analysis["exact"], true);
        }
    }
}

#[test]
fn every_reference_count() {
    for row in reference_rows() {
        let rules = rules(row["rules"].as_str().unwrap());
        let census = json!(Engine::new().census(rules, &Job::new()).unwrap());
        for field in ["reachable", "wins", "losses", "draws", "longest"] {
            assert_eq!(census[field], row[field], "{field} of {rules}");
        }
    }
}

#[test]
fn a_census_is_refused_where_the_table_does_not_keep_every_position() {
    assert_eq!(Engine::new().census(rules("grand"), &Job::new()), Err(SolveError::NoCensus));
    assert!(matches!(Engine::new().census(rules("--size 7"), &Job::new()), Err(SolveError::TooBig { .. })));
}

pub(crate) fn check_census(rules: Rules, solved: &[(Position, Verdict)]) {
    let census = Engine::new().census(rules, &Job::new()).unwrap();
    let mut distances = vec![[0, 0]; census.distances.len()];
    for &(_, Verdict { value, plies }) in solved {
        plies.inspect(|&plies| distances[plies as usize][usize::from(value == Value::Loss)] += 1);
    }
    assert_eq!((census.reachable, census.distances), (solved.len() as u64, distances), "{rules}");
    let farthest = solved.iter().find(|(position, _)| Some(*position) == census.longest_position);
    assert_eq!(farthest.and_then(|(_, verdict)| verdict.plies), solved.iter().filter_map(|pair| pair.1.plies).max());
}

fn random_small_rules(rng: &mut impl Rng) -> Option<Rules> {
    let &(width, height, most_stones) =
        [(3, 3, 5), (4, 3, 6), (3, 4, 6), (3, 5, 3), (4, 4, 3), (5, 5, 2)].choose(rng)?;
    let mut options = Options::default();
    options.size = Some(Size { width, height });
    options.stones = Some(rng.random_range(most_stones / 2 + 1..=most_stones));
    options.line = Some(rng.random_range(2..=4));
    options.movement = Movement::ALL.choose(rng).copied();
    options.centre = Centre::ALL.choose(rng).copied();
    options.misere = Some(rng.random());
    options.diagonals = Some(rng.random());
    options.squares = Some(rng.random());
    options.build().ok()
}

/// Returns the longest distance.
fn agrees_with_the_plain_solver(rules: Rules) -> u32 {
    let table = Engine::new().solve(rules, &Job::new()).unwrap();
    let solved = plain::solve(rules);
    check_census(rules, &solved);
    for (position, verdict) in &solved {
        assert_eq!(table.verdict(position), Some(*verdict), "{position:?}");
        let best = table.moves(position).unwrap().into_iter().map(|(_, verdict)| verdict).max();
        assert_eq!(best, (!position.is_over()).then_some(*verdict), "the successors of {position:?}");
    }
    solved.iter().filter_map(|(_, verdict)| verdict.plies).max().unwrap_or(0)
}

#[test]
fn every_position_of_random_rules_agrees_with_the_plain_solver_and_its_successors() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut tried = HashSet::new();
    while tried.len() < 40 {
        if let Some(rules) = random_small_rules(&mut rng).filter(|&rules| tried.insert(rules)) {
            agrees_with_the_plain_solver(rules);
        }
    }
}

#[test]
fn boards_beyond_32_cells_agree_with_the_plain_solver() {
    agrees_with_the_plain_solver(rules("--size 11x3 --stones 2 --line 2 --movement lines --centre locked"));
}

#[test]
fn boards_beyond_64_cells_agree_with_their_successors() {
    let rules = rules("--size 10x7 --stones 2 --line 2 --movement orthogonal --no-diagonals");
    let table = Engine::new().solve(rules, &Job::new()).unwrap();
    assert!(table.verify(0, &Job::new()).unwrap().successors > 1000);
    assert_eq!(table.verdict(&Position::new(rules)), Some(Verdict { value: Value::Win, plies: Some(3) }));
}

#[test]
fn a_long_win_takes_exactly_its_distance() {
    let rules = rules("--size 4 --movement lines");
    let (engine, job) = (Engine::new(), Job::new());
    let table = engine.solve(rules, &job).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut wander = |position: &Position| {
        let next = position.successors().map(|(_, next)| next).choose(&mut rng);
        Some(next.unwrap_or(Position::new(rules)))
    };
    let positions = std::iter::successors(Some(Position::new(rules)), &mut wander).take(100_000);
    let (plies, start) = positions.map(|at| (table.verdict(&at).unwrap().plies, at)).max_by_key(|pair| pair.0).unwrap();
    assert!(plies > Some(45));
    let mut game = Game::from_position(start);
    while let Some(choice) = engine.choose(&game, Level::Perfect, 0, &job).unwrap() {
        game.play(choice.mv).unwrap();
    }
    assert_eq!(Some(game.moves().len() as u32), plies);
}

#[test]
fn rules_too_big_are_refused_with_their_size() {
    for flags in ["--size 6", "--size 11"] {
        let refusal = Engine::new().solve(rules(flags), &Job::new());
        assert!(matches!(refusal, Err(SolveError::TooBig { estimate, available }) if estimate.memory > available));
        assert!(matches!(Engine::new().readiness(rules(flags)), Readiness::TooBig(_)));
    }
}

#[test]
fn a_cancelled_solve_leaves_nothing_and_can_be_tried_again() {
    let (engine, job) = (Engine::new(), Job::new());
    job.cancel();
    assert!(matches!(engine.solve(rules("achi"), &job), Err(SolveError::Cancelled(_))));
    assert_eq!((engine.readiness(rules("achi")), job.progress()), (Readiness::Quick, None));
    let table = engine.solve(rules("achi"), &Job::new()).unwrap();
    assert_eq!(engine.readiness(rules("achi --endless")), Readiness::Ready);
    assert_eq!(table.verdict(&Position::new(rules("oxo"))), None);
}
