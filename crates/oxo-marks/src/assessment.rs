//! What a checker found in one submission, before a rubric weighs it. The Python checker sends these as JSON.

use oxo_text::Text;
use serde::{Deserialize, Serialize};

use crate::Words;

/// The result of one criterion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// It was seen to hold.
    Passed,
    /// It was seen not to hold.
    Failed,
    /// Neither could be seen. Unless the criterion is optional, the submission is not assessed.
    NotChecked,
    /// Not checked, and no bar to passing: the file that it is about was not handed in, for example.
    #[serde(rename(serialize = "not-checked"))]
    Waived,
    /// It does not arise under the rules in force, so it carries no points.
    #[serde(rename(serialize = "not-checked"))]
    NotApplicable,
}

/// A failure, the reason why something was not checked, or a note. `T` is [`Words`] until a language is chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding<T = Words> {
    /// One sentence.
    pub problem: T,
    /// The calls or commands that show it.
    pub calls: Vec<String>,
    /// The right board before the last call.
    pub board: Option<String>,
    /// What the last call should have given.
    pub expected: Option<T>,
    /// What it gave.
    pub got: Option<T>,
    /// What the submission printed then.
    pub printed: Option<String>,
    /// What would help.
    pub advice: Option<T>,
    /// Whether it is a note on what the checker assumed.
    pub assumed: bool,
    /// Whether it is a note that the class table shows: a guess that bears on the mark, or a blocked attempt.
    pub warning: bool,
}

/// One thing that the assignment asks, and whether it holds.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Criterion {
    /// Its name for programs. Its title is the message `criterion-NAME`.
    pub name: String,
    /// Whether it holds.
    pub result: Grade,
    /// Why it failed or was not checked.
    pub finding: Option<Finding>,
}

/// All that was found in one submission. A criterion that it lacks was not checked.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Assessment {
    /// The criteria that the check reached.
    pub criteria: Vec<Criterion>,
    /// What kept the check from finishing.
    pub obstacle: Option<Finding>,
    /// What was assumed, and what was noticed without being judged.
    pub notes: Vec<Finding>,
    /// For a board, the rules that it was held to.
    pub rules: Option<String>,
    /// For a board, how many games it played.
    pub games: Option<u64>,
}

impl Grade {
    /// The three results that reports show.
    pub(crate) const SHOWN: [Grade; 3] = [Grade::Passed, Grade::Failed, Grade::NotChecked];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Grade::Passed => "passed",
            Grade::Failed => "failed",
            Grade::NotChecked | Grade::Waived | Grade::NotApplicable => "not-checked",
        }
    }
}

impl Finding {
    /// A finding of one sentence.
    pub fn new(problem: Words) -> Finding {
        Finding {
            problem,
            calls: Vec::new(),
            board: None,
            expected: None,
            got: None,
            printed: None,
            advice: None,
            assumed: false,
            warning: false,
        }
    }

    /// A note on what the checker assumed.
    pub fn assumption(problem: Words) -> Finding {
        Finding { assumed: true, ..Finding::new(problem) }
    }

    /// An assumption that may change the mark, so that the class table shows it.
    pub fn guess(problem: Words) -> Finding {
        Finding { warning: true, ..Finding::assumption(problem) }
    }

    /// With the commands and keys that lead to it.
    pub fn after(self, calls: &[String]) -> Finding {
        Finding { calls: calls.to_vec(), ..self }
    }

    /// With what the submission printed, unless that is nothing.
    pub fn printing(self, printed: String) -> Finding {
        Finding { printed: Some(printed).filter(|printed| !printed.trim().is_empty()), ..self }
    }

    /// With what was expected.
    pub fn expecting(self, expected: impl Into<Words>) -> Finding {
        Finding { expected: Some(expected.into()), ..self }
    }

    /// With what came.
    pub fn getting(self, got: impl Into<Words>) -> Finding {
        Finding { got: Some(got.into()), ..self }
    }

    /// With what would help, unless it says so already.
    pub fn advising(self, advice: Words) -> Finding {
        Finding { advice: self.advice.or(Some(advice)), ..self }
    }

    pub(crate) fn format(&self, text: Text) -> Finding<String> {
        let format = |words: &Option<Words>| words.as_ref().map(|words| words.format(text));
        Finding {
            problem: self.problem.format(text),
            calls: self.calls.clone(),
            board: self.board.clone(),
            expected: format(&self.expected),
            got: format(&self.got),
            printed: self.printed.clone(),
            advice: format(&self.advice),
            assumed: self.assumed,
            warning: self.warning,
        }
    }
}

impl Assessment {
    /// A submission that could not be checked at all.
    pub fn stopped(obstacle: Finding) -> Assessment {
        Assessment { obstacle: Some(obstacle), ..Assessment::default() }
    }

    /// The criterion `name`, if the check reached it.
    pub fn criterion(&self, name: &str) -> Option<&Criterion> {
        self.criteria.iter().find(|criterion| criterion.name == name)
    }

    /// How many criteria have this result.
    pub fn count(&self, grade: Grade) -> usize {
        self.criteria.iter().filter(|criterion| criterion.result == grade).count()
    }
}
