//! What a checker found in one submission. Its words are already in the reader's language.

use oxo_text::{Text, t};
use serde::{Deserialize, Serialize};

/// The result of one criterion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// It was seen to hold.
    Passed,
    /// It was seen not to hold.
    Failed,
    /// Neither could be seen.
    NotChecked,
}

/// The result of a whole submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Everything required was checked, and nothing failed.
    Pass,
    /// A criterion failed.
    Fail,
    /// Nothing failed, but something kept the check from finishing.
    NotAssessed,
}

/// A failure, the reason why something was not checked, or a note.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Finding {
    /// One sentence.
    pub problem: String,
    /// The calls or commands that show it.
    pub calls: Vec<String>,
    /// The right board before the last call.
    pub board: Option<String>,
    /// What the last call should have given.
    pub expected: Option<String>,
    /// What it gave.
    pub got: Option<String>,
    /// What the submission printed then.
    pub printed: Option<String>,
    /// What would help.
    pub advice: Option<String>,
    /// Whether it is a note on what the checker assumed.
    pub assumed: bool,
}

/// One thing that the assignment asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Criterion {
    /// Its name for scripts. Its title is the message `criterion-NAME`.
    pub name: String,
    /// Whether it holds.
    pub result: Mark,
    /// Why it failed or was not checked, unless the row's obstacle says so.
    pub finding: Option<Finding>,
}

/// One submission. Every row of a sheet has the same criteria, in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The name of what was handed in.
    pub student: String,
    /// The file that was judged.
    pub file: String,
    /// The rules that a board was held to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// The result as a whole.
    pub verdict: Verdict,
    /// What kept the check from finishing.
    pub obstacle: Option<Finding>,
    /// The result in parts.
    pub criteria: Vec<Criterion>,
    /// What was assumed, and what was noticed without being judged.
    pub notes: Vec<Finding>,
}

impl Mark {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Mark::Passed => "passed",
            Mark::Failed => "failed",
            Mark::NotChecked => "not-checked",
        }
    }

    pub(crate) fn word(self, text: Text) -> String {
        t!(text, &format!("mark-{}", self.name()))
    }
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

impl Finding {
    /// The parts that are shown as they are, each with its label.
    pub(crate) fn exhibits(&self, text: Text) -> Vec<(String, String)> {
        let calls = (!self.calls.is_empty()).then(|| self.calls.join("\n"));
        let parts = [
            ("mark-calls", &calls),
            ("mark-board", &self.board),
            ("mark-expected", &self.expected),
            ("mark-got", &self.got),
            ("mark-printed", &self.printed),
        ];
        parts.into_iter().filter_map(|(id, part)| Some((t!(text, id), part.clone()?))).collect()
    }

    pub(crate) fn note_label(&self, text: Text) -> String {
        t!(text, if self.assumed { "mark-assumed" } else { "mark-note" })
    }
}

impl Criterion {
    pub(crate) fn title(&self, text: Text) -> String {
        t!(text, &format!("criterion-{}", self.name))
    }
}

impl Row {
    pub(crate) fn marked(&self, mark: Mark) -> impl Iterator<Item = &Criterion> {
        self.criteria.iter().filter(move |criterion| criterion.result == mark)
    }

    /// The criteria that the check got as far as.
    pub(crate) fn reached(&self) -> impl Iterator<Item = &Criterion> {
        self.criteria.iter().filter(|criterion| criterion.result != Mark::NotChecked || criterion.finding.is_some())
    }

    pub(crate) fn was_judged(&self) -> bool {
        self.reached().next().is_some()
    }
}
