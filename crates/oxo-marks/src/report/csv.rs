//! The sheet as a spreadsheet opens it by a double click.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use oxo_text::{Language, Text, printable, t};

use super::{grade_word, marks};
use crate::Grade;
use crate::row::Row;

const BEFORE_CRITERIA: [&str; 10] = [
    "mark-student",
    "mark-participant",
    "mark-mark",
    "mark-pending",
    "mark-result",
    "mark-notes",
    "mark-problems",
    "mark-passed-count",
    "mark-failed-count",
    "mark-unchecked-count",
];

/// Reads the value of `--separator`.
pub fn separator(flag: &str) -> Result<u8, &'static str> {
    match flag.as_bytes() {
        b"tab" | b"\\t" | b"\t" => Ok(b'\t'),
        &[one @ (b',' | b';' | b':' | b'|')] => Ok(one),
        _ => Err("the separators are , ; : | and tab"),
    }
}

pub(super) fn document(text: Text, separator: Option<u8>, rows: &[Row]) -> Vec<u8> {
    // Where the comma is the decimal mark, spreadsheets split at semicolons.
    let separator = separator.unwrap_or(if text.language() == Language::English { b',' } else { b';' });
    let mut format = WriterBuilder::new();
    format.delimiter(separator).terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
    // Without the byte-order mark, Excel would not read the accents as UTF-8.
    let mut writer = format.from_writer(Vec::from("\u{feff}"));
    for record in [headings(text, rows.first())].into_iter().chain(rows.iter().map(|row| cells(text, row))) {
        writer.write_record(record).expect("every row has the same criteria");
    }
    writer.into_inner().expect("writing to memory")
}

fn headings(text: Text, row: Option<&Row>) -> Vec<String> {
    let titles = row.into_iter().flat_map(|row| &row.criteria).map(|cell| cell.title(text));
    let [before, after] = [&BEFORE_CRITERIA[..], &["mark-assumed", "mark-file"]].map(|ids| ids.iter());
    before.map(|id| t!(text, id)).chain(titles).chain(after.map(|id| t!(text, id))).map(|cell| inert(&cell)).collect()
}

fn cells(text: Text, row: &Row) -> Vec<String> {
    let problems =
        row.obstacle.iter().map(|finding| finding.problem.clone()).chain(reasons(text, row, &[Grade::Failed]));
    let notes = row.warnings().map(str::to_owned).chain(reasons(text, row, &[Grade::NotChecked, Grade::Waived]));
    let assumed = row.notes.iter().filter(|note| note.assumed).map(|note| note.problem.clone());

    let mut cells = vec![inert(&row.student), row.participant.clone().unwrap_or_default()];
    cells.extend(marks(text, row));
    cells.extend([row.verdict.word(text), joined(notes), joined(problems)]);
    cells.extend(Grade::SHOWN.map(|grade| row.graded(grade).count().to_string()));
    cells.extend(row.criteria.iter().map(|cell| grade_word(text, cell.result)));
    cells.extend([joined(assumed), inert(&row.file)]);
    cells
}

/// Why the criteria have one of these results. Neighbours with the same reason give it once.
fn reasons(text: Text, row: &Row, grades: &[Grade]) -> Vec<String> {
    let cells = row.criteria.iter().filter(|cell| grades.contains(&cell.result));
    let reasons = Vec::from_iter(cells.filter_map(|cell| Some((cell.title(text), &cell.finding.as_ref()?.problem))));
    let sentence = |alike: &[(String, &String)]| {
        format!("{}: {}", Vec::from_iter(alike.iter().map(|(title, _)| &**title)).join(", "), alike[0].1)
    };
    reasons.chunk_by(|one, other| one.1 == other.1).map(sentence).collect()
}

fn joined(sentences: impl Iterator<Item = String>) -> String {
    inert(&Vec::from_iter(sentences).join(" | "))
}

/// A cell that stays text. An apostrophe goes before what would be run as a formula, or rewritten as a number or a date.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let start = cell.trim_start();
    let is_numeric = start.starts_with(|c: char| c.is_ascii_digit())
        && !start.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'));
    if is_numeric || start.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
