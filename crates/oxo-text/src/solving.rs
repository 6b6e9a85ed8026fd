//! Estimates and proofs, in words.

use std::time::Duration;

use oxo_engine::{Argument, Estimate, Proof, ProofError, SolveError};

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
        match (self.argument(), self.first_move(), self.blockers()) {
            (_, Some(first), _) => t!(text, "proof-attack", first = first.to_string()),
            (Argument::Fortress, _, Some(stones)) => t!(text, "proof-fortress", stones = stones),
            _ => t!(text, "proof-blockade"),
        }
    }
}

impl Describe for ProofError {
    fn describe(&self, text: Text) -> String {
        match self {
            ProofError::Hopeless => t!(text, "proof-hopeless"),
            ProofError::NotFound => t!(text, "proof-not-found"),
            ProofError::OutOfTime => t!(text, "proof-out-of-time"),
            ProofError::OutOfMemory => t!(text, "proof-out-of-memory"),
            ProofError::Unsound => t!(text, "proof-unsound"),
            ProofError::Cancelled(_) => t!(text, "cancelled"),
            _ => self.to_string(),
        }
    }
}
