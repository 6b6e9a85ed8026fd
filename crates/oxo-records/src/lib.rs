//! What oxo stores: `oxo.cfg`, `oxo.log`, saved games and their statistics.
//!
//! The default feature `system` brings SQLite, files and the system's time zone. Without it, the crate builds for
//! WebAssembly, and a [`Store`] works over a [`MemoryStorage`].

pub mod config;
#[cfg(feature = "system")]
mod folder;
pub mod game_file;
#[cfg(feature = "system")]
mod home;
pub mod log;
mod record;
pub mod stats;
mod store;
mod text;

#[cfg(feature = "system")]
pub use home::Home;
pub use record::{GameRecord, MAX_NAME_CHARS, Participant, clean_name, disturbs_layout};
pub use store::{
    Batch, GameId, GameSummary, GameTally, HeadToHead, Imported, MemoryStorage, OpponentTally, Page, SavedStatistics,
    Slot, Storage, Store, StoreError, StoredRoom, Tally, UnreadableGame,
};
