//! The statistics of a classic log. Skipped lines are printed as they are met, so they come first.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use oxo_records::log::{LogError, LoggedGame, Skipped, Summary};
use oxo_text::{Text, printable_path, t};
use serde::Serialize;

use super::figures::Figures;
use crate::failure::Failure;
use crate::output::write_json;

#[derive(Serialize)]
struct GameJson<'a> {
    line: u64,
    pid: u64,
    date: Cow<'a, str>,
    starter: u8,
    centre: u8,
    winner: u8,
    seconds: u64,
    moves: u64,
    sequence: Cow<'a, str>,
}

impl<'a> GameJson<'a> {
    fn new(game: &'a LoggedGame<'static>) -> GameJson<'a> {
        GameJson {
            line: game.line,
            pid: game.pid,
            date: game.date_text(),
            starter: game.starter as u8,
            centre: game.centre as u8,
            winner: game.winner as u8,
            seconds: game.seconds,
            moves: game.moves,
            sequence: game.sequence(),
        }
    }
}

#[derive(Serialize)]
struct SkippedJson {
    line: u64,
    reason: String,
}

pub(crate) fn unreadable(path: &Path, error: &LogError, text: Text) -> String {
    t!(text, "log-unreadable", file = printable_path(path), detail = text.describe(error))
}

fn summarise(path: &Path, text: Text, on_skipped: impl FnMut(Skipped) -> io::Result<()>) -> Result<Summary, Failure> {
    let summary = Summary::of_file(path, on_skipped);
    Ok(summary.map_err(|error| Failure::Data(unreadable(path, &error, text)))??)
}

pub(crate) fn print(path: &Path, text: Text) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut gap = "";
    let summary = summarise(path, text, |skipped| {
        gap = "\n";
        writeln!(out, "{}", text.describe(&skipped))
    })?;
    writeln!(out, "{gap}{}", t!(text, "log-of-file", file = printable_path(path)))?;
    let game = |game: &LoggedGame| format!("{}\n{}", t!(text, "log-line", line = game.line), text.describe(game));
    Figures::new(&summary.statistics, summary.centre_occupied, game).write(&mut out, text, "figures-centre-unknown")?;
    Ok(out.flush()?)
}

pub(super) fn print_json(path: &Path, text: Text) -> Result<(), Failure> {
    const OPENING: &str = r#"{"skipped":["#;
    let mut out = BufWriter::new(io::stdout().lock());
    // Nothing is written until there is something to say, so a log that cannot be opened leaves no half of a document.
    let mut opening = Some(OPENING);
    let summary = summarise(path, text, |Skipped { line, reason }| {
        out.write_all(opening.take().unwrap_or(",").as_bytes())?;
        write_json(&mut out, &SkippedJson { line, reason: reason.to_string() })
    })?;
    let mut figures = Vec::new();
    write_json(&mut figures, &Figures::new(&summary.statistics, summary.centre_occupied, GameJson::new))?;
    write!(out, "{}],", opening.unwrap_or_default())?;
    // The figures go on in the object that is already open, so their own brace is dropped.
    out.write_all(&figures[1..])?;
    writeln!(out)?;
    Ok(out.flush()?)
}
