//! `oxo check --script`: runs students' `oxo.sh` on a terminal, and marks what the assignment fixes.

mod criteria;
mod findings;
mod samples;
mod scratch;
mod screen;
mod session;
mod source;
mod statistics;
mod submissions;
mod visit;
mod wording;

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use oxo_engine::Job;
use oxo_marks::{Detail, Finding, Mark, Row, Sheet, Verdict};
use oxo_text::{Text, t};
use serde::Serialize;

use self::findings::Findings;
use self::submissions::Submission;
use super::flags::Args;
use crate::failure::Failure;
use crate::progress::status_line;
use crate::{output, signals};

/// A row as `oxo-check-board` gives it too.
#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    row: &'a Row,
    status: &'static str,
    failure: Option<&'a Finding>,
}

impl Json<'_> {
    fn new(row: &Row) -> Json<'_> {
        let failed = row.criteria.iter().find(|criterion| criterion.result == Mark::Failed);
        let failure = failed.and_then(|criterion| criterion.finding.as_ref()).or(row.obstacle.as_ref());
        Json { row, status: if row.verdict == Verdict::Pass { "pass" } else { "fail" }, failure }
    }
}

pub(super) fn mark(args: &Args, text: Text) -> Result<(), Failure> {
    let flags = &args.marking;
    let submissions = submissions::find(&args.files, flags.report.as_deref());
    let students: Vec<String> = submissions.iter().map(|submission| submission.student.clone()).collect();
    let mut sheet = Sheet::new(text, &students, Detail::asked(flags.details, flags.notes));
    let mut english = Vec::new();
    // A reader that has gone does not stop the files from being saved.
    let print = |lines: &str| drop(io::stdout().write_all(if args.json { "" } else { lines }.as_bytes()));
    if io::stderr().is_terminal() {
        output::warn(&t!(text, "script-no-sandbox"));
    }
    signals::heeded(|job| {
        thread::scope(|scope| {
            let results = start_all(scope, &submissions, Duration::from_secs(flags.timeout), job);
            for (submission, result) in submissions.iter().zip(results) {
                let findings = with_progress(&sheet.progress(), || result.recv());
                let findings = findings.ok().filter(|_| !job.is_cancelled()).ok_or(Failure::Interrupted)?;
                print(&sheet.add(findings.row(submission, text)));
                english.push(findings.row(submission, Text::default()));
            }
            Ok::<(), Failure>(())
        })
    })?;
    print(&sheet.closing());
    if args.json {
        let _ = output::json(&Vec::from_iter(english.iter().map(Json::new)));
    }
    sheet.save(flags.csv.as_deref(), flags.report.as_deref()).map_err(Failure::Data)?;
    if english.iter().all(|row| row.verdict == Verdict::Pass) { Ok(()) } else { Err(Failure::Reported) }
}

/// Judges the submissions on a thread for each core, and returns where each one's findings will arrive.
fn start_all<'a>(
    scope: &'a thread::Scope<'a, '_>,
    submissions: &'a [Submission],
    limit: Duration,
    job: &'a Job,
) -> Vec<mpsc::Receiver<Findings>> {
    let (senders, receivers): (Vec<_>, Vec<_>) = submissions.iter().map(|_| mpsc::channel()).unzip();
    let queue = std::sync::Arc::new(Mutex::new(submissions.iter().zip(senders)));
    for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
        let queue = queue.clone();
        let next = move || queue.lock().ok()?.next().filter(|_| !job.is_cancelled());
        scope.spawn(move || {
            while let Some((submission, sender)) = next() {
                let _ = sender.send(criteria::judge(submission, limit, job));
            }
        });
    }
    receivers
}

fn with_progress<T>(progress: &str, wait: impl FnOnce() -> T) -> T {
    let _status = status_line(progress);
    wait()
}
