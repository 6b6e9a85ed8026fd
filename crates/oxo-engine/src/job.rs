//! Cancelling long work and watching its progress from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use crate::Host;
use crate::host::Stopwatch;

const WHOLE: f64 = 1_000_000.0;

/// The work was cancelled through its [`Job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// A handle on long work. Give it to the engine and keep a clone to cancel the work or to watch it.
#[derive(Clone, Debug, Default)]
pub struct Job {
    cancelled: Arc<AtomicBool>,
    /// Millionths done plus one, or 0 while no table is being built.
    progress: Arc<AtomicU32>,
    watcher: Option<fn(Option<f64>)>,
    /// For work whose only measure of progress is the time that it has been given.
    timer: Option<(Stopwatch, Duration)>,
}

impl Job {
    /// A job that has not been cancelled.
    pub fn new() -> Job {
        Job::default()
    }

    /// A job that tells `watcher` its [`progress`](Job::progress) as it goes, for where no other thread can look.
    #[doc(hidden)]
    pub fn watched_by(watcher: fn(Option<f64>)) -> Job {
        Job { watcher: Some(watcher), ..Job::new() }
    }

    /// A job that shows its progress through this one, but goes on when this one is cancelled.
    #[doc(hidden)]
    pub fn uncancellable(&self) -> Job {
        Job { cancelled: Arc::default(), ..self.clone() }
    }

    /// Asks the work to stop. It does so within milliseconds, or tenths of a second on the largest tables.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Job::cancel) was called on any clone.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// From 0 to 1 while a table is being built or a proof is sought, and `None` at other times.
    pub fn progress(&self) -> Option<f64> {
        self.progress.load(Relaxed).checked_sub(1).map(|done| f64::from(done) / WHOLE)
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    /// This job, for work that ends after `time` if not before.
    pub(crate) fn timed(&self, host: &'static dyn Host, time: Duration) -> Job {
        Job { timer: (time < Duration::MAX).then(|| (Stopwatch::start(host), time)), ..self.clone() }
    }

    /// Reports the share of a [`timed`](Job::timed) job's time that has gone.
    pub(crate) fn report_time(&self) {
        if let Some((stopwatch, time)) = self.timer {
            self.report(Some(stopwatch.elapsed().div_duration_f64(time.max(Duration::from_nanos(1)))));
        }
    }

    pub(crate) fn report(&self, fraction: Option<f64>) {
        self.progress.store(fraction.map_or(0, |done| (done.clamp(0.0, 1.0) * WHOLE) as u32 + 1), Relaxed);
        if let Some(watcher) = self.watcher {
            watcher(self.progress());
        }
    }
}
