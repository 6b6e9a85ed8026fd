//! `oxo solve` with no table.

use std::time::Duration;

use oxo_engine::{ProofError, Value, Verdict};
use oxo_rules::Rules;
use oxo_text::t;

use super::solution::conclusion;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};
use crate::progress::watch_as;

pub(super) struct Request {
    pub(super) rules: Rules,
    pub(super) time: Duration,
    pub(super) verify: bool,
    pub(super) json: bool,
    /// Why there is no table, unless the user asked for none.
    pub(super) no_table: Option<String>,
}

#[derive(Default, serde::Serialize)]
struct Solution {
    value: Option<Value>,
    plies: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<Verified>,
}

#[derive(serde::Serialize)]
struct Verified {
    steps: usize,
}

impl Request {
    pub(super) fn run(&self, context: &Context) -> Result<(), Failure> {
        let (text, engine) = (context.text, context.engine());
        let proof = watch_as(text, "proving", |job| engine.prove(self.rules, self.time, job));
        let proof = proof.map_err(|error| self.give_up(context, error))?;
        let steps = self.verify.then(|| watch_as(text, "checking", |job| proof.verify(job))).transpose();
        let steps = steps.map_err(|error| self.give_up(context, error))?;
        if self.json {
            let (Verdict { value, plies }, method) = (proof.verdict(), Some(proof.argument().name()));
            let verified = steps.map(|steps| Verified { steps });
            return Ok(output::json(&Solution { value: Some(value), plies, method, verified })?);
        }
        say!("{}\n{}\n", text.rules_title(self.rules), conclusion(text, Some(proof.verdict())))?;
        say!("{}", text.describe(&proof))?;
        Ok(steps.map_or(Ok(()), |steps| say!("{}", t!(text, "proof-verified", steps = steps)))?)
    }

    fn give_up(&self, context: &Context, error: ProofError) -> Failure {
        if let ProofError::Cancelled(cancelled) = error {
            return cancelled.into();
        }
        // A refusal prints nothing, and a search that proved nothing says so as `analyze` does.
        if self.json
            && error != ProofError::Hopeless
            && let Err(error) = output::json(&Solution::default())
        {
            return error.into();
        }
        let reasons: Vec<_> = self.no_table.iter().cloned().chain([context.text.describe(&error)]).collect();
        Failure::Data(reasons.join("\n"))
    }
}
