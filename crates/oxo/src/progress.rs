//! Running engine work with a progress bar, and stopping it cleanly on Ctrl-C.

use std::sync::mpsc;
use std::thread::Builder;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use oxo_engine::Job;
use oxo_text::{Text, t};

const POLL: Duration = Duration::from_millis(50);
/// Work that ends sooner shows no bar.
const POLLS_BEFORE_BAR: u32 = 6;
const STACK: usize = 256 << 10;
const BAR_STEPS: u64 = 1000;

/// Runs `work`, with a bar on a terminal's standard error while it builds a table. Ctrl-C cancels its job.
pub(crate) fn watch<T, E>(text: Text, work: impl FnOnce(&Job) -> Result<T, E>) -> Result<T, E> {
    watch_as(text, "solving", work)
}

/// As [`watch`], with another message beside the bar.
pub(crate) fn watch_as<T, E>(text: Text, label: &str, work: impl FnOnce(&Job) -> Result<T, E>) -> Result<T, E> {
    crate::signals::heeded(|job| {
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
    let mut bar = None;
    let mut polls = 0;
    while finished.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
        polls += 1;
        if let Some(fraction) = job.progress().filter(|_| polls >= POLLS_BEFORE_BAR) {
            bar.get_or_insert_with(|| new_bar(t!(text, label))).set_position((fraction * BAR_STEPS as f64) as u64);
        }
    }
    bar.iter().for_each(ProgressBar::finish_and_clear);
}

fn new_bar(label: String) -> ProgressBar {
    // Not the whole width: an echoed ^C would wrap the line, and the bar could not be cleared.
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_STEPS).with_style(style).with_message(label)
}
