//! Work on a thread of its own, for drivers that must keep drawing.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use oxo_engine::Job;

/// Work under way. Dropping it cancels the work without waiting, and its result goes nowhere.
#[derive(Debug)]
pub struct Background<T> {
    job: Job,
    result: std::sync::Mutex<Receiver<thread::Result<T>>>,
}

impl<T: Send + 'static> Background<T> {
    /// Starts `work` under `job`, and calls `wake` once its result can be taken.
    pub fn start(
        job: Job,
        work: impl FnOnce(&Job) -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let background = Background { job: job.clone(), result: result.into() };
        thread::spawn(move || {
            // Sending fails only when nobody wants the result any more.
            let _ = sender.send(catch_unwind(AssertUnwindSafe(|| work(&job))));
            wake();
        });
        background
    }

    /// Empties `slot` and gives the result, if its work has finished. A panic in the work continues here.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_mut()?.result.get_mut().ok()?.try_recv().ok()?;
        *slot = None;
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// From 0 to 1 while the work is building a table.
    pub fn progress(&self) -> Option<f64> {
        self.job.progress()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}
