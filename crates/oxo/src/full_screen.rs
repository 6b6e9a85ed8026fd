//! Starting the full-screen game.

use oxo_records::Store;
use oxo_tui::{Ending, Opening};

use crate::context::Context;
use crate::failure::Failure;
use crate::input::is_interactive;

/// Whether to use the full screen: on a terminal that can show it, unless `--plain` was given.
pub(crate) fn wanted(plain: bool) -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !plain && !dumb && is_interactive()
}

pub(crate) fn run(context: &Context, opening: Opening, store: Result<Store, Failure>) -> Result<(), Failure> {
    let store = store.map_err(|why| why.to_string());
    let ending = oxo_tui::run(opening, context.text, context.engine(), store.clone());
    // A thread that is still at work may keep the store from being dropped.
    let _ = store.as_ref().map(Store::flush);
    match ending? {
        Ending::Quit => Ok(()),
        Ending::Interrupted => Err(Failure::Interrupted),
    }
}
