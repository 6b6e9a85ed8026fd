//! The engine worker's module. Nothing here can be cancelled: the worker is ended instead.
//!
//! Tasks and results cross as JSON text, because JavaScript would round their 64-bit numbers. Tables cross in pieces,
//! so that the module never holds a table and its file at once.

use std::io::{self, BufReader, BufWriter, Read, Write};

use oxo_engine::{Job, Readiness, SolveError};
use oxo_rules::Rules;
use oxo_service::EngineTask;
use oxo_wasm::Browser;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "oxo-host")]
extern "C" {
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(done: Option<f64>);
}

#[wasm_bindgen]
extern "C" {
    /// An object whose `read` fills a buffer, and gives the number of bytes.
    pub type ByteSource;
    #[wasm_bindgen(method, js_name = read)]
    fn read_into(this: &ByteSource, buffer: &mut [u8]) -> usize;

    /// An object whose `write` copies some bytes.
    pub type ByteSink;
    #[wasm_bindgen(method, js_name = write)]
    fn write_bytes(this: &ByteSink, bytes: &[u8]);
}

impl Read for ByteSource {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(self.read_into(buffer))
    }
}

impl Write for ByteSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The engine, with the tables that it has built or loaded.
#[wasm_bindgen]
pub struct Engine(oxo_engine::Engine);

#[wasm_bindgen]
impl Engine {
    /// A `repeatable` engine counts nodes instead of time, for the benchmark.
    #[wasm_bindgen(constructor)]
    pub fn new(repeatable: bool) -> Engine {
        let engine = oxo_engine::Engine::on(&Browser);
        Engine(if repeatable { engine.repeatable() } else { engine })
    }

    /// Runs an [`EngineTask`], and gives its result.
    pub fn run(&self, task: &str) -> String {
        let task: EngineTask = serde_json::from_str(task).expect("a task from the storage worker");
        serde_json::to_string(&task.run(&self.0, &Job::watched_by(show_progress))).expect("every key is text")
    }

    /// Reads a table, checking its rules, version, length and checksum. Gives `memory` or `damage` if that fails.
    #[wasm_bindgen(js_name = loadTable)]
    pub fn load_table(&self, rules: &str, file: ByteSource) -> Option<String> {
        match rules.parse().map(|rules| self.0.load(rules, BufReader::new(file))) {
            Ok(Ok(_)) => None,
            Ok(Err(SolveError::TooBig { .. })) => Some("memory".to_owned()),
            _ => Some("damage".to_owned()),
        }
    }

    /// Writes the table of `rules`, or nothing if it has not been built.
    #[wasm_bindgen(js_name = writeTable)]
    pub fn write_table(&self, rules: &str, file: ByteSink) {
        let rules: Rules = rules.parse().expect("rules from the storage worker");
        if self.0.readiness(rules) == Readiness::Ready
            && let Ok(table) = self.0.solve(rules, &Job::new())
        {
            let mut file = BufWriter::new(file);
            table.write(&mut file).and_then(|()| file.flush()).expect("a sink cannot fail");
        }
    }
}

fn main() {
    oxo_wasm::log_panics();
}
