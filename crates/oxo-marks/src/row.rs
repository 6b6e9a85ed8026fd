//! One submission's verdict and mark: an assessment weighed by a rubric, and put into a language.

use oxo_text::{Text, t};
use serde::Serialize;

use crate::rubric::Rubric;
use crate::{Assessment, Finding, Grade, Submission, words};

const FULL_MARK: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    /// Every required criterion holds.
    Pass,
    /// A required criterion failed.
    Fail,
    /// None failed, but one could not be checked.
    NotAssessed,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cell {
    pub(crate) name: &'static str,
    pub(crate) result: Grade,
    pub(crate) finding: Option<Finding<String>>,
    /// What the criterion is worth, out of 10.
    pub(crate) points: f64,
    pub(crate) optional: bool,
}

/// Its fields are those of `--json`. Every row of a sheet has the same criteria, in the same order.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Row {
    pub(crate) student: String,
    pub(crate) participant: Option<String>,
    pub(crate) file: String,
    status: &'static str,
    pub(crate) verdict: Verdict,
    pub(crate) mark: f64,
    /// The points of the criteria that were not checked, which the teacher gives by hand.
    pub(crate) pending: f64,
    pub(crate) rules: Option<String>,
    games: u64,
    failure: Option<Finding<String>>,
    pub(crate) obstacle: Option<Finding<String>>,
    pub(crate) criteria: Vec<Cell>,
    pub(crate) notes: Vec<Finding<String>>,
}

impl Verdict {
    pub(crate) const ALL: [Verdict; 3] = [Verdict::Pass, Verdict::Fail, Verdict::NotAssessed];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::NotAssessed => "not-assessed",
        }
    }

    pub(crate) fn word(self, text: Text) -> String {
        t!(text, &format!("mark-verdict-{}", self.name()))
    }
}

impl Cell {
    pub(crate) fn title(&self, text: Text) -> String {
        t!(text, &format!("criterion-{}", self.name))
    }
}

impl Row {
    pub(crate) fn new(submission: &Submission, file: &str, found: &Assessment, rubric: &Rubric, text: Text) -> Row {
        let grade = |name| found.criterion(name).map_or(Grade::NotChecked, |criterion| criterion.result);
        let finding = |name| found.criterion(name).and_then(|criterion| criterion.finding.as_ref());
        let weight = |grades: &[Grade]| {
            let entries = rubric.entries.iter().filter(|entry| grades.contains(&grade(entry.name)));
            entries.fold(0.0, |sum, entry| sum + entry.weight)
        };
        let (earned, open) = (weight(&[Grade::Passed]), weight(&[Grade::NotChecked, Grade::Waived]));
        let total = earned + open + weight(&[Grade::Failed]);
        let points = |weight: f64| if total > 0.0 { hundredths(FULL_MARK * weight / total) } else { 0.0 };

        let required = |wanted| rubric.entries.iter().find(|entry| !entry.optional && grade(entry.name) == wanted);
        let failed = required(Grade::Failed).is_some();
        let unchecked = required(Grade::NotChecked).filter(|_| !failed);
        let obstacle = found.obstacle.clone().or(unchecked.map(|entry| not_checked(entry.name, finding(entry.name))));
        let verdict = match obstacle {
            _ if failed => Verdict::Fail,
            Some(_) => Verdict::NotAssessed,
            None => Verdict::Pass,
        };
        let criteria = Vec::from_iter(rubric.entries.iter().map(|entry| Cell {
            name: entry.name,
            result: grade(entry.name),
            finding: finding(entry.name).map(|finding| finding.format(text)),
            points: if grade(entry.name) == Grade::NotApplicable { 0.0 } else { points(entry.weight) },
            optional: entry.optional,
        }));
        let obstacle = obstacle.map(|obstacle| obstacle.format(text));
        let first_failed = criteria.iter().find(|cell| cell.result == Grade::Failed);
        Row {
            student: submission.student.clone(),
            participant: submission.participant.clone(),
            file: file.to_owned(),
            status: if verdict == Verdict::Pass { "pass" } else { "fail" },
            verdict,
            mark: points(earned),
            // Rounded as a difference, so that the two never add up to more than the full mark.
            pending: hundredths(points(earned + open) - points(earned)),
            rules: found.rules.clone(),
            games: found.games.unwrap_or(0),
            failure: first_failed.and_then(|cell| cell.finding.clone()).or(obstacle.clone()),
            obstacle,
            criteria,
            notes: found.notes.iter().map(|note| note.format(text)).collect(),
        }
    }

    /// The criteria that reports show with this result.
    pub(crate) fn graded(&self, grade: Grade) -> impl Iterator<Item = &Cell> {
        self.criteria.iter().filter(move |cell| cell.result.name() == grade.name())
    }

    /// The criteria that the check got as far as.
    pub(crate) fn reached(&self) -> impl Iterator<Item = &Cell> {
        self.criteria.iter().filter(|cell| cell.result != Grade::NotChecked || cell.finding.is_some())
    }

    pub(crate) fn was_judged(&self) -> bool {
        self.reached().next().is_some()
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().filter(|note| note.warning).map(|note| &*note.problem)
    }
}

/// The obstacle that a required criterion is when it was not checked.
fn not_checked(name: &str, why: Option<&Finding>) -> Finding {
    let why = why.cloned().unwrap_or_else(|| Finding::new(words!("mark-unreached")));
    let problem = words!("mark-obstacle-criterion", name = words!(format!("criterion-{name}")), why = why.problem);
    Finding { problem, ..why }.advising(words!("mark-help-criterion"))
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
