//! Cancelling long work and watching its progress from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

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

    pub(crate) fn report(&self, fraction: Option<f64>) {
        self.progress.store(fraction.map_or(0, |done| (done.clamp(0.0, 1.0) * WHOLE) as u32 + 1), Relaxed);
        if let Some(watcher) = self.watcher {
            watcher(self.progress());
        }
    }
}
