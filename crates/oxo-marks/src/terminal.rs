//! Rows as lines of text. Students' words never reach the terminal as control codes.

use oxo_text::{Text, printable, t};
use unicode_width::UnicodeWidthStr;

use crate::{Finding, Mark, Row, Verdict};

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

/// One line a student, in columns.
#[derive(Debug)]
pub(crate) struct Listing {
    text: Text,
    headings: [String; 3],
    widths: [usize; 3],
}

impl Listing {
    pub(crate) fn new(text: Text, students: &[String]) -> Listing {
        let headings = ["mark-result", "mark-student", "mark-passed-count"].map(|id| t!(text, id));
        let verdicts = Verdict::ALL.iter().map(|verdict| verdict.word(text).width()).max();
        let names = students.iter().map(|name| printable(name).width().min(WIDEST_NAME)).max();
        let contents = [verdicts, names, Some("00/00".len())];
        let widths = std::array::from_fn(|column| headings[column].width().max(contents[column].unwrap_or(0)));
        Listing { text, headings, widths }
    }

    pub(crate) fn heading(&self) -> String {
        self.columns(&self.headings, "")
    }

    pub(crate) fn line(&self, row: &Row) -> String {
        let passed = format!("{}/{}", row.marked(Mark::Passed).count(), row.criteria.len());
        let passed = if row.was_judged() { passed } else { "-".to_owned() };
        let remark = match (row.verdict, &row.obstacle) {
            (Verdict::Fail, _) => self.titles(row, Mark::Failed),
            (_, Some(obstacle)) => printable(&obstacle.problem),
            _ => self.titles(row, Mark::NotChecked),
        };
        self.columns(&[row.verdict.word(self.text), printable(&row.student), passed], &remark)
    }

    fn titles(&self, row: &Row, mark: Mark) -> String {
        let titles: Vec<String> = row.marked(mark).map(|criterion| criterion.title(self.text)).collect();
        let (named, more) = titles.split_at(titles.len().min(TITLES_IN_A_LINE));
        match (named.join("; "), more.len()) {
            (named, _) if named.is_empty() => named,
            (named, 0) => format!("{}: {named}", mark.word(self.text)),
            (named, more) => format!("{}: {named}; +{more}", mark.word(self.text)),
        }
    }

    fn columns(&self, cells: &[String; 3], remark: &str) -> String {
        let line: String = cells.iter().zip(self.widths).map(|(cell, width)| padded(cell, width) + "  ").collect();
        format!("{}\n", (line + remark).trim_end())
    }
}

fn padded(cell: &str, width: usize) -> String {
    format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width())))
}

/// All that one student needs to read: the list of criteria, and then each failure.
pub(crate) fn feedback(text: Text, row: &Row, detail: Detail) -> String {
    let mut lines = vec![format!("{}  {}", row.verdict.word(text), row.file)];
    lines.extend(row.rules.iter().map(|rules| format!("  {}: {rules}", t!(text, "mark-rules"))));
    let width = [Mark::Passed, Mark::Failed, Mark::NotChecked].map(|mark| mark.word(text).width()).into_iter().max();
    for criterion in row.reached() {
        let reason = criterion.finding.as_ref().filter(|_| criterion.result == Mark::NotChecked);
        let reason = reason.map_or(String::new(), |finding| format!(": {}", finding.problem));
        let mark = padded(&criterion.result.word(text), width.unwrap_or(0));
        lines.push(format!("  {mark}  {}{reason}", criterion.title(text)));
    }
    let obstacle = row.obstacle.iter().map(|finding| (t!(text, "mark-obstacle"), finding));
    let failures = row.marked(Mark::Failed).filter_map(|failed| Some((failed.title(text), failed.finding.as_ref()?)));
    let notes = row.notes.iter().filter(|note| note.assumed || detail == Detail::Notes);
    for (label, finding) in obstacle.chain(failures).chain(notes.map(|note| (note.note_label(text), note))) {
        lines.extend(finding_lines(text, &label, finding));
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

fn finding_lines(text: Text, label: &str, finding: &Finding) -> Vec<String> {
    let mut lines = vec![String::new(), format!("  {label}: {}", finding.problem)];
    let exhibits = finding.exhibits(text);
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
