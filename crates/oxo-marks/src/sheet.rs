//! A class's rows, shown as they arrive and saved at the end.

use std::fs;
use std::path::Path;

use oxo_text::{Text, printable_path, t};

use crate::terminal::{self, Detail, Listing};
use crate::{Row, Verdict, csv, html};

/// The marks of a class.
#[derive(Debug)]
pub struct Sheet {
    text: Text,
    detail: Detail,
    listing: Listing,
    students: usize,
    rows: Vec<Row>,
}

impl Sheet {
    /// An empty sheet for these students. A single one always gets the feedback.
    pub fn new(text: Text, students: &[String], detail: Detail) -> Sheet {
        let detail = if students.len() == 1 { detail.max(Detail::Feedback) } else { detail };
        Sheet { text, detail, listing: Listing::new(text, students), students: students.len(), rows: Vec::new() }
    }

    /// Keeps a row, and returns the lines to print for it.
    pub fn add(&mut self, row: Row) -> String {
        let first = self.rows.is_empty();
        let shown = match self.detail {
            Detail::Line if first => self.listing.heading() + &self.listing.line(&row),
            Detail::Line => self.listing.line(&row),
            detail => (if first { "" } else { "\n" }).to_owned() + &terminal::feedback(self.text, &row, detail),
        };
        self.rows.push(row);
        shown
    }

    /// How far the check has come.
    pub fn progress(&self) -> String {
        t!(self.text, "mark-progress", done = self.rows.len(), total = self.students)
    }

    /// The lines to print after the last row.
    pub fn closing(&self) -> String {
        match self.detail {
            _ if self.students == 1 => String::new(),
            Detail::Line => format!("\n{}\n{}\n", t!(self.text, "mark-more"), self.total()),
            _ => format!("\n{}\n", self.total()),
        }
    }

    /// Writes what `--csv` and `--report` ask for. If one cannot be written the other still is, and the error says why.
    pub fn save(&self, csv: Option<&Path>, report: Option<&Path>) -> Result<(), String> {
        let explain = |path: &Path, error: std::io::Error| {
            t!(self.text, "mark-unwritable", file = printable_path(path), detail = self.text.describe(&error))
        };
        let write = |path: &Path, contents: &str| fs::write(path, contents).map_err(|error| explain(path, error));
        let report = report.map_or(Ok(()), |folder| {
            fs::create_dir_all(folder).map_err(|error| explain(folder, error))?;
            html::pages(self.text, &self.rows, &self.total())
                .iter()
                .try_for_each(|(name, page)| write(&folder.join(name), page))
        });
        csv.map_or(Ok(()), |path| write(path, &csv::document(self.text, &self.rows))).and(report)
    }

    fn total(&self) -> String {
        let [passed, failed, unassessed] =
            Verdict::ALL.map(|verdict| self.rows.iter().filter(|row| row.verdict == verdict).count());
        t!(self.text, "mark-total", passed = passed, failed = failed, unassessed = unassessed)
    }
}
