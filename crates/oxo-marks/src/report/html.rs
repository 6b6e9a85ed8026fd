//! A page for each student, and an index. Each holds its own style and no script, so it can be sent alone.
//!
//! The templates are in `templates/`, and escape every value.

use std::collections::HashSet;

use askama::Template;
use oxo_text::{Text, printable, t};

use super::{exhibits, grade_word, mark_sentence, marks, note_label, problems};
use crate::row::{Cell, Row};
use crate::{Finding, Grade};

const LONGEST_NAME: usize = 50;
/// The index, and names that Windows keeps for devices.
const RESERVED: [&str; 5] = ["index", "aux", "con", "nul", "prn"];

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    page: Page,
    total: &'a str,
    /// Each with the name of its own page.
    rows: Vec<(&'a Row, &'a String)>,
    criteria: &'a [Cell],
}

#[derive(Template)]
#[template(path = "student.html")]
struct Student<'a> {
    page: Page,
    row: &'a Row,
    problems: Vec<Section>,
    notes: Vec<Section>,
}

/// A finding, with its style and its title.
struct Section {
    class: &'static str,
    title: String,
    problem: String,
    exhibits: Vec<(String, String)>,
    advice: Option<String>,
}

/// What the templates call.
#[derive(Clone, Copy)]
struct Page {
    text: Text,
}

/// The name and the HTML of each student's page, and lastly of the index.
pub(super) fn pages(text: Text, rows: &[Row], total: &str) -> Vec<(String, String)> {
    let (page, mut taken) = (Page { text }, RESERVED.map(str::to_owned).into());
    let names = Vec::from_iter(rows.iter().map(|row| file_name(&row.student, &mut taken)));
    let criteria = rows.first().map_or(&[][..], |row| &row.criteria);
    let index = Index { page, total, rows: rows.iter().zip(&names).collect(), criteria }.to_string();
    let students = rows.iter().map(|row| {
        let problems = problems(text, row).map(|(grade, title, finding)| page.section(grade.name(), title, finding));
        let notes = row.notes.iter().map(|note| page.section("note", note_label(text, note), note));
        Student { page, row, problems: problems.collect(), notes: notes.collect() }.to_string()
    });
    names.into_iter().zip(students).chain([("index.html".to_owned(), index)]).collect()
}

fn file_name(student: &str, taken: &mut HashSet<String>) -> String {
    let words: Vec<&str> = student.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_NAME).collect();
    let mut name = stem.clone();
    for copy in 2.. {
        if !name.is_empty() && taken.insert(name.clone()) {
            break;
        }
        name = format!("{stem}_{copy}");
    }
    name + ".html"
}

impl Page {
    fn section(self, class: &'static str, title: String, finding: &Finding<String>) -> Section {
        let exhibits = exhibits(self.text, finding).into_iter().map(|(label, lines)| (label, self.plain(&lines)));
        let (problem, advice) = (self.plain(&finding.problem), finding.advice.as_ref().map(|words| self.plain(words)));
        Section { class, title, problem, exhibits: exhibits.collect(), advice }
    }

    /// A student's text, with its control characters spelled out.
    fn plain(self, lines: &str) -> String {
        Vec::from_iter(lines.lines().map(printable)).join("\n")
    }

    fn say(self, id: &str) -> String {
        t!(self.text, id)
    }

    fn title(self, cell: &Cell) -> String {
        cell.title(self.text)
    }

    fn verdict(self, row: &Row) -> String {
        row.verdict.word(self.text)
    }

    fn marks(self, row: &Row) -> [String; 2] {
        marks(self.text, row)
    }

    fn mark_sentence(self, row: &Row) -> Option<String> {
        mark_sentence(self.text, row)
    }

    fn points(self, cell: &Cell) -> String {
        let worth = self.text.decimal(cell.points, 2);
        match cell.result {
            Grade::Passed => worth,
            Grade::Failed => format!("0 / {worth}"),
            Grade::NotChecked | Grade::Waived => format!("? / {worth}"),
            Grade::NotApplicable => String::new(),
        }
    }

    fn word(self, grade: &Grade) -> String {
        grade_word(self.text, *grade)
    }

    fn sign(self, grade: &Grade) -> char {
        match grade {
            Grade::Passed => '✓',
            Grade::Failed => '✗',
            _ => '–',
        }
    }
}
