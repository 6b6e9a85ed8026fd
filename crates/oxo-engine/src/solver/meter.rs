//! Counting a solve's work, for its job's progress.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Cancelled, Job};

/// Work is counted in the nanoseconds that it is estimated to take.
pub(super) struct Meter {
    job: Job,
    done: AtomicU64,
    total: Option<f64>,
}

impl Meter {
    /// With no `total`, the meter shows nothing and only notices cancellation.
    pub(super) fn new(job: &Job, total: Option<f64>) -> Meter {
        Meter { job: job.clone(), done: AtomicU64::new(0), total }
    }

    pub(super) fn advance(&self, work: f64) -> Result<(), Cancelled> {
        if let Some(total) = self.total {
            self.job.report(Some(self.done.fetch_add(work as u64, Relaxed) as f64 / total));
        }
        self.job.check()
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.total.is_some() {
            self.job.report(None);
        }
    }
}
