//! What is written the same way in every language.

use std::fmt::Display;

use oxo_engine::{Mark, Value, Verdict};

/// A verdict short enough for a cell: `+3` wins in three moves, `-2` loses in two, `=` draws, `?` is not proven.
pub fn signed(verdict: Option<Verdict>) -> String {
    let Some(verdict) = verdict else { return "?".to_owned() };
    let sign = match verdict.value {
        Value::Win => '+',
        Value::Draw => '=',
        Value::Loss => '-',
    };
    verdict.moves().map_or(sign.to_string(), |moves| format!("{sign}{moves}"))
}

/// What follows a bad move.
pub fn annotation(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::Mistake) => "??",
        Some(_) => "?!",
        None => "",
    }
}

/// Moves in the order played, or the cells of a line.
pub fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, " ")
}

/// Moves or cells to choose from, between commas.
pub fn listed(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, ", ")
}

fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
