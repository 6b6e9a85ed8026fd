//! The small types that all parts of the store share.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The version of the rows, in either storage.
pub(super) const VERSION: u32 = 3;

/// The number of a saved game. A deleted game's number is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub(super) i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        text.trim().parse().map(GameId)
    }
}

/// A room as the store keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredRoom {
    /// Its name, which the driver chooses.
    pub id: String,
    /// The saved game that it is playing. Deleting that game deletes the room.
    pub game: Option<GameId>,
    /// When it was last used. It is saved to the second.
    pub used: Timestamp,
    /// The driver's own text, which the store never reads.
    pub state: String,
}

impl StoredRoom {
    /// A room for [`Store::put_room`](super::Store::put_room).
    pub fn new(id: &str, game: Option<GameId>, used: Timestamp, state: String) -> StoredRoom {
        StoredRoom { id: id.to_owned(), game, used, state }
    }

    /// A time that is out of range counts as long ago.
    pub(super) fn read(id: String, game: Option<GameId>, used: i64, state: String) -> StoredRoom {
        StoredRoom { id, game, used: Timestamp::from_second(used).unwrap_or_default(), state }
    }
}
