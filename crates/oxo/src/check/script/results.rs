//! The criteria, and what has been found of each in one script.

use oxo_marks::{Assessment, Criterion, Finding, Grade, words};

/// With their default weights, which add up to 100.
pub(super) const CRITERIA: [(&str, u32); 22] = [
    ("starts", 3),
    ("credits", 3),
    ("no-config", 3),
    ("bad-config", 4),
    ("good-config", 4),
    ("menu", 3),
    ("pause", 2),
    ("exit", 2),
    ("settings", 12),
    ("game", 8),
    ("log-format", 5),
    ("log-append", 5),
    ("legal-moves", 6),
    ("first-line", 7),
    ("result", 4),
    ("starter", 3),
    ("centre", 3),
    ("return", 2),
    ("statistics", 11),
    ("special-games", 6),
    ("centre-figure", 3),
    ("log-intact", 1),
];

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    Passed,
    Failed(Finding),
    NotChecked(Finding),
}

#[derive(Debug, Default)]
pub(super) struct Results(Assessment);

impl Outcome {
    /// Not checked, because of the criterion `other`.
    pub(super) fn behind(other: &str) -> Outcome {
        Outcome::NotChecked(Finding::new(words!("mark-behind", other = words!(format!("criterion-{other}")))))
    }

    pub(super) fn is_passed(&self) -> bool {
        matches!(self, Outcome::Passed)
    }
}

impl Results {
    /// A criterion may be tried several times. The worst outcome stands, and of equal ones the first.
    pub(super) fn add(&mut self, name: &'static str, outcome: Outcome) {
        debug_assert!(CRITERIA.iter().any(|&(known, _)| known == name));
        let (result, finding) = match outcome {
            Outcome::Passed => (Grade::Passed, None),
            Outcome::Failed(why) => (Grade::Failed, Some(why.advising(words!(format!("script-advice-{name}"))))),
            Outcome::NotChecked(why) => (Grade::NotChecked, Some(why)),
        };
        let severity = |grade| [Grade::Passed, Grade::NotChecked, Grade::Failed].iter().position(|&one| one == grade);
        if self.0.criterion(name).is_none_or(|earlier| severity(result) > severity(earlier.result)) {
            self.0.criteria.retain(|earlier| earlier.name != name);
            self.0.criteria.push(Criterion { name: name.to_owned(), result, finding });
        }
    }

    /// Gives `outcome` to those of `names` that have none yet.
    pub(super) fn fill(&mut self, names: impl IntoIterator<Item = &'static str>, outcome: &Outcome) {
        for name in names {
            if self.0.criterion(name).is_none() {
                self.add(name, outcome.clone());
            }
        }
    }

    pub(super) fn has_failed(&self, name: &str) -> bool {
        self.0.criterion(name).is_some_and(|criterion| criterion.result == Grade::Failed)
    }

    pub(super) fn note(&mut self, note: Finding) {
        self.0.notes.push(note);
    }
}

impl From<Results> for Assessment {
    fn from(results: Results) -> Assessment {
        results.0
    }
}
