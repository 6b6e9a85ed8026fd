//! The sheet as a spreadsheet opens it by a double click.

use oxo_text::{Language, Text, printable, t};

use crate::{Mark, Row};

pub(crate) fn document(text: Text, rows: &[Row]) -> String {
    // Where the comma is the decimal mark, spreadsheets split at semicolons.
    let separator = if text.language() == Language::English { "," } else { ";" };
    let records = std::iter::once(headings(text, rows.first())).chain(rows.iter().map(|row| cells(text, row)));
    // Without the byte-order mark, Excel would not read the accents as UTF-8.
    std::iter::once("\u{feff}".to_owned()).chain(records.map(|record| record.join(separator) + "\r\n")).collect()
}

fn headings(text: Text, row: Option<&Row>) -> Vec<String> {
    let before = ["mark-student", "mark-result", "mark-passed-count", "mark-failed-count", "mark-unchecked-count"];
    let titles = row.into_iter().flat_map(|row| &row.criteria).map(|criterion| criterion.title(text));
    let after = ["mark-problems", "mark-assumed", "mark-file"];
    let all = before.iter().map(|id| t!(text, id)).chain(titles).chain(after.iter().map(|id| t!(text, id)));
    all.map(|heading| quoted(&heading)).collect()
}

fn cells(text: Text, row: &Row) -> Vec<String> {
    let failures = row.marked(Mark::Failed).filter_map(|criterion| criterion.finding.as_ref());
    let problems: Vec<&str> = row.obstacle.iter().chain(failures).map(|finding| &*finding.problem).collect();
    let assumed: Vec<&str> = row.notes.iter().filter(|note| note.assumed).map(|note| &*note.problem).collect();
    let mut cells = vec![quoted(&row.student), quoted(&row.verdict.word(text))];
    cells.extend([Mark::Passed, Mark::Failed, Mark::NotChecked].map(|mark| row.marked(mark).count().to_string()));
    cells.extend(row.criteria.iter().map(|criterion| quoted(&criterion.result.word(text))));
    cells.extend([quoted(&problems.join(" | ")), quoted(&assumed.join(" | ")), quoted(&row.file)]);
    cells
}

/// A cell that stays text. An apostrophe goes before what would be run as a formula, or rewritten as a number or a date.
fn quoted(cell: &str) -> String {
    let cell = printable(cell);
    let start = cell.trim_start();
    let is_numeric = start.starts_with(|c: char| c.is_ascii_digit())
        && !start.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'));
    let guard = if is_numeric || start.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", cell.replace('"', "\"\""))
}
