//! How often the search alone throws away a position's value, judged by the table. It takes minutes:
//! `RAYON_NUM_THREADS=1 cargo bench -p oxo-engine --bench search_errors -- [PRESET...]`.

use std::collections::HashSet;
use std::time::Duration;

use oxo_engine::{Engine, Host, Job, Level, Limit, System};
use oxo_rules::{Game, Position, Preset, Rules};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PRESETS: &[Preset] = &[Preset::Teeko, Preset::Grand, Preset::GrandMisere];
const POSITIONS: usize = 1000;
const TIME: Duration = Duration::from_millis(100);

/// This machine, but said to be so slow at solving that its engine never builds a table unasked.
#[derive(Debug)]
struct NoTables;

impl Host for NoTables {
    fn uptime(&self) -> Duration {
        System.uptime()
    }

    fn unix_time(&self) -> Duration {
        System.unix_time()
    }

    fn random(&self) -> u64 {
        System.random()
    }

    fn free_memory(&self) -> Option<u64> {
        System.free_memory()
    }

    fn cores(&self) -> usize {
        System.cores()
    }

    fn speed(&self) -> f64 {
        f64::MIN_POSITIVE
    }
}

fn random_position(rules: Rules, random: &mut impl Rng) -> Position {
    (0..random.random_range(1..=rules.placements() + 8)).fold(Position::new(rules), |position, _| {
        position.successors().map(|(_, next)| next).filter(|next| !next.is_over()).choose(random).unwrap_or(position)
    })
}

fn errors(rules: Rules) -> usize {
    let (searcher, job) = (Engine::on(&NoTables).with_limit(Limit::Time(TIME)), Job::new());
    let table = Engine::new().solve(rules, &job).expect("the table fits in memory");
    let (mut random, mut seen, mut errors) = (ChaCha8Rng::seed_from_u64(1), HashSet::new(), 0);
    while seen.len() < POSITIONS {
        let position = random_position(rules, &mut random);
        let values: Vec<_> = table.moves(&position).unwrap().iter().map(|&(mv, verdict)| (mv, verdict.value)).collect();
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        if values.iter().all(|&(_, value)| value == best) || !seen.insert(position) {
            continue;
        }
        let game = Game::from_position(position);
        let choice = searcher.choose(&game, Level::Perfect, 1, &job).unwrap().unwrap();
        assert!(choice.by_search);
        errors += usize::from(!values.contains(&(choice.mv, best)));
        for rated in searcher.analyze(&game, &job).unwrap().moves {
            let is_true = rated.verdict.is_none_or(|verdict| values.contains(&(rated.mv, verdict.value)));
            assert!(is_true, "a false proof of {} in {position}", rated.mv);
        }
    }
    errors
}

fn main() {
    let named: Vec<Preset> = std::env::args().skip(1).filter_map(|name| name.parse().ok()).collect();
    for preset in if named.is_empty() { PRESETS } else { &named } {
        println!("{preset}: {} errors in {POSITIONS} positions", errors(preset.rules()));
    }
}
