//! Rows as lines of text. Students' words never reach the terminal as control codes.

use oxo_text::{Text, printable, t};
use unicode_width::UnicodeWidthStr;

use super::{exhibits, grade_word, mark_sentence, marks, note_label, problems};
use crate::row::{Row, Verdict};
use crate::{Finding, Grade};

/// A longer name pushes its own line out, and not every line.
const WIDEST_NAME: usize = 40;
const TITLES_IN_A_LINE: usize = 3;

/// How much the terminal shows of each submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// One line.
    Line,
    /// Each criterion, its failure, and what was assumed.
    Feedback,
    /// The notes too.
    Notes,
}

impl Detail {
    /// What the flags `--details` and `--notes` ask for.
    pub fn asked(details: bool, notes: bool) -> Detail {
        match (details, notes) {
            (_, true) => Detail::Notes,
            (true, _) => Detail::Feedback,
            _ => Detail::Line,
        }
    }
}

/// One line a student, in columns, and one more for each warning.
#[derive(Debug)]
pub(super) struct Listing {
    text: Text,
    headings: [String; 5],
    widths: [usize; 5],
}

impl Listing {
    pub(super) fn new<'a>(text: Text, students: impl Iterator<Item = &'a str>) -> Listing {
        let headings =
            ["mark-result", "mark-student", "mark-mark", "mark-pending", "mark-passed-count"].map(|id| t!(text, id));
        let verdicts = Verdict::ALL.iter().map(|verdict| verdict.word(text).width()).max().unwrap_or(0);
        let names = students.map(|name| printable(name).width().min(WIDEST_NAME)).max().unwrap_or(0);
        let contents = [verdicts, names, "10.00".len(), "10.00".len(), "00/00".len()];
        let widths = std::array::from_fn(|column| headings[column].width().max(contents[column]));
        Listing { text, headings, widths }
    }

    pub(super) fn heading(&self) -> String {
        self.columns(&self.headings, "")
    }

    pub(super) fn line(&self, row: &Row) -> String {
        let passed = format!("{}/{}", row.graded(Grade::Passed).count(), row.criteria.len());
        let passed = if row.was_judged() { passed } else { "-".to_owned() };
        let remark = match &row.obstacle {
            Some(obstacle) if row.verdict != Verdict::Fail => printable(&obstacle.problem),
            _ => self.titles(row, Grade::Failed).or(self.titles(row, Grade::NotChecked)).unwrap_or_default(),
        };
        let [mark, pending] = marks(self.text, row).map(|points| format!("{points:>5}"));
        let indent = " ".repeat(self.widths[0] + 2);
        let warnings = row.warnings().map(|warning| format!("{indent}! {}\n", printable(warning)));
        self.columns(&[row.verdict.word(self.text), printable(&row.student), mark, pending, passed], &remark)
            + &String::from_iter(warnings)
    }

    fn titles(&self, row: &Row, grade: Grade) -> Option<String> {
        let titles = Vec::from_iter(row.graded(grade).map(|cell| cell.title(self.text)));
        let (named, more) = titles.split_at(titles.len().min(TITLES_IN_A_LINE));
        let more = if more.is_empty() { String::new() } else { format!("; +{}", more.len()) };
        (!named.is_empty()).then(|| format!("{}: {}{more}", grade_word(self.text, grade), named.join("; ")))
    }

    fn columns(&self, cells: &[String; 5], remark: &str) -> String {
        let line: String = cells.iter().zip(self.widths).map(|(cell, width)| padded(cell, width) + "  ").collect();
        format!("{}\n", (line + remark).trim_end())
    }
}

fn padded(cell: &str, width: usize) -> String {
    format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width())))
}

/// All that one student needs to read: the mark, the list of criteria, and then each failure.
pub(super) fn feedback(text: Text, row: &Row, detail: Detail) -> String {
    let mut lines = vec![format!("{}  {}", row.verdict.word(text), row.file)];
    lines.extend(mark_sentence(text, row).map(|mark| format!("  {mark}")));
    lines.extend(row.rules.iter().map(|rules| format!("  {}: {rules}", t!(text, "mark-rules"))));
    let width = Grade::SHOWN.map(|grade| grade_word(text, grade).width()).into_iter().max().unwrap_or(0);
    for cell in row.reached() {
        let reason = cell.finding.as_ref().filter(|_| cell.result != Grade::Failed);
        let reason = reason.map_or(String::new(), |finding| format!(": {}", finding.problem));
        lines.push(format!("  {}  {}{reason}", padded(&grade_word(text, cell.result), width), cell.title(text)));
    }
    for (_, title, finding) in problems(text, row) {
        lines.extend(finding_lines(text, &title, finding));
    }
    for note in row.notes.iter().filter(|note| note.assumed || note.warning || detail == Detail::Notes) {
        lines.extend(finding_lines(text, &note_label(text, note), note));
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

fn finding_lines(text: Text, label: &str, finding: &Finding<String>) -> Vec<String> {
    let mut lines = vec![String::new(), format!("  {label}: {}", finding.problem)];
    let exhibits = exhibits(text, finding);
    // Values of one line start in one column, so that what was expected can be read against what came.
    let width = exhibits.iter().filter(|(_, exhibit)| !exhibit.contains('\n')).map(|(label, _)| label.width()).max();
    for (label, exhibit) in exhibits {
        if exhibit.contains('\n') {
            lines.push(format!("    {label}:"));
            lines.extend(exhibit.lines().map(|line| format!("      {line}").trim_end().to_owned()));
        } else {
            lines.push(format!("    {} {exhibit}", padded(&format!("{label}:"), width.unwrap_or(0) + 1)));
        }
    }
    lines.extend(finding.advice.iter().map(|advice| format!("    {advice}")));
    lines
}
