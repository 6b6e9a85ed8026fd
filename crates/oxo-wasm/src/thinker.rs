//! The engine's side. Nothing here can be cancelled: its worker is ended instead.

use std::io::{BufRead, BufWriter, Write};
use std::sync::LazyLock;

use oxo_engine::{Engine, Job, Readiness, SolveError};
use oxo_service::EngineTask;
use serde::Deserialize;
use serde_json::json;

use crate::answer;
use crate::browser::{Browser, show_progress};

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::on(&Browser));

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Command {
    /// A table follows.
    Load {
        rules: String,
    },
    Run(Run),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Run {
    errand: String,
    /// Whether the table of the errand's rules is to follow the answer.
    keep: bool,
    /// Counts nodes instead of time, for the benchmark.
    repeatable: bool,
}

/// Carries out one command.
pub fn obey() {
    match crate::command() {
        (Command::Load { rules }, input) => load(&rules, input),
        (Command::Run(errand), _) => run(errand),
    }
}

/// Reading a table checks its rules, its version, its length and its checksum.
fn load(rules: &str, file: impl BufRead) {
    let failure = match rules.parse().map(|rules| ENGINE.load(rules, file)) {
        Ok(Ok(_)) => None,
        Ok(Err(SolveError::TooBig { .. })) => Some("memory"),
        _ => Some("damage"),
    };
    answer(&json!({"failure": failure}));
}

fn run(Run { errand, keep, repeatable }: Run) {
    let errand: EngineTask = serde_json::from_slice(errand.as_bytes()).expect("an errand of the keeper's");
    let engine = if repeatable { ENGINE.repeatable() } else { ENGINE.clone() };
    let finding = errand.run(&engine, &Job::watched_by(show_progress));
    // As text, since JavaScript would round its numbers.
    answer(&json!({"finding": serde_json::to_string(&finding).expect("every key is text")}));
    if keep
        && ENGINE.readiness(errand.rules()) == Readiness::Ready
        && let Ok(table) = ENGINE.solve(errand.rules(), &Job::new())
    {
        let mut output = BufWriter::new(Browser);
        table.write(&mut output).and_then(|()| output.flush()).expect("the browser's output cannot fail");
    }
}
