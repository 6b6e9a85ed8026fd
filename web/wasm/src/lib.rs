//! What the static site's two WebAssembly modules share: the browser's clock, randomness and memory limit.
//!
//! `bin/storage` is `oxo-service`, and answers the page. `bin/engine` runs the tasks that the service hands out. They
//! are separate so that the first board does not wait for the engine to download.
#![cfg(feature = "browser")]

use std::time::Duration;

use oxo_engine::Host;
use wasm_bindgen::prelude::*;

/// A phone's speed beside one core of a desktop, so that no device spends long on a table unasked.
const SPEED: f64 = 0.1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

// The site's builder resolves this name to `site/workers/host.js`.
#[wasm_bindgen(raw_module = "oxo-host")]
extern "C" {
    #[wasm_bindgen(js_name = memoryLimit)]
    fn memory_limit() -> f64;
}

/// The worker that a module runs in.
#[derive(Debug)]
pub struct Browser;

impl Host for Browser {
    fn uptime(&self) -> Duration {
        from_milliseconds(milliseconds_since_start())
    }

    fn unix_time(&self) -> Duration {
        from_milliseconds(milliseconds_since_1970())
    }

    fn random(&self) -> u64 {
        let mut bytes = [0; 8];
        fill_randomly(&mut bytes);
        u64::from_le_bytes(bytes)
    }

    /// A module's memory never shrinks, so its size says little of what is free. Each long job has a new module.
    fn free_memory(&self) -> Option<u64> {
        Some(memory_limit() as u64)
    }

    fn speed(&self) -> f64 {
        SPEED
    }
}

fn from_milliseconds(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// Without this, a panic would reach the console as "unreachable" and no more.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
