//! How often the search alone keeps a position's value. It is a measurement: see docs/performance.md.

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{Engine, System};

const POSITIONS: usize = 1000;
const TIME: Duration = Duration::from_millis(100);

#[test]
#[ignore = "takes minutes"]
fn survey() {
    for name in ["teeko", "grand", "grand-misere"] {
        let (rules, mut random) = (name.parse::<Rules>().unwrap(), ChaCha8Rng::seed_from_u64(1));
        let table = Engine::new().solve(rules, &Job::new()).unwrap();
        let (mut seen, mut errors) = (HashSet::new(), 0);
        while seen.len() < POSITIONS {
            let mut position = oxo_rules::Position::new(rules);
            for _ in 0..random.random_range(1..=rules.placements() + 8) {
                let going_on = position.successors().map(|(_, next)| next).filter(|next| !next.is_over());
                position = going_on.choose(&mut random).unwrap_or(position);
            }
            let values = table.values(&position).unwrap();
            let best = values.iter().map(|&(_, value)| value).max().unwrap();
            if values.iter().all(|&(_, value)| value == best) || !seen.insert(position) {
                continue;
            }
            let game = Game::from_position(position);
            let report = search(&game, Goal::BestMove, Allowance::Time(TIME, &System), 1, &Job::new()).unwrap();
            for (mv, verdict) in report.moves {
                assert!(verdict.is_none_or(|verdict| values.contains(&(mv, verdict.value))), "{position}: {mv}");
            }
            errors += usize::from(!values.contains(&(report.best.unwrap(), best)));
        }
        println!("{name}: {errors} errors in {POSITIONS} positions");
    }
}
