//! What oxo stores: `oxo.cfg`, `oxo.log`, saved games and their statistics.

mod home;
mod record;
mod store;

pub use home::Home;
pub use record::{GameRecord, MAX_NAME_CHARS, Participant, clean_name};
pub use store::{GameId, GameSummary, Slot, Store, StoreError};
