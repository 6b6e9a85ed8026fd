//! What oxo stores: `oxo.cfg`, `oxo.log`, saved games and their statistics.

pub mod config;
mod folder;
mod home;
pub mod log;
mod record;
pub mod stats;
mod store;

pub use home::Home;
pub use record::{GameRecord, MAX_NAME_CHARS, Participant, clean_name};
pub use store::{GameId, GameSummary, Slot, Store, StoreError};
