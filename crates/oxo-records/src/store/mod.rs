//! Saved games, rooms and settings, over a storage that several writers can share.
//!
//! From the bottom: `values`, `error` and `row`; the `tables` that `memory` and `sqlite` provide; the `transactions`
//! over them; and the store's methods, a module for each subject.

mod error;
mod games;
mod import;
mod keys;
mod listing;
mod matching;
mod memory;
mod rooms;
mod row;
mod settings;
#[cfg(feature = "system")]
mod sqlite;
mod statistics;
mod tables;
mod tallies;
mod transactions;
mod values;

pub use self::error::StoreError;
pub use self::games::Slot;
pub use self::import::{Batch, Imported};
pub use self::listing::{GameSummary, Page, UnreadableGame};
pub use self::memory::MemoryStorage;
pub use self::statistics::SavedStatistics;
pub use self::tables::Storage;
pub use self::tallies::{GameTally, HeadToHead, OpponentTally, Tally};
pub use self::transactions::Store;
pub use self::values::{GameId, StoredRoom};
