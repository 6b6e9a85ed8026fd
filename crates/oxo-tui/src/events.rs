//! The event loop. Every source blocks on a thread of its own, so an idle game uses no CPU.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self as input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::Ending;
use crate::app::App;
use crate::terminal::FullScreen;

/// How often the screen is drawn while something is being worked out.
pub(crate) const FRAME: Duration = Duration::from_millis(100);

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

pub(crate) fn run(mut app: App, events: &Receiver<Event>, terminal: &mut FullScreen) -> io::Result<Ending> {
    let mut changed = true;
    while app.is_running() {
        if changed {
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        let event = if app.is_busy() { events.recv_timeout(FRAME).ok() } else { events.recv().ok() };
        changed = true;
        match event {
            None | Some(Event::Wake) => app.poll(),
            #[cfg(unix)]
            Some(Event::Signal) => return Ok(Ending::Interrupted),
            Some(Event::Terminal(event)) => match event? {
                input::Event::Key(key) if key.kind == KeyEventKind::Release => {}
                input::Event::Key(key) if is_control(key) => match key.code {
                    KeyCode::Char('c') => return Ok(Ending::Interrupted),
                    KeyCode::Char('l') => terminal.forget()?,
                    KeyCode::Char('h') => app.key(KeyCode::Backspace),
                    #[cfg(unix)]
                    KeyCode::Char('z') => terminal.suspend()?,
                    _ => {}
                },
                input::Event::Key(key) => app.key(key.code),
                input::Event::Paste(text) => app.paste(&text),
                input::Event::Mouse(mouse) => changed = app.mouse(mouse),
                _ => {}
            },
        }
    }
    Ok(Ending::Quit)
}

/// Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}
