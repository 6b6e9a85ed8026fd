//! The commands about saved games.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod list;
pub(crate) mod table;

use jiff::tz::TimeZone;
use oxo_records::{GameSummary, Store};

use crate::context::Context;
use crate::failure::Failure;

/// The saved games, for a command that has no reason to create the database.
pub(crate) fn existing_store(context: &Context) -> Result<Store, Failure> {
    Store::open_existing(&context.home()?.database()).map_err(|error| context.failure(error))
}

pub(crate) fn local_time(game: &GameSummary) -> String {
    game.started_in(&TimeZone::system())
}
