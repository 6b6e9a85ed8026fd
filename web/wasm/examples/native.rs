//! The native side of `scripts/bench-site`. It analyses a game several times, each with a new engine, and prints the
//! task and its result.

use oxo_engine::{Engine, Job, System};
use oxo_service::{Caller, Config, Handled, Route, Service};
use oxo_text::Text;
use serde_json::to_string;

fn main() -> serde_json::Result<()> {
    let [_, game, times] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage: native GAME TIMES") };
    let tables = Box::new(Engine::new());
    let service = Service::new(Config { host: &System, store: None, history: None, tables, rules: None });
    let caller = Caller::host(Text::default(), String::new());
    let Handled::Task(task) = service.handle(&Route::Analysis, game.as_bytes(), &caller) else {
        panic!("GAME must be the body of a request for an analysis")
    };
    let runs = 0..times.parse::<u32>().expect("TIMES must be a number");
    let mut results: Vec<_> = runs.map(|_| task.run(&Engine::new().repeatable(), &Job::new())).collect();
    println!("{}\n{}", to_string(&task)?, to_string(&results.pop())?);
    Ok(())
}
