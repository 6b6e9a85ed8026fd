//! Saved games and settings, in one SQLite file that several processes can share.

mod checkpoint;
mod error;
mod import;
mod row;
mod schema;
mod statistics;

use std::fmt;
use std::num::ParseIntError;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;

use self::checkpoint::Checkpoints;
use self::error::Fault;
pub use self::error::StoreError;
pub use self::import::{Batch, Imported};
pub use self::row::GameSummary;
use self::row::{COLUMNS, Recency, Row};
pub use self::statistics::{GameTally, OpponentTally, SavedStatistics, Tally};
use crate::GameRecord;

/// The number of a saved game. A deleted game's number is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct GameId(i64);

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

/// A saved game as it was last seen, which lets [`Store::save`] notice another process's change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    id: GameId,
    revision: i64,
}

impl Slot {
    /// The game's number.
    pub const fn id(self) -> GameId {
        self.id
    }
}

/// The database of saved games. Clones share one connection.
#[derive(Clone, Debug)]
pub struct Store {
    path: PathBuf,
    shared: Arc<Mutex<Shared>>,
}

#[derive(Debug)]
struct Shared {
    /// Before the connection, to be dropped first.
    checkpoints: Checkpoints,
    connection: Connection,
    /// The first damage met. Nothing is written after it.
    damage: Option<String>,
}

impl Store {
    /// Opens the database at `path`, creating it and its folder if need be.
    /// A damaged, foreign or newer one is refused and left as it is.
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        Store::over(schema::open(path), path)
    }

    /// Opens the database for a look at it. A missing one has no games and is not created,
    /// and one in a read-only folder can still be read.
    pub fn open_existing(path: &Path) -> Result<Store, StoreError> {
        Store::over(schema::open_existing(path), path)
    }

    fn over(connection: Result<Connection, Fault>, path: &Path) -> Result<Store, StoreError> {
        let connection = connection.map_err(|fault| fault.at(path))?;
        let shared = Arc::new(Mutex::new(Shared { checkpoints: Checkpoints::default(), connection, damage: None }));
        Ok(Store { path: path.to_owned(), shared })
    }

    /// Saves a new game, or the game in `slot` again, and returns the slot for the next save.
    /// If another process has changed or deleted that game since, this one is saved under a new id.
    pub fn save(&self, slot: Option<Slot>, record: &GameRecord) -> Result<Slot, StoreError> {
        let row = Row::new(record);
        self.write(|connection| {
            let updated = slot.map(|slot| row.update(connection, slot)).transpose()?.flatten();
            updated.map_or_else(|| row.insert(connection, Recency::JustPlayed), Ok)
        })
    }

    /// Reads a game by playing its moves again.
    pub fn load(&self, id: GameId) -> Result<(Slot, GameRecord), StoreError> {
        self.read(|connection| row::fetch(connection, id))
    }

    /// The id of every game, oldest first.
    pub fn ids(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|connection| {
            let mut statement = connection.prepare("SELECT id FROM games ORDER BY id")?;
            statement.query_and_then([], |row| Ok(GameId(row.get(0)?)))?.collect()
        })
    }

    /// The unfinished game that was played last. Games that were only imported come after all others.
    pub fn latest_unfinished(&self) -> Result<Option<GameId>, StoreError> {
        let sql = "SELECT id FROM games WHERE result IS NULL ORDER BY recency DESC, id DESC LIMIT 1";
        self.read(|connection| Ok(connection.query_row(sql, [], |row| row.get(0).map(GameId)).optional()?))
    }

    /// Up to `limit` games, newest first. For the next page, pass the last id as `before`.
    pub fn list(&self, before: Option<GameId>, limit: usize) -> Result<Vec<GameSummary>, StoreError> {
        let sql = format!("SELECT {COLUMNS}, id FROM games WHERE id < ?1 ORDER BY id DESC LIMIT ?2");
        let bounds = [before.map_or(i64::MAX, |id| id.0), limit.try_into().unwrap_or(i64::MAX)];
        self.read(|connection| {
            let mut statement = connection.prepare_cached(&sql)?;
            let games = statement.query_and_then(bounds, |row| {
                let id = GameId(row.get("id")?);
                Ok(GameSummary::new(id, Row::read(row)?.into_record(id)?))
            })?;
            games.collect()
        })
    }

    /// Deletes a game for good.
    pub fn delete(&self, id: GameId) -> Result<(), StoreError> {
        self.write(|connection| {
            // Asked first, so that a database that takes no changes still says that there is no such game.
            if !connection.prepare("SELECT 1 FROM games WHERE id = ?1")?.exists([id.0])? {
                return Err(Fault::NoSuchGame(id));
            }
            Ok(connection.execute("DELETE FROM games WHERE id = ?1", [id.0]).map(drop)?)
        })
    }

    /// A choice that a driver asked to have remembered.
    pub fn setting(&self, key: &str) -> Result<Option<String>, StoreError> {
        let sql = "SELECT value FROM settings WHERE key = ?1";
        self.read(|connection| Ok(connection.query_row(sql, [key], |row| row.get(0)).optional()?))
    }

    /// Remembers a choice.
    pub fn set_setting(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO settings (key, value) VALUES (?1, ?2)";
        self.write(|connection| Ok(connection.execute(sql, [key, value]).map(drop)?))
    }

    /// Forgets a choice, if it was remembered.
    pub fn remove_setting(&self, key: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM settings WHERE key = ?1";
        self.write(|connection| Ok(connection.execute(sql, [key]).map(drop)?))
    }

    fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, StoreError> {
        self.run(|shared| query(&shared.connection))
    }

    fn write<T>(&self, change: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, StoreError> {
        self.run(|shared| match &shared.damage {
            Some(detail) => Err(Fault::Damaged(detail.clone())),
            None => change(&shared.connection).inspect(|_| shared.checkpoints.after_write(&shared.connection)),
        })
    }

    fn run<T>(&self, work: impl FnOnce(&mut Shared) -> Result<T, Fault>) -> Result<T, StoreError> {
        // A panic rolls its transaction back, so the connection is still sound.
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let result = work(&mut shared).map_err(|fault| fault.at(&self.path));
        if let Err(StoreError::Damaged { detail, .. }) = &result {
            shared.damage.get_or_insert_with(|| detail.clone());
            schema::leave_untouched_on_close(&shared.connection, true).map_err(|fault| fault.at(&self.path))?;
        }
        result
    }
}
