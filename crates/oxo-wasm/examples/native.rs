//! The native side of `scripts/bench-site`: runs an errand several times from nothing, and prints what it found.

use oxo_engine::{Engine, Job};
use oxo_service::Errand;

fn main() {
    let [_, errand, times] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage: native ERRAND TIMES") };
    let errand: Errand = serde_json::from_str(errand).expect("an errand");
    let mut findings: Vec<_> = (0..times.parse().expect("a number"))
        .map(|_: u32| errand.run(&Engine::new().repeatable(), &Job::new()))
        .collect();
    println!("{}", serde_json::to_string(&findings.pop()).expect("every key is text"));
}
