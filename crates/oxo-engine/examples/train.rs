//! Trains one set of the search's weights by self-play, and prints its file. `scripts/tune-search` runs it.

use std::process::ExitCode;

fn main() -> ExitCode {
    let style = std::env::args().nth(1).unwrap_or_default();
    let Some(file) = oxo_engine::train_weights(&style) else {
        eprintln!("usage: train placing|jumping|sliding|misere");
        return ExitCode::from(2);
    };
    print!("{file}");
    ExitCode::SUCCESS
}
