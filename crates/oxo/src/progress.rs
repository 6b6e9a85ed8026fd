//! Running engine work with a progress bar, and stopping it cleanly on Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::thread::Builder;
use std::time::{Duration, Instant};

use oxo_engine::Job;
use oxo_text::{Text, clock, t};

const POLL: Duration = Duration::from_millis(100);
/// Work that ends sooner shows no bar.
const BEFORE_BAR: Duration = Duration::from_millis(300);
const STACK: usize = 256 << 10;
/// Far from the whole width: a line that wraps, with an echoed ^C too, cannot be written over.
const BAR_WIDTH: usize = 20;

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
    let (started, mut status) = (Instant::now(), StatusLine::default());
    while finished.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
        if let Some(fraction) = job.progress().filter(|_| started.elapsed() >= BEFORE_BAR) {
            let bar = "█".repeat((fraction * BAR_WIDTH as f64) as usize);
            let (percent, time) = ((100.0 * fraction) as u8, clock(started.elapsed().as_secs().into()));
            status.show(&format!("{} {bar:░<BAR_WIDTH$} {percent}% {time}", t!(text, label)));
        }
    }
}

/// A line on a terminal's standard error, which is rubbed out when this is dropped. It takes no escape codes, which
/// an old Windows console would print.
#[derive(Default)]
pub(crate) struct StatusLine {
    width: usize,
}

impl StatusLine {
    pub(crate) fn show(&mut self, words: &str) {
        if io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb") {
            self.width = self.width.max(words.chars().count());
            let _ = io::stderr().write_all(format!("\r{words:0$}", self.width).as_bytes());
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = io::stderr().write_all(format!("\r{}\r", " ".repeat(self.width + "^C".len())).as_bytes());
        }
    }
}
