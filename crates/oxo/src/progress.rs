//! Running engine work with a progress bar, and stopping it cleanly on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use oxo_engine::Job;
use oxo_text::{Text, t};
use signal_hook::consts::{SIGINT, SIGTERM};

const POLL: Duration = Duration::from_millis(50);
/// Work that ends sooner shows no bar.
const POLLS_BEFORE_BAR: u32 = 6;
const BAR_STEPS: u64 = 1000;

struct Signals {
    /// While it is set, a signal ends the program as it would with no handler.
    idle: Arc<AtomicBool>,
    caught: Arc<AtomicBool>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { idle: Arc::new(AtomicBool::new(true)), caught: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // Without the handlers a signal still ends the program, only less tidily.
        let _ = signal_hook::flag::register_conditional_default(signal, Arc::clone(&signals.idle))
            .and_then(|_| signal_hook::flag::register(signal, Arc::clone(&signals.caught)));
    }
    signals
});

/// Runs `work`, with a bar on a terminal's standard error while it builds a table. Ctrl-C cancels its job.
pub(crate) fn watch<T>(text: Text, work: impl FnOnce(&Job) -> T) -> T {
    let job = Job::new();
    let (done, finished) = mpsc::channel::<()>();
    SIGNALS.idle.store(false, SeqCst);
    let result = std::thread::scope(|scope| {
        scope.spawn(|| follow(text, &job, finished));
        let _done = done;
        work(&job)
    });
    SIGNALS.idle.store(true, SeqCst);
    if SIGNALS.caught.swap(false, SeqCst) {
        // The work ended before it could be cancelled, but the user still wants out.
        let _ = signal_hook::low_level::raise(SIGINT);
    }
    result
}

fn follow(text: Text, job: &Job, finished: mpsc::Receiver<()>) {
    let mut bar = None;
    let mut polls = 0;
    while finished.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
        polls += 1;
        if SIGNALS.caught.swap(false, SeqCst) {
            job.cancel();
        }
        if let Some(fraction) = job.progress().filter(|_| polls >= POLLS_BEFORE_BAR) {
            bar.get_or_insert_with(|| new_bar(text)).set_position((fraction * BAR_STEPS as f64) as u64);
        }
    }
    bar.iter().for_each(ProgressBar::finish_and_clear);
}

fn new_bar(text: Text) -> ProgressBar {
    // Not the whole width: an echoed ^C would wrap the line, and the bar could not be cleared.
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_STEPS).with_style(style).with_message(t!(text, "solving"))
}
