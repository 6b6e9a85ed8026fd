//! Running engine work with a progress bar, and stopping it cleanly on Ctrl-C.

use std::sync::mpsc;
use std::thread::Builder;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use oxo_engine::Job;
use oxo_text::{Text, t};

const POLL: Duration = Duration::from_millis(100);
/// Work that ends sooner shows no bar.
const BEFORE_BAR: Duration = Duration::from_millis(300);
const STACK: usize = 256 << 10;
const TEMPLATE: &str = "{msg} {bar:20} {percent}% {elapsed_precise}";
const STEPS: u64 = 1000;

/// Runs `work`, with a bar on a terminal's standard error while it builds a table. Ctrl-C cancels its job.
pub(crate) fn watch<T, E>(text: Text, work: impl FnOnce(&Job) -> Result<T, E>) -> Result<T, E> {
    watch_as(text, "solving", work)
}

/// As [`watch`], with another message beside the bar.
pub(crate) fn watch_as<T, E>(text: Text, label: &str, work: impl FnOnce(&Job) -> Result<T, E>) -> Result<T, E> {
    crate::signals::cancellable(|job| {
        let (done, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            // With no room for this thread, the work goes on without a bar.
            let _ = Builder::new().stack_size(STACK).spawn_scoped(scope, || follow(text, label, job, finished));
            let _done = done;
            work(job)
        })
    })
}

fn follow(text: Text, label: &str, job: &Job, finished: mpsc::Receiver<()>) {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid").progress_chars("█░");
    let bar = ProgressBar::new(STEPS).with_style(style).with_message(t!(text, label));
    while finished.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
        if let Some(fraction) = job.progress().filter(|_| bar.elapsed() >= BEFORE_BAR) {
            bar.set_position((fraction * STEPS as f64) as u64);
        }
    }
}
