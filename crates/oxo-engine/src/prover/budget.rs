//! The time and the memory that a proof may take.

use std::time::Duration;

use super::ProofError;
use crate::host::Stopwatch;
use crate::{Host, Job};

/// The cap, however much memory is free. A proof that outgrows it is far from done.
const MOST_BYTES: u64 = 2_000_000_000;
const STEPS_BETWEEN_CHECKS: u32 = 1024;

pub(super) struct ProofBudget<'a> {
    job: &'a Job,
    started: Stopwatch,
    time: Duration,
    steps: u32,
    pub(super) bytes: usize,
}

impl<'a> ProofBudget<'a> {
    pub(super) fn new(host: &'static dyn Host, time: Duration, job: &'a Job) -> ProofBudget<'a> {
        let bytes = host.free_memory().map_or(MOST_BYTES / 4, |free| free / 2).min(MOST_BYTES) as usize;
        ProofBudget { job, started: Stopwatch::start(host), time, steps: 0, bytes }
    }

    /// How far a proof has to go is not known, so its progress is the share of its time that has gone.
    #[inline(always)]
    pub(super) fn step(&mut self) -> Result<(), ProofError> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps % STEPS_BETWEEN_CHECKS != 1 {
            return Ok(());
        }
        self.job.check()?;
        let elapsed = self.started.elapsed();
        if elapsed >= self.time {
            return Err(ProofError::OutOfTime);
        }
        if self.time < Duration::MAX {
            self.job.report(Some(elapsed.div_duration_f64(self.time)));
        }
        Ok(())
    }
}

impl Drop for ProofBudget<'_> {
    fn drop(&mut self) {
        self.job.report(None);
    }
}
