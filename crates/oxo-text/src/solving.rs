//! Estimates and proofs, in words.

use std::time::Duration;

use oxo_engine::{Estimate, Guarantee, Proof, ProofError, SolveError};

use crate::{Describe, Text, t};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const YEAR: u64 = 365 * 24 * HOUR;
/// No computer has an exabyte, and the units end there.
const IMPOSSIBLE_BYTES: u64 = 10u64.pow(18);

impl Text {
    /// An estimated time, such as `about 40 seconds`. It is rough, so it has one significant digit.
    pub fn about(self, time: Duration) -> String {
        let (id, count) = match time.as_secs_f64().round() as u64 {
            YEAR.. => return t!(self, "about-ages"),
            seconds if seconds >= 2 * HOUR => ("about-hours", seconds / HOUR),
            seconds if seconds >= 2 * MINUTE => ("about-minutes", seconds / MINUTE),
            seconds => ("about-seconds", seconds.max(1)),
        };
        let unit = 10u64.pow(count.ilog10());
        t!(self, id, count = (count + unit / 2) / unit * unit)
    }

    /// The memory that a solve needs, such as `1.1 GB`.
    pub fn memory(self, estimate: Estimate) -> String {
        self.bytes(estimate.memory)
    }
}

/// What building the table takes, in a sentence.
impl Describe for Estimate {
    fn describe(&self, text: Text) -> String {
        match self.memory {
            IMPOSSIBLE_BYTES.. => t!(text, "solve-impossible", zeros = self.memory_magnitude()),
            _ => t!(text, "solve-estimate", time = text.about(self.time()), memory = text.memory(*self)),
        }
    }
}

impl Describe for SolveError {
    fn describe(&self, text: Text) -> String {
        match *self {
            SolveError::TooBig { estimate, .. } if estimate.memory >= IMPOSSIBLE_BYTES => estimate.describe(text),
            SolveError::TooBig { estimate, available } => {
                t!(text, "solve-too-big", memory = text.memory(estimate), available = text.bytes(available))
            }
            SolveError::CensusTooBig { estimate, available } => {
                t!(text, "solve-census-too-big", memory = text.memory(estimate), available = text.bytes(available))
            }
            SolveError::BadFile => t!(text, "solve-bad-file"),
            SolveError::NoCensus => t!(text, "solve-no-census"),
            SolveError::Cancelled(_) => t!(text, "cancelled"),
            _ => self.to_string(),
        }
    }
}

impl Describe for Proof {
    fn describe(&self, text: Text) -> String {
        let sentence = |Guarantee { player, value, argument, .. }| {
            let id = format!("proof-{}", argument.name());
            let reason = t!(
                text,
                &id,
                player = player.to_string(),
                other = (!player).to_string(),
                value = value.name(),
                stones = self.blockers().unwrap_or(0)
            );
            t!(text, "proof-guarantee", player = player.to_string(), value = value.name(), reason = reason)
        };
        let soonest = self.verdict().is_some_and(|verdict| verdict.plies.is_some());
        let id = if soonest { "proof-first-soonest" } else { "proof-first" };
        let first = self.first_move().map(|first| t!(text, id, first = first.to_string()));
        let sentences = self.guarantees().into_iter().map(sentence).chain(first);
        sentences.fold(t!(text, "proof-title"), |all, sentence| format!("{all}\n  {sentence}"))
    }
}

impl Describe for ProofError {
    fn describe(&self, text: Text) -> String {
        match self {
            ProofError::OutOfTime => t!(text, "proof-out-of-time"),
            ProofError::Unsound => t!(text, "proof-unsound"),
            ProofError::Cancelled(_) => t!(text, "cancelled"),
            _ => self.to_string(),
        }
    }
}
