//! A class's rows, shown as they arrive and saved at the end.

mod csv;
mod html;
mod terminal;

use std::fs;
use std::path::Path;

use oxo_text::{Text, printable_path, t};
use serde::Serialize;

pub use self::csv::separator;
pub use self::terminal::Detail;
use self::terminal::Listing;
use crate::row::{Row, Verdict};
use crate::{Finding, Grade, Options, Submission};

/// The marks of a class.
#[derive(Debug)]
pub struct Sheet {
    options: Options,
    listing: Listing,
    rows: Vec<Row>,
    /// The same rows for `--json`, which is always in English.
    english: Vec<Row>,
}

impl Sheet {
    /// An empty sheet. A single student always gets the feedback.
    pub(crate) fn new(options: &Options, submissions: &[Submission]) -> Sheet {
        let least = if submissions.len() == 1 { Detail::Feedback } else { Detail::Line };
        let options = Options { detail: options.detail.map(|detail| detail.max(least)), ..options.clone() };
        let listing = Listing::new(options.text, submissions.iter().map(|submission| &*submission.student));
        Sheet { options, listing, rows: Vec::new(), english: Vec::new() }
    }

    /// Keeps a row, and returns the lines to print for it.
    pub(crate) fn add(&mut self, row: Row, english: Row) -> String {
        let first = self.rows.is_empty();
        let shown = match self.options.detail {
            None => String::new(),
            Some(Detail::Line) if first => self.listing.heading() + &self.listing.line(&row),
            Some(Detail::Line) => self.listing.line(&row),
            Some(detail) => {
                (if first { "" } else { "\n" }).to_owned() + &terminal::feedback(self.options.text, &row, detail)
            }
        };
        self.rows.push(row);
        self.english.push(english);
        shown
    }

    /// The lines to print after the last row.
    pub(crate) fn closing(&self) -> String {
        match self.options.detail.filter(|_| self.rows.len() > 1) {
            None => String::new(),
            Some(Detail::Line) => format!("\n{}\n{}\n", t!(self.options.text, "mark-more"), self.total()),
            Some(_) => format!("\n{}\n", self.total()),
        }
    }

    /// What `--json` prints.
    pub fn json(&self) -> impl Serialize {
        &self.english
    }

    /// Whether every submission passed.
    pub fn all_pass(&self) -> bool {
        self.rows.iter().all(|row| row.verdict == Verdict::Pass)
    }

    /// Writes what `--csv` and `--report` ask for. If one cannot be written the other still is, and the error says why.
    pub fn save(&self) -> Result<(), String> {
        let Options { text, csv, separator, report, .. } = &self.options;
        let explain = |path: &Path, error: std::io::Error| {
            t!(text, "mark-unwritable", file = printable_path(path), detail = text.describe(&error))
        };
        let write = |path: &Path, contents: &[u8]| fs::write(path, contents).map_err(|error| explain(path, error));
        let report = report.as_deref().map_or(Ok(()), |folder| {
            fs::create_dir_all(folder).map_err(|error| explain(folder, error))?;
            let pages = html::pages(*text, &self.rows, &self.total());
            pages.iter().try_for_each(|(name, page)| write(&folder.join(name), page.as_bytes()))
        });
        csv.as_deref().map_or(Ok(()), |path| write(path, &csv::document(*text, *separator, &self.rows))).and(report)
    }

    fn total(&self) -> String {
        let [passed, failed, unassessed] =
            Verdict::ALL.map(|verdict| self.rows.iter().filter(|row| row.verdict == verdict).count());
        t!(self.options.text, "mark-total", passed = passed, failed = failed, unassessed = unassessed)
    }
}

fn grade_word(text: Text, grade: Grade) -> String {
    t!(text, &format!("mark-{}", grade.name()))
}

/// The mark and the points still to give, each empty where there is nothing to say: no mark is not a zero.
fn marks(text: Text, row: &Row) -> [String; 2] {
    let shown = |points, is_shown| if is_shown { text.decimal(points, 2) } else { String::new() };
    [shown(row.mark, row.was_judged()), shown(row.pending, row.pending > 0.0)]
}

/// The same as a sentence.
fn mark_sentence(text: Text, row: &Row) -> Option<String> {
    let [mark, pending] = marks(text, row);
    let id = if pending.is_empty() { "mark-out-of" } else { "mark-out-of-pending" };
    row.was_judged().then(|| t!(text, id, mark = mark, pending = pending))
}

/// The findings that a student reads in full: the obstacle, then each failure. Each has a style and a title.
fn problems(text: Text, row: &Row) -> impl Iterator<Item = (Grade, String, &Finding<String>)> {
    let obstacle = row.obstacle.iter().map(move |finding| (Grade::NotChecked, t!(text, "mark-obstacle"), finding));
    // Where a failure decides the verdict, the screen at which another criterion stuck is in no obstacle.
    let is_shown = |grade, finding: &Finding<String>| {
        let is_in_obstacle = row.obstacle.as_ref().is_some_and(|obstacle| obstacle.printed == finding.printed);
        grade == Grade::Failed || finding.printed.is_some() && !is_in_obstacle
    };
    let mut screens = Vec::new();
    obstacle.chain(row.criteria.iter().filter_map(move |cell| {
        let finding = cell.finding.as_ref().filter(|finding| is_shown(cell.result, finding))?;
        let is_repeat = cell.result != Grade::Failed && screens.contains(&&finding.printed);
        screens.push(&finding.printed);
        (!is_repeat).then(|| (cell.result, cell.title(text), finding))
    }))
}

/// The parts of a finding that are shown as they are, each with its label.
fn exhibits(text: Text, finding: &Finding<String>) -> Vec<(String, String)> {
    let calls = (!finding.calls.is_empty()).then(|| finding.calls.join("\n"));
    let parts = [
        ("mark-calls", &calls),
        ("mark-board", &finding.board),
        ("mark-expected", &finding.expected),
        ("mark-got", &finding.got),
        ("mark-printed", &finding.printed),
    ];
    parts.into_iter().filter_map(|(id, part)| Some((t!(text, id), part.clone()?))).collect()
}

fn note_label(text: Text, note: &Finding<String>) -> String {
    t!(text, if note.assumed { "mark-assumed" } else { "mark-note" })
}
