//! The storage worker's module: `oxo-service`, over rows that the worker keeps in IndexedDB.

mod tables;
mod worker;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::worker::{Event, Rows, Worker};

#[derive(Deserialize)]
struct Input {
    /// The rows that were stored elsewhere since the last event. At the first, all of them.
    rows: Rows,
    /// Present when they have changed.
    tables: Option<tables::Available>,
    event: Event,
}

/// The service, which starts at the first event.
#[wasm_bindgen]
#[derive(Default)]
pub struct Service(Option<Worker>);

#[wasm_bindgen]
impl Service {
    /// A service that has read no rows yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Service {
        Service::default()
    }

    /// Handles one event, and gives its effects. Both are JSON, and `body` is a request's.
    pub fn handle(&mut self, input: &str, body: &[u8]) -> String {
        let Input { rows, tables, event } = serde_json::from_str(input).expect("an event from the storage worker");
        tables.into_iter().for_each(tables::set_available);
        let worker = match &mut self.0 {
            Some(worker) => worker.absorb(rows),
            None => self.0.insert(Worker::new(rows)),
        };
        serde_json::to_string(&worker.handle(event, body)).expect("every key is text")
    }
}

fn main() {
    oxo_wasm::log_panics();
}
