//! The commands about saved games.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod list;
pub(crate) mod table;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use oxo_records::Store;

use crate::context::Context;
use crate::failure::Failure;

/// The saved games, for a command that has no reason to create the database.
pub(crate) fn existing_store(context: &Context) -> Result<Store, Failure> {
    Store::open_existing(&context.home()?.database()).map_err(|error| context.failure(error))
}

pub(crate) fn local_time(moment: Timestamp) -> String {
    TimeZone::system().to_datetime(moment).strftime("%F %R").to_string()
}
