//! `oxo import`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use oxo_records::Batch;
use oxo_records::game_file::{self, BadGame, FileError};
use oxo_text::{Text, printable, t};
use serde::Serialize;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say, warn};

/// Add the games in files from "oxo export", or in an oxo.log, unless they are saved already
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo import games.txt oxo.log")]
pub(crate) struct Args {
    /// The files to read; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print what was added and rejected as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    added: usize,
    known: usize,
    updated: usize,
    rejected: Vec<Rejection>,
}

/// A game that was left out, or with no line a whole file.
#[derive(Serialize)]
struct Rejection {
    file: String,
    line: Option<u64>,
    reason: String,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (store, text) = (context.store()?, context.text);
        let _guard = crate::signals::guard(Some(&store));
        let mut report = Report::default();
        for path in &self.files {
            let batch = report.read(path, text);
            let imported = store.import(&batch).map_err(|error| context.failure(error))?;
            report.added += imported.added;
            report.known += imported.known;
            report.updated += imported.updated;
        }
        let Report { added, known, updated, rejected } = &report;
        if self.json {
            output::json(&report)?;
        } else {
            say!("{}", t!(text, "import-done", added = added, known = known, rejected = rejected.len()))?;
            if *updated > 0 {
                say!("{}", t!(text, "import-updated", count = updated))?;
            }
        }
        if rejected.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }
}

impl Report {
    /// The good games of a file. Whatever else it holds is reported.
    fn read(&mut self, path: &Path, text: Text) -> Batch {
        let file = path.to_string_lossy();
        let mut reject = |line: Option<u64>, words: String, reason: String| {
            let place = line.map(|line| format!(":{line}")).unwrap_or_default();
            warn(&format!("{}{place}: {words}", printable(&file)));
            self.rejected.push(Rejection { file: file.to_string(), line, reason });
        };
        let (mut batch, mut empty) = (Batch::default(), true);
        let each = |game| {
            empty = false;
            match game {
                Ok(record) => batch.push(&record),
                Err(BadGame { line, problem }) => {
                    reject(Some(line), text.describe(&problem), problem.to_string());
                }
            }
        };
        let read = if file == "-" {
            game_file::read(io::stdin(), each)
        } else {
            File::open(path).map_err(FileError::from).and_then(|file| game_file::read(file, each))
        };
        if let Err(error) = read {
            reject(None, text.describe(&error), error.to_string());
        } else if empty {
            warn(&format!("{}: {}", printable(&file), t!(text, "import-empty")));
        }
        batch
    }
}
