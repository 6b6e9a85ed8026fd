//! `oxo.cfg` and `oxo.log` through the public API.

mod appending;
mod config;
mod dialects;
mod reading;

use oxo_records::log::{Line, LoggedGame, Skipped, Summary};

/// The human starts and takes the top row in five moves.
const TOP_ROW: &str = "1.0.1:2.0.4:1.0.2:2.0.9:1.0.3";

fn game(text: &str) -> LoggedGame<'_> {
    match Line::parse(1, text.as_bytes()) {
        Line::Game(game) => game,
        Line::Skipped(skipped) => panic!("{text}: {}", skipped.reason),
    }
}

fn summarise(source: impl std::io::Read) -> (Summary, Vec<Skipped>) {
    let mut skipped = Vec::new();
    let Ok(summary) = Summary::read(source, |line| {
        skipped.push(line);
        Ok::<(), std::convert::Infallible>(())
    })
    .unwrap();
    (summary, skipped)
}
