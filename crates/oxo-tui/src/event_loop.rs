//! Drawing, waiting for an event, and handing it on.

use std::io;
use std::sync::mpsc::Receiver;

use crossterm::event::{self as input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::App;
use crate::events::Event;
use crate::page::FRAME;
use crate::terminal::FullScreen;

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player quit.
    Quit,
    /// Ctrl-C or a signal.
    Interrupted,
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
