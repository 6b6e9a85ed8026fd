//! What oxo stores: `oxo.cfg`, `oxo.log`, saved games and their statistics.

pub mod config;
mod folder;
pub mod game_file;
mod home;
pub mod log;
mod record;
pub mod stats;
mod store;
mod text;

pub use home::Home;
pub use record::{GameRecord, MAX_NAME_CHARS, Participant, clean_name, disturbs_layout};
pub use store::{
    Batch, GameId, GameSummary, GameTally, Imported, OpponentTally, SavedStatistics, Slot, Store, StoreError, Tally,
};
