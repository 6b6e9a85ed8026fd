//! The solver's parts against each other: both processors, the sweep against the dense tiers, and the files.

use std::fs;

use oxo_rules::{Position, Rules};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::codes::{Code, Codes};
use super::cost::Cost;
use super::lookup::Lookup;
use super::meter::Meter;
use super::plan::Method;
use super::tiers::Tiers;
use super::{DiskCache, Plan, SolveError, Table, VerifyError, file};
use crate::cpu::{Cpu, Portable, with_best_cpu};
use crate::host::Fixed;
use crate::sample::random_position;
use crate::{Engine, Job, Level, Readiness, Value, Verdict};

const SWEPT_RULES: [&str; 9] = [
    "--size 3",
    "--size 3 --misere",
    "--size 5x3 --stones 7",
    "--size 5x3 --stones 7 --misere",
    "--size 3x5 --line 4 --centre late --movement king",
    "--size 4 --stones 7",
    "--size 4 --line 3 --stones 5 --movement lines --misere",
    "--size 4x3 --movement none --squares",
    "--size 3 --movement none --misere",
];

fn plan(flags: &str) -> Plan {
    Plan::new(flags.parse().unwrap())
}

fn swept(flags: &str, stored: usize) -> Plan {
    Plan { method: Method::Swept { stored }, distances: false, ..plan(flags) }
}

fn build(plan: Plan) -> Table {
    Table::build(plan, &Job::new()).unwrap()
}

fn bytes(table: &Table) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.write(&mut bytes).unwrap();
    bytes
}

fn sweep_agrees_everywhere(cpu: impl Cpu, flags: &str) {
    let meter = &Meter::new(&Job::new(), None);
    let dense = Tiers::<u32>::dense(cpu, plan(flags), meter).unwrap();
    for placed in 1..=dense.board.rules.placements() {
        // Every tier with distances would take a run for each pair of a tier and a limit.
        let distances = placed % 4 == 2;
        let (exact, swept) = (dense.tier(placed).unwrap(), dense.sweep_tier(cpu, placed, distances, meter).unwrap());
        for index in 0..exact.layout.len() {
            let (exact, swept) = (exact.codes.get(index), swept.codes.get(index));
            let agree = if distances { exact == swept } else { exact.value() == swept.value() };
            assert!(agree, "{flags}: position {index} with {placed} stones is {exact:?}, not {swept:?}");
        }
    }
}

#[test]
fn the_sweep_agrees_with_the_dense_tiers_on_every_position_on_the_best_processor() {
    SWEPT_RULES.iter().for_each(|flags| with_best_cpu!(cpu => sweep_agrees_everywhere(cpu, flags)));
}

#[test]
fn the_sweep_agrees_with_the_dense_tiers_on_every_position_on_the_portable_path() {
    SWEPT_RULES.iter().for_each(|flags| sweep_agrees_everywhere(Portable, flags));
}

#[test]
fn a_swept_table_answers_as_a_dense_one_and_takes_short_wins() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut short_wins = 0;
    for flags in SWEPT_RULES {
        let (dense, table) = (build(plan(flags)), build(swept(flags, 3)));
        let table = file::read(table.plan, &mut &bytes(&table)[..]).unwrap();
        let plies = (0..3 * (table.rules().placements() + 2)).map(|number| number / 3);
        for position in plies.filter_map(|plies| random_position(table.rules(), plies, &mut rng)) {
            for ((mv, exact), (same, got)) in
                dense.moves(&position).unwrap().into_iter().zip(table.moves(&position).unwrap())
            {
                assert_eq!((mv, exact.value), (same, got.value), "{position:?}");
                let short = exact.plies.is_some_and(|plies| plies <= 3);
                assert!(got.plies == exact.plies || got.plies.is_none() && !short, "{mv} in {position:?}");
                short_wins += usize::from(short && exact.value == Value::Win);
            }
        }
        assert!(table.verify(1, &Job::new()).unwrap().searched > 0);
    }
    assert!(short_wins > 50);
}

#[test]
fn a_swept_table_with_distances_answers_exactly_as_a_dense_one() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    for flags in SWEPT_RULES {
        let (dense, table) = (build(plan(flags)), build(Plan { distances: true, ..swept(flags, 4) }));
        let table = file::read(table.plan, &mut &bytes(&table)[..]).unwrap();
        let plies = (0..3 * (table.rules().placements() + 2)).map(|number| number / 3);
        for position in plies.filter_map(|plies| random_position(table.rules(), plies, &mut rng)) {
            assert_eq!(table.moves(&position), dense.moves(&position), "{position:?}");
            assert_eq!(table.verdict(&position), dense.verdict(&position), "{position:?}");
        }
    }
}

#[test]
fn tables_depend_on_neither_the_processor_nor_the_threads() {
    let plans = [
        plan("--size 4 --stones 5 --movement king"),
        plan("--size 5x3 --stones 6 --movement orthogonal --misere"),
        plan("--size 6 --stones 2 --line 2 --misere"),
        plan("--size 9 --stones 2 --line 2 --movement lines"),
        swept("--size 4 --line 3 --misere", 4),
    ];
    for plan in plans {
        let on_threads = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let alone = on_threads(1).install(|| bytes(&Table::build_on(Portable, plan, &Job::new()).unwrap()));
        assert!(alone == on_threads(5).install(|| bytes(&build(plan))), "{plan:?}");
    }
}

/// A change here changes the tables' files, and so their version.
#[test]
fn the_method_and_what_starts_unasked_go_by_cost() {
    for (flags, method, distances, quick) in [
        ("teeko", Method::Dense, true, true),
        ("--size 4 --line 4 --movement lines", Method::Dense, true, true),
        ("--size 5x4 --line 4 --movement none", Method::Swept { stored: 7 }, true, true),
        ("--size 7 --stones 3 --line 3", Method::Dense, true, false),
        ("--size 5 --stones 6 --movement king", Method::Dense, true, false),
        ("grand", Method::Swept { stored: 8 }, false, false),
    ] {
        let (plan, rules) = (plan(flags), flags.parse().unwrap());
        assert_eq!((plan.method, plan.distances), (method, distances), "{flags}");
        assert_eq!(Engine::on(&Fixed::ROOMY).readiness(rules) == Readiness::Quick, quick, "{flags}");
    }
}

#[test]
fn a_short_search_waits_for_no_table_that_takes_much_longer() {
    let (engine, job) = (Engine::on(&Fixed::ROOMY), Job::new());
    let hurried = engine.with_limit(crate::Limit::Time(std::time::Duration::from_millis(1)));
    for (flags, after) in [("achi", Readiness::Ready), ("teeko", Readiness::Quick)] {
        let game = oxo_rules::Game::new(flags.parse().unwrap());
        hurried.analyze(&game, &job).unwrap();
        assert_eq!(engine.readiness(game.rules()), after);
    }
}

#[test]
fn the_estimate_covers_the_table_and_is_not_far_above_it() {
    for flags in
        ["--size 4", "--size 4 --line 3", "--size 5x4 --line 2 --stones 6 --movement none", "--size 6x3 --stones 5"]
    {
        let plan = plan(flags);
        let (estimated, built) = (Cost::of(plan.rules).table_bytes(plan, 0), build(plan).bytes() as f64);
        assert!((built..3.0 * built).contains(&estimated), "{flags}: {built} bytes, estimated at {estimated}");
    }
}

#[test]
fn distances_beyond_a_byte_are_kept() {
    let mut codes = Codes::draws(3);
    codes.widen_for(126);
    codes.set(0, Code::win(126));
    assert!(codes.high.is_empty());
    codes.widen_for(127);
    codes.set(1, Code::with_best_move(Code::loss(126).merit()));
    codes.set(2, Code::loss(Code::FARTHEST));
    let expected = [(Value::Win, 126), (Value::Win, 127), (Value::Loss, Code::FARTHEST)];
    for (index, (value, plies)) in expected.into_iter().enumerate() {
        assert_eq!(codes.get(index).verdict(), Verdict { value, plies: Some(plies) });
    }
}

#[test]
fn a_truncated_extended_or_bit_flipped_file_is_never_believed() {
    let plan = plan("achi");
    let good = bytes(&build(plan));
    assert!(file::read(plan, &mut &good[..]).is_some_and(|table| bytes(&table) == good));
    assert!(file::read(plan, &mut &[&good[..], &[0]].concat()[..]).is_none());
    assert!(file::read(Plan::new(Rules::default()), &mut &good[..]).is_none());
    for at in 0..good.len() {
        let mut flipped = good.clone();
        flipped[at] ^= 1 << (at % 8);
        assert!(file::read(plan, &mut &flipped[..]).is_none(), "bit flipped at {at}");
        assert!(file::read(plan, &mut &good[..at]).is_none(), "cut at {at}");
    }
}

/// A table that is whole but wrong, which shows whether it was read and whether a check can fail.
fn all_draws(flags: &str) -> Table {
    Table::blank(plan(flags))
}

#[test]
fn the_cache_is_read_when_sound_and_rebuilt_when_not() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, rules) = (DiskCache::new(folder.path()), "achi --endless".parse::<Rules>().unwrap());
    let start_value = || {
        let table = Engine::with_cache(folder.path()).solve(rules, &Job::new()).unwrap();
        table.verdict(&Position::new(rules)).unwrap().value
    };
    cache.save(&all_draws("achi")).unwrap();
    assert_eq!(Engine::with_cache(folder.path()).readiness(rules), Readiness::Ready);
    assert_eq!(start_value(), Value::Draw);

    let path = cache.list().unwrap().remove(0).path;
    let good = fs::read(&path).unwrap();
    for damaged in [good[..good.len() - 1].to_vec(), [b"oxo table 1", &good[11..]].concat()] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(start_value(), Value::Win);
        assert!(!cache.holds(rules));
    }

    fs::write(folder.path().join("killed.partial"), &good).unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    assert_eq!(cache.clear().unwrap().iter().map(|file| file.rules).collect::<Vec<_>>(), [None]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn verification_finds_a_wrong_table() {
    assert!(matches!(all_draws("achi").verify(0, &Job::new()), Err(VerifyError::Wrong(_))));
    assert!(build(plan("achi")).verify(0, &Job::new()).unwrap().successors > 1000);
}

#[test]
fn grand_is_exact_late_in_the_game_without_starting_the_long_job() {
    let (engine, rules) = (Engine::new().with_limit(crate::Limit::Nodes(500)), "grand".parse::<Rules>().unwrap());
    let mut game = oxo_rules::Game::new(rules);
    assert!(engine.choose(&game, Level::Perfect, 0, &Job::new()).unwrap().unwrap().by_search);
    game = oxo_rules::Game::from_position(rules.parse_position("XO.OX/.XO../.OX../..O../X.... X").unwrap());
    let analysis = engine.analyze(&game, &Job::new()).unwrap();
    assert_eq!(analysis.verdict, Some(Verdict { value: Value::Win, plies: Some(1) }));
    assert!(analysis.moves.iter().all(|rated| rated.verdict.is_some()));
    assert!(!matches!(engine.readiness(rules), Readiness::Ready | Readiness::Quick));
}

/// No real rules are known to pass 126 plies, so a real moving phase is pushed that far away.
#[test]
fn placements_and_files_carry_distances_beyond_a_byte() {
    let (plan, meter) = (plan("achi"), &Meter::new(&Job::new(), None));
    let mut tiers = Tiers::<u32>::ending(Portable, plan, meter).unwrap();
    let last = tiers.by_placed[8].as_mut().unwrap();
    last.longest += 124;
    last.codes.widen_for(last.longest);
    for index in 0..last.codes.low.len() {
        let Verdict { value, plies: Some(plies) } = last.codes.get(index).verdict() else {
            continue;
        };
        last.codes.set(index, if value == Value::Win { Code::win } else { Code::loss }(plies + 124));
    }
    let tiers = tiers.solve_before(Portable, 8, meter).unwrap();
    let mut table = Table::blank(plan);
    for (to, from) in table.lookup_mut().codes_mut().into_iter().zip(tiers.codes()) {
        to.widen_for(Code::FARTHEST);
        (0..from.low.len()).for_each(|index| to.set(index, from.get(index)));
    }
    let table = file::read(plan, &mut &bytes(&table)[..]).unwrap();
    let start = Position::new(plan.rules);
    let verdict = table.verdict(&start).unwrap();
    assert!(verdict.value == Value::Win && verdict.plies > Some(126));
    assert_eq!(table.moves(&start).unwrap().into_iter().map(|(_, verdict)| verdict).max(), Some(verdict));
}

#[test]
fn a_census_that_does_not_fit_is_told_from_a_table_that_does_not() {
    let census = |flags: &str| Engine::on(&Fixed::ROOMY).census(flags.parse().unwrap(), &Job::new());
    assert!(matches!(census("--size 4 --stones 4 --oldest"), Err(SolveError::CensusTooBig { .. })));
    assert!(matches!(census("--size 5 --stones 6 --oldest"), Err(SolveError::TooBig { .. })));
}
