//! What was found in one script, before it is put into a language.

use oxo_marks::{Criterion, Finding, Mark, Row, Verdict};
use oxo_text::{FluentValue, Text, t};

use super::screen::Screen;
use super::submissions::Submission;

const CRITERIA: [&str; 9] =
    ["starts", "credits", "no-config", "bad-config", "menu", "pause", "exit", "statistics", "log-intact"];

/// The message `script-ID`, and what shows it.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen {
    id: &'static str,
    arguments: Vec<(&'static str, String)>,
    steps: Vec<String>,
    expected: Option<String>,
    got: Option<String>,
    printed: Option<String>,
}

impl Seen {
    pub(super) fn new(id: &'static str) -> Seen {
        Seen { id, ..Seen::default() }
    }

    pub(super) fn with(mut self, name: &'static str, value: impl ToString) -> Seen {
        self.arguments.push((name, value.to_string()));
        self
    }

    /// The commands and keys that lead to it.
    pub(super) fn after(self, steps: &[String]) -> Seen {
        Seen { steps: steps.to_vec(), ..self }
    }

    pub(super) fn on(self, screen: &Screen) -> Seen {
        if screen.is_blank() { self } else { self.printing(screen.excerpt()) }
    }

    pub(super) fn printing(self, printed: String) -> Seen {
        Seen { printed: Some(printed), ..self }
    }

    pub(super) fn between(self, expected: String, got: String) -> Seen {
        Seen { expected: Some(expected), got: Some(got), ..self }
    }

    fn finding(&self, text: Text, advice: Option<String>) -> Finding {
        let arguments = self.arguments.iter().map(|(name, value)| (*name, FluentValue::from(value)));
        Finding {
            problem: text.format(&format!("script-{}", self.id), arguments),
            calls: self.steps.clone(),
            board: None,
            expected: self.expected.clone(),
            got: self.got.clone(),
            printed: self.printed.clone(),
            advice: advice.map(|id| t!(text, &id)),
            assumed: self.id.starts_with("assumed"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    Passed,
    Failed(Seen),
    NotChecked(Seen),
}

#[derive(Debug, Default)]
pub(super) struct Findings {
    outcomes: Vec<(&'static str, Outcome)>,
    obstacle: Option<Seen>,
    pub(super) notes: Vec<Seen>,
}

impl Findings {
    pub(super) fn not_assessed(obstacle: Seen) -> Findings {
        Findings { obstacle: Some(obstacle), ..Findings::default() }
    }

    pub(super) fn set(&mut self, criterion: &'static str, outcome: Outcome) {
        debug_assert!(CRITERIA.contains(&criterion));
        self.outcomes.push((criterion, outcome));
    }

    pub(super) fn passed(&self) -> usize {
        self.outcomes.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Passed)).count()
    }

    pub(super) fn is_perfect(&self) -> bool {
        self.passed() == CRITERIA.len()
    }

    /// Every criterion is required, so a script with none failed and one not checked is not assessed.
    pub(super) fn row(&self, submission: &Submission, text: Text) -> Row {
        let criteria = CRITERIA.map(|name| {
            let (result, finding) = match self.outcomes.iter().find(|(own, _)| *own == name) {
                Some((_, Outcome::Passed)) => (Mark::Passed, None),
                Some((_, Outcome::Failed(seen))) => {
                    (Mark::Failed, Some(seen.finding(text, Some(format!("script-advice-{name}")))))
                }
                Some((_, Outcome::NotChecked(seen))) => (Mark::NotChecked, Some(seen.finding(text, None))),
                None => (Mark::NotChecked, None),
            };
            Criterion { name: name.to_owned(), result, finding }
        });
        let failed = criteria.iter().any(|criterion| criterion.result == Mark::Failed);
        let unchecked = self.outcomes.iter().find_map(|(_, outcome)| match outcome {
            Outcome::NotChecked(seen) if !failed => Some(seen),
            _ => None,
        });
        let obstacle = self.obstacle.as_ref().or(unchecked);
        Row {
            student: submission.student.clone(),
            file: submission.file(),
            rules: None,
            verdict: if failed { Verdict::Fail } else { obstacle.map_or(Verdict::Pass, |_| Verdict::NotAssessed) },
            obstacle: obstacle.map(|seen| seen.finding(text, Some(format!("script-help-{}", seen.id)))),
            criteria: criteria.into(),
            notes: self.notes.iter().map(|note| note.finding(text, None)).collect(),
        }
    }
}
