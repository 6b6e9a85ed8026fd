//! Engine and database work, away from the thread that draws.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use oxo_engine::Job;

use crate::events::Event;

/// Work on its own thread. Dropping the task cancels it without waiting, and its reply goes nowhere.
pub(crate) struct Task<T> {
    job: Job,
    reply: Receiver<thread::Result<T>>,
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(wake: &Sender<Event>, work: impl FnOnce(&Job) -> T + Send + 'static) -> Self {
        let (sender, reply) = channel();
        let (job, wake) = (Job::new(), wake.clone());
        let task = Task { job: job.clone(), reply };
        thread::spawn(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&job)));
            // Either send fails only when nobody wants the result any more.
            let _ = sender.send(result);
            let _ = wake.send(Event::Wake);
        });
        task
    }

    /// For work that brings a job of its own.
    pub(crate) fn watching(mut self, job: Job) -> Self {
        self.job = job;
        self
    }

    /// Empties `slot` and gives the result, if its task has finished.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.reply.try_recv().ok()?;
        // Finished work must not be cancelled: the referee would take its reply for a stale one.
        slot.take()?.job = Job::new();
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    pub(crate) fn progress(&self) -> Option<f64> {
        self.job.progress()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}
