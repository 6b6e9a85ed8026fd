//! The solver against the plain one that the tests use, in one run. Rule flags as arguments choose another game.

#[path = "../tests/engine/plain.rs"]
mod plain;

use std::time::Instant;

use oxo_engine::{Engine, Job};
use oxo_rules::Rules;

const GAMES: [&str; 4] = ["standard", "--size 4x3", "--size 4 --stones 4 --movement king --squares", "--size 4"];

fn main() {
    let chosen = std::env::args().skip(1).filter(|arg| arg != "--bench").collect::<Vec<_>>().join(" ");
    let games = if chosen.is_empty() { GAMES.to_vec() } else { vec![chosen.as_str()] };
    for flags in games {
        let rules: Rules = flags.parse().expect("rule flags");
        let started = Instant::now();
        let table = Engine::new().solve(rules, &Job::new()).expect("rules that fit in memory");
        let ours = started.elapsed();
        let solved = plain::solve(rules);
        let theirs = started.elapsed() - ours;
        assert!(solved.iter().all(|(position, verdict)| table.verdict(position) == Some(*verdict)));
        let ratio = theirs.div_duration_f64(ours);
        println!("{flags}: {} positions, {ours:.2?} against {theirs:.2?} plain ({ratio:.0}x)", solved.len());
    }
}
