//! `oxo-service` and the engine as one WebAssembly module, for the static site. One worker runs it as the `keeper`,
//! which answers the page, and others as a `thinker`, which does the keeper's errands.
//!
//! Its one export reads a command and writes an answer. Each is a line of JSON, which bytes may follow.
#![cfg(target_arch = "wasm32")]

mod browser;
mod keeper;
mod tables;
mod thinker;

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Read, Write};

use serde::{Deserialize, Serialize};

use crate::browser::Browser;
use crate::keeper::{Event, Keeper, Rows};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Command {
    /// Something has happened. `news` is what others have stored since the last time, and a request's body follows.
    Step {
        news: Rows,
        tables: Option<tables::Known>,
        event: Event,
    },
    /// A table follows.
    Load {
        rules: String,
    },
    Run(thinker::Run),
}

thread_local! {
    static KEEPER: RefCell<Option<Keeper>> = const { RefCell::new(None) };
}

/// Carries out one command. Only oxo's own workers send them, so one that cannot be read is a fault, and panics.
#[allow(unsafe_code, reason = "the module's one export")]
#[unsafe(no_mangle)]
pub extern "C" fn run() {
    browser::log_panics();
    let (mut input, mut line) = (BufReader::new(Browser), String::new());
    input.read_line(&mut line).expect("a command is text");
    match serde_json::from_str(&line).expect("a known command") {
        Command::Step { news, tables, event } => KEEPER.with_borrow_mut(|keeper| {
            let mut body = Vec::new();
            input.read_to_end(&mut body).expect("the browser's input cannot fail");
            tables.into_iter().for_each(tables::learn);
            let keeper = match keeper {
                Some(keeper) => keeper.absorb(news),
                None => keeper.insert(Keeper::new(news)),
            };
            answer(&keeper.step(event, &body));
        }),
        Command::Load { rules } => thinker::load(&rules, input),
        Command::Run(run) => thinker::run(run),
    }
}

fn answer(value: &impl Serialize) {
    let mut line = serde_json::to_vec(value).expect("every key is text");
    line.push(b'\n');
    Browser.write_all(&line).expect("the browser's output cannot fail");
}
