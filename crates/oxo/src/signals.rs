//! What signals do outside the full-screen game, which handles its own.
//!
//! Ctrl-C, TERM and HUP cancel the job that [`cancellable`] is running. At any other time they end the program as they would
//! with no handler, but only after `games.db` has been made whole.

use std::ffi::c_int;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use oxo_engine::Job;
use oxo_records::Store;
use signal_hook::consts::{SIGINT, SIGTERM};

struct State {
    job: Option<Job>,
    /// A signal that came during the job, until it is known to have stopped it.
    caught: Option<c_int>,
    store: Option<Store>,
}

static STATE: Mutex<State> = Mutex::new(State { job: None, caught: None, store: None });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work`, whose job a signal cancels. If the work succeeds all the same, the user still gets out.
pub(crate) fn cancellable<T, E>(work: impl FnOnce(&Job) -> Result<T, E>) -> Result<T, E> {
    listen();
    let job = Job::new();
    state().job = Some(job.clone());
    let result = work(&job);
    let mut state = state();
    state.job = None;
    if let Some(signal) = state.caught.take().filter(|_| result.is_ok()) {
        end(&state, signal);
    }
    result
}

/// Until it is dropped, no signal ends the program with games in the write-ahead log alone.
#[must_use]
pub(crate) struct Guard(());

pub(crate) fn guard(store: Option<&Store>) -> Guard {
    listen();
    state().store = store.cloned();
    Guard(())
}

impl Drop for Guard {
    fn drop(&mut self) {
        state().store = None;
    }
}

/// Makes a write past `ulimit -f` fail as on a full disk, where it would kill the program.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Makes Ctrl-C end the program at once, with status 130.
pub(crate) fn exit_on_ctrl_c() -> std::io::Result<()> {
    signal_hook::flag::register_conditional_shutdown(SIGINT, 130, std::sync::Arc::new(true.into())).map(drop)
}

fn receive(signal: c_int) {
    let mut state = state();
    match state.job.clone() {
        // A second signal does not wait for work that is stuck.
        Some(job) if state.caught.replace(signal).is_none() => job.cancel(),
        _ => end(&state, signal),
    }
}

fn end(state: &State, signal: c_int) {
    // If it fails, the write-ahead log still has every move.
    let _ = state.store.as_ref().map(Store::flush);
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Without the handlers a signal still ends the program, only less tidily.
fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| drop(listen_on_a_thread()));
}

#[cfg(unix)]
fn listen_on_a_thread() -> std::io::Result<()> {
    let hangup = Some(signal_hook::consts::SIGHUP).filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
    std::thread::spawn(move || signals.forever().for_each(receive));
    Ok(())
}

#[cfg(not(unix))]
fn listen_on_a_thread() -> std::io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    let caught = std::sync::Arc::new(AtomicBool::new(false));
    [SIGINT, SIGTERM]
        .into_iter()
        .try_for_each(|signal| signal_hook::flag::register(signal, caught.clone()).map(drop))?;
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(std::time::Duration::from_millis(50));
            if caught.swap(false, SeqCst) {
                receive(SIGINT);
            }
        }
    });
    Ok(())
}

/// `nohup` asks for a signal to be ignored, which a handler would undo.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe wrapper reads a signal's action without replacing it")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the current one there.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
