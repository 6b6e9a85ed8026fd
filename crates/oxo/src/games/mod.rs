//! The commands about saved games.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod list;
mod table;

use oxo_records::Store;

use crate::context::Context;
use crate::failure::Failure;

/// The saved games, for a command that has no reason to create the database.
fn existing_store(context: &Context) -> Result<Store, Failure> {
    Store::open_existing(&context.home()?.database()).map_err(|error| context.failure(error))
}
