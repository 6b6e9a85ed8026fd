//! `oxo check` on logs. Faults are printed as they are found, so a log of any size takes constant memory.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use oxo_records::log::{Checker, Dialect, Fault, Line, Log, LogError, SkipReason};
use oxo_text::{Text, printable_path, t};
use serde::Serialize;

use super::flags::Args;
use crate::failure::{Failure, is_closed_pipe};
use crate::output::{warn, write_json};
use crate::stats::log::unreadable;

#[derive(Serialize)]
struct FaultReport {
    line: u64,
    kind: &'static str,
    #[serde(rename = "move")]
    move_number: Option<u64>,
    reason: String,
}

impl FaultReport {
    fn in_game(line: u64, fault: &Fault, text: Text) -> FaultReport {
        FaultReport { line, kind: fault.kind(), move_number: fault.move_number(), reason: text.describe(fault) }
    }

    fn unreadable(line: u64, reason: SkipReason, text: Text) -> FaultReport {
        let reason = t!(text, "check-unreadable-line", reason = text.describe(&reason));
        FaultReport { line, kind: "unreadable", move_number: None, reason }
    }
}

/// Something about a whole log that is no fault in any game.
#[derive(Serialize)]
struct Remark {
    kind: &'static str,
    reason: String,
}

/// One log's report while it is being written.
struct Report<'a, W> {
    out: W,
    path: &'a Path,
    json: bool,
    /// The language of the faults, which in JSON is always English.
    text: Text,
    dialect: Option<Dialect>,
    games: u64,
    faults: u64,
}

pub(super) fn check(args: &Args, language: Text) -> Result<(), Failure> {
    let mut clean = true;
    match report_all(args, language, &mut clean) {
        // A closed pipe ends quietly, but must not pass a faulty log.
        Err(error) if clean || !is_closed_pipe(&error) => Err(error.into()),
        _ if clean => Ok(()),
        _ => Err(Failure::Reported),
    }
}

/// The kind of remark that a log gets for being in `dialect`.
pub(super) fn remark_on(dialect: Dialect) -> Option<&'static str> {
    match dialect {
        Dialect::ZeroBased | Dialect::MixedBase => Some("cells"),
        Dialect::StarterIsOne => Some("starter"),
        Dialect::NoPlacements => Some("no-placements"),
        _ => None,
    }
}

fn report_all(args: &Args, language: Text, clean: &mut bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let Args { json, dialect, .. } = *args;
    let text = if json { Text::default() } else { language };
    for (index, path) in args.files.iter().enumerate() {
        if json {
            out.write_all(if index == 0 { b"[" } else { b"," })?;
        }
        let mut report = Report { out: &mut out, path, json, text, dialect, games: 0, faults: 0 };
        let read = report.write();
        *clean &= report.faults == 0 && !(args.strict && report.remark().is_some());
        if let Err(error) = read? {
            *clean = false;
            out.flush()?;
            warn(&unreadable(path, &error, language));
        }
    }
    if json {
        writeln!(out, "]")?;
    }
    out.flush()
}

/// The outer error of each method is the output's, and the inner one is the log's.
impl<W: Write> Report<'_, W> {
    fn write(&mut self) -> io::Result<Result<(), LogError>> {
        if self.json {
            self.member("{", "file", &self.path.to_string_lossy())?;
            self.out.write_all(br#","faults":["#)?;
        }
        let read = self.judge()?;
        let dialect = self.dialect.map(Dialect::name);
        let remark = self.remark().filter(|_| read.is_ok());
        if self.json {
            self.member("],", "dialect", &dialect)?;
            self.member(",", "games", &{ self.games })?;
            self.member(",", "error", &read.as_ref().err().map(|error| self.text.describe(error)))?;
            if let Some(remark) = remark {
                self.member(",", "remarks", &[remark])?;
            }
            self.out.write_all(b"}")?;
        } else if let (Ok(()), Some(dialect)) = (&read, dialect) {
            let (file, games, faults) = (printable_path(self.path), self.games, self.faults);
            if let Some(Remark { reason, .. }) = remark {
                writeln!(self.out, "{}", t!(self.text, "check-remark", file = &file, remark = reason))?;
            }
            let summary =
                t!(self.text, "check-summary", file = file, dialect = dialect, games = games, faults = faults);
            writeln!(self.out, "{summary}")?;
        }
        Ok(read)
    }

    fn remark(&self) -> Option<Remark> {
        let dialect = self.dialect?;
        let kind = if self.games == 0 { "empty" } else { remark_on(dialect)? };
        Some(Remark { kind, reason: t!(self.text, &format!("check-remark-{kind}")) })
    }

    fn judge(&mut self) -> io::Result<Result<(), LogError>> {
        let (ranking, mut log) = match File::open(self.path).map_err(LogError::from).and_then(Log::ranked) {
            Ok(opened) => opened,
            Err(error) => return Ok(Err(error)),
        };
        let mut checker = Checker::new(*self.dialect.get_or_insert(ranking.best()));
        loop {
            match log.next_line() {
                Ok(Some(Line::Game(game))) => {
                    self.games += 1;
                    for fault in checker.check(&game) {
                        self.add(FaultReport::in_game(game.line, &fault, self.text))?;
                    }
                }
                Ok(Some(Line::Skipped(skipped))) if skipped.reason == SkipReason::Header => {}
                Ok(Some(Line::Skipped(skipped))) => {
                    self.add(FaultReport::unreadable(skipped.line, skipped.reason, self.text))?;
                }
                end => return Ok(end.map(drop)),
            }
        }
    }

    fn add(&mut self, report: FaultReport) -> io::Result<()> {
        self.faults += 1;
        if !self.json {
            return writeln!(self.out, "{}:{}: {}", printable_path(self.path), report.line, report.reason);
        }
        if self.faults > 1 {
            self.out.write_all(b",")?;
        }
        write_json(&mut self.out, &report)
    }

    fn member(&mut self, before: &str, name: &str, value: &impl Serialize) -> io::Result<()> {
        write!(self.out, "{before}\"{name}\":")?;
        write_json(&mut self.out, value)
    }
}
