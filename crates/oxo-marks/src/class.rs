//! Marks a class: one submission on each core, reported in order.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use oxo_text::{Text, printable, printable_path, t};
use tempfile::TempDir;

use crate::row::Row;
use crate::rubric::Rubric;
use crate::sandbox::Canary;
use crate::{
    Assessment, Assignment, Detail, Finding, Grade, Sandbox, Sheet, Submission, SubmittedFile, Words, find, words,
};

const POLL: Duration = Duration::from_millis(50);

/// The criteria of one assignment.
pub trait Checker: Sync {
    /// Its files and its default rubric.
    fn assignment(&self) -> &Assignment;

    /// The files and folders that a submission must be able to read, besides the system's own.
    fn runtime(&self) -> Vec<PathBuf>;

    /// Runs a harmless program that makes the canary's attempts, started just as a submission is.
    fn run_canary(&self, canary: &Canary, sandbox: &Sandbox) -> io::Result<()>;

    /// Judges `submission`, taking `main` as the file that the assignment asks for.
    fn judge(&self, submission: &Submission, main: &SubmittedFile, sandbox: &Sandbox) -> io::Result<Assessment>;
}

/// What both commands' flags ask for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Submissions, or classes.
    pub files: Vec<PathBuf>,
    /// The teacher's language.
    pub text: Text,
    /// How much to print of each submission, if anything.
    pub detail: Option<Detail>,
    /// A file that changes the default rubric.
    pub rubric: Option<PathBuf>,
    /// Where to write the CSV file.
    pub csv: Option<PathBuf>,
    /// Its separator, in place of the language's.
    pub separator: Option<u8>,
    /// Where to write the HTML pages.
    pub report: Option<PathBuf>,
    /// Whether to run submissions with the teacher's own permissions.
    pub unconfined: bool,
}

/// Why nothing was marked. Each message is in the teacher's language.
#[derive(Debug)]
pub enum MarkError {
    /// The rubric cannot be used.
    Usage(String),
    /// Submissions cannot be run safely, or at all.
    Refused(String),
    /// The teacher stopped it.
    Interrupted,
}

/// Marks every submission, printing each as it is done. `interrupted` is asked often, on this thread.
pub fn mark(checker: &impl Checker, options: &Options, interrupted: impl Fn() -> bool) -> Result<Sheet, MarkError> {
    let text = options.text;
    let rubric = Rubric::load(checker.assignment(), options.rubric.as_deref(), text).map_err(MarkError::Usage)?;
    let unpacked = TempDir::new().map_err(|error| MarkError::Refused(text.describe(&error)))?;
    let submissions = find::submissions(checker.assignment(), options, unpacked.path());
    let sandbox = if options.unconfined { Sandbox::unconfined() } else { proven_sandbox(checker, &submissions, text)? };

    let mut sheet = Sheet::new(options, &submissions);
    let progress = ProgressBar::new(submissions.len() as u64);
    let template = t!(text, "mark-progress", done = "{pos}", total = "{len}");
    progress.set_style(ProgressStyle::with_template(&template).expect("a valid template"));
    progress.tick();
    let (senders, receivers): (Vec<_>, Vec<_>) = submissions.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(submissions.iter().zip(senders));
    let next = || queue.lock().ok()?.next().filter(|_| !sandbox.is_cancelled());
    let finished = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some((submission, sender)) = next() {
                    let _ = sender.send(assess(checker, submission, &sandbox));
                }
            });
        }
        let finished = submissions.iter().zip(receivers).try_for_each(|(submission, receiver)| {
            let (file, found) = receive(&receiver, &interrupted)?;
            let [row, english] = [text, Text::default()].map(|text| Row::new(submission, &file, &found, &rubric, text));
            let lines = sheet.add(row, english);
            progress.suspend(|| print(&lines));
            progress.inc(1);
            Ok(())
        });
        sandbox.cancel();
        finished
    });
    progress.finish_and_clear();
    finished?;
    print(&sheet.closing());
    Ok(sheet)
}

fn proven_sandbox(checker: &impl Checker, submissions: &[Submission], text: Text) -> Result<Sandbox, MarkError> {
    let refuse = |why: String| MarkError::Refused(t!(text, "mark-unconfinable", why = printable(&why)));
    let sandbox = Sandbox::confined(checker.runtime()).map_err(|error| refuse(text.describe(&error)))?;
    let mut files = submissions.iter().flat_map(|submission| &submission.files);
    if let Some(open) = files.find(|file| submissions.len() > 1 && sandbox.can_read(&file.source)) {
        return Err(MarkError::Refused(t!(text, "mark-class-readable", file = printable_path(&open.shown))));
    }
    let canary = Canary::new().map_err(|error| refuse(text.describe(&error)))?;
    checker.run_canary(&canary, &sandbox.for_submission()).map_err(|error| refuse(text.describe(&error)))?;
    canary.breach().map_or(Ok(sandbox), |breach| Err(refuse(t!(text, breach))))
}

/// Judges each file that may be the main one, until one has no fault. Returns the best, and its name.
fn assess(checker: &impl Checker, submission: &Submission, sandbox: &Sandbox) -> (String, Assessment) {
    let candidates = match &submission.candidates {
        Ok(candidates) => Vec::from_iter(candidates.iter().map(|&index| &submission.files[index])),
        Err(obstacle) => return (submission.file(), Assessment::stopped((**obstacle).clone())),
    };
    let sandbox = sandbox.for_submission();
    let mut best: Option<(&SubmittedFile, Assessment)> = None;
    for &main in &candidates {
        let found = checker.judge(submission, main, &sandbox).unwrap_or_else(|error| {
            let problem = words!("mark-obstacle-unreadable", error = Words::described(&error));
            Assessment::stopped(Finding::new(problem).advising(words!("mark-help-unreadable")))
        });
        let is_faultless = found.obstacle.is_none() && found.count(Grade::Failed) + found.count(Grade::NotChecked) == 0;
        if best.as_ref().is_none_or(|(_, best)| found.count(Grade::Passed) > best.count(Grade::Passed)) {
            best = Some((main, found));
        }
        if is_faultless {
            break;
        }
    }
    let (main, mut found) = best.expect("a submission with no candidate has an obstacle");
    // The course's own template, left beside the work, is no rival to it.
    let is_rival = |file: &&&SubmittedFile| **file != main && !(checker.assignment().is_course_file)(&file.file_name());
    let others = Vec::from_iter(candidates.iter().filter(is_rival).map(|file| file.name()));
    let is_named = main.relative.ends_with(checker.assignment().main_file) || main.shown == submission.shown;
    let choice = match others.as_slice() {
        [] if !is_named => Some(Finding::guess(words!("mark-assumed-file", name = main.name()))),
        [] if main.relative.iter().count() == 1 => None,
        [] => Some(Finding::assumption(words!("mark-assumed-file", name = main.name()))),
        _ => Some(Finding::guess(words!("mark-assumed-among", name = main.name(), others = others.join(", ")))),
    };
    for note in choice.into_iter().chain(sandbox.incidents()).rev() {
        found.notes.retain(|own| *own != note);
        found.notes.insert(0, note);
    }
    (main.shown.to_string_lossy().into_owned(), found)
}

fn receive<T>(receiver: &Receiver<T>, interrupted: impl Fn() -> bool) -> Result<T, MarkError> {
    loop {
        match receiver.recv_timeout(POLL) {
            _ if interrupted() => return Err(MarkError::Interrupted),
            Err(RecvTimeoutError::Timeout) => {}
            received => return received.map_err(|_| MarkError::Interrupted),
        }
    }
}

/// A reader that has gone does not stop the files from being saved.
fn print(lines: &str) {
    let _ = io::stdout().write_all(lines.as_bytes());
}
