//! What oxo stores: `oxo.cfg`, `oxo.log`, saved games and their statistics.
//!
//! The default feature `system` brings SQLite, files and the system's time zone. Without it, the crate builds for
//! WebAssembly, and a [`Store`] works over a [`MemoryStorage`].

#[doc(hidden)]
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
mod uid;

pub use record::{GameRecord, Participant};
pub use store::{
    Batch, GameId, GameSummary, GameTally, HeadToHead, Imported, MemoryStorage, OpponentTally, Page, SavedStatistics,
    Slot, Storage, Store, StoreError, Tally, UnreadableGame,
};
pub use uid::{BadUid, GameUid};

// Only oxo's own crates use the rest. It is not part of the stable interface: see docs/stability.md.
#[cfg(feature = "system")]
#[doc(hidden)]
pub use home::Home;
#[doc(hidden)]
pub use record::{MAX_NAME_CHARS, clean_name, disturbs_layout};
#[doc(hidden)]
pub use store::StoredRoom;
