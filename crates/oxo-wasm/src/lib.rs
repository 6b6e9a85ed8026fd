//! The static site's two WebAssembly modules. The keeper is `oxo-service`, and answers the page. The thinker is
//! the engine, and does the keeper's errands. They are apart so that the first board does not wait for the engine.
//!
//! Each exports one function, which reads a command and writes an answer: a line of JSON, which bytes may follow.
#![cfg(target_arch = "wasm32")]

mod browser;
pub mod keeper;
mod tables;
pub mod thinker;

use std::io::{BufRead, BufReader, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::browser::Browser;

/// Only oxo's own workers send commands, so one that cannot be read is a fault, and panics.
fn command<T: DeserializeOwned>() -> (T, impl BufRead) {
    browser::log_panics();
    let (mut input, mut line) = (BufReader::new(Browser), Vec::new());
    input.read_until(b'\n', &mut line).expect("the browser's input cannot fail");
    (serde_json::from_slice(&line).expect("a known command"), input)
}

fn answer(value: &impl Serialize) {
    let mut line = serde_json::to_vec(value).expect("every key is text");
    line.push(b'\n');
    Browser.write_all(&line).expect("the browser's output cannot fail");
}
