//! What the game waits for. Every source blocks on a thread of its own, so an idle game uses no CPU.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event as input;

pub(crate) enum Event {
    Terminal(io::Result<input::Event>),
    /// A task has finished.
    Wake,
    #[cfg(unix)]
    Signal,
}

pub(crate) fn watch_terminal(events: Sender<Event>) {
    thread::spawn(move || while events.send(Event::Terminal(input::read())).is_ok() {});
}

#[cfg(unix)]
pub(crate) fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| events.send(Event::Signal).ok()));
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
