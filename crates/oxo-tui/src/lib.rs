//! The oxo program's full-screen terminal game. Internal to oxo: its API is not stable.
//!
//! Each screen is a module of `screens` that owns its state. `app` keeps a stack of them and gives the top one the
//! input. The game itself, and the engine's work beside it, are the referee's.

mod app;
mod board;
mod context;
mod event_loop;
mod events;
mod input;
mod layout;
mod page;
mod parts;
mod paste;
mod pointer;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::io;
use std::sync::mpsc::channel;

use jiff::tz::TimeZone;
use oxo_engine::Engine;
use oxo_records::Store;
use oxo_text::Text;

use crate::app::App;
pub use crate::app::Opening;
use crate::context::Context;
pub use crate::event_loop::Ending;
use crate::theme::Theme;

/// Takes over the terminal until the player leaves. `store` is the saved games, or the words for why there are none.
///
/// The threads that read keys and signals outlive the call, so the program should end soon after it.
pub fn run(opening: Opening, text: Text, engine: Engine, store: Result<Store, String>) -> io::Result<Ending> {
    let (wake, events) = channel();
    events::watch_signals(wake.clone())?;
    let mut terminal = terminal::FullScreen::enter()?;
    events::watch_terminal(wake.clone());
    let theme = Theme::detect(|name| std::env::var(name).unwrap_or_default());
    let context = Context { text, theme, engine, store, wake, pause: oxo_referee::PAUSE, zone: TimeZone::system() };
    event_loop::run(App::new(context, opening), &events, &mut terminal)
}
