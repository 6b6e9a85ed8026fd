//! `oxo solve` with no table.

use std::time::Duration;

use oxo_engine::{Bounds, Proof, ProofError, Value};
use oxo_rules::Game;
use oxo_text::t;

use super::solution::conclusion;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};
use crate::progress::watch_as;

pub(super) struct Request<'a> {
    pub(super) game: &'a Game,
    pub(super) time: Duration,
    pub(super) verify: bool,
    pub(super) json: bool,
    /// Why there is no table, unless the user asked for none.
    pub(super) no_table: Option<String>,
}

#[derive(serde::Serialize)]
struct Solution {
    value: Option<Value>,
    plies: Option<u32>,
    bounds: Bounds,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<Verified>,
}

#[derive(serde::Serialize)]
struct Verified {
    steps: usize,
}

impl Request<'_> {
    pub(super) fn run(&self, context: &Context) -> Result<(), Failure> {
        let (text, engine) = (context.text, context.engine());
        let fail = |error| match error {
            ProofError::Cancelled(cancelled) => cancelled.into(),
            error => context.failure(error),
        };
        let proof = match watch_as(text, "proving", |job| engine.prove(self.game.clone(), self.time, job)) {
            Err(ProofError::OutOfTime) => None,
            proof => Some(proof.map_err(fail)?),
        };
        let checked = proof.as_ref().filter(|_| self.verify);
        let steps =
            checked.map(|proof| watch_as(text, "checking", |job| proof.verify(job))).transpose().map_err(fail)?;
        let verdict = proof.as_ref().and_then(Proof::verdict);
        if self.json {
            output::json(&Solution {
                value: verdict.map(|verdict| verdict.value),
                plies: verdict.and_then(|verdict| verdict.plies),
                bounds: proof.as_ref().map_or(Bounds::UNKNOWN, Proof::bounds),
                method: proof.as_ref().map(|proof| proof.argument().name()),
                verified: steps.map(|steps| Verified { steps }),
            })?;
        } else if let Some(proof) = &proof {
            say!("{}", text.rules_title(self.game.rules()))?;
            verdict.map_or(Ok(()), |verdict| say!("{}", conclusion(text, self.game.position().turn(), verdict)))?;
            say!("\n{}", text.describe(proof))?;
            steps.map_or(Ok(()), |steps| say!("{}", t!(text, "proof-verified", steps = steps)))?;
        }
        let shortfall = match (&proof, verdict) {
            (_, Some(_)) => return Ok(()),
            (Some(_), None) => t!(text, "proof-half"),
            (None, None) => text.describe(&ProofError::OutOfTime),
        };
        Err(Failure::Data(self.no_table.iter().cloned().chain([shortfall]).collect::<Vec<_>>().join("\n")))
    }
}
