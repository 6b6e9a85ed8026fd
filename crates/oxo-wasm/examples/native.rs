//! The native side of `scripts/bench-site`: runs a task several times from nothing, and prints what it found.

use oxo_engine::{Engine, Job};
use oxo_service::EngineTask;

fn main() {
    let [_, task, times] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage: native ERRAND TIMES") };
    let task: EngineTask = serde_json::from_str(task).expect("a task");
    let mut findings: Vec<_> = (0..times.parse().expect("a number"))
        .map(|_: u32| task.run(&Engine::new().repeatable(), &Job::new()))
        .collect();
    println!("{}", serde_json::to_string(&findings.pop()).expect("every key is text"));
}
