//! What a [`Store`](super::Store) asks of the place that holds its rows. A storage only reads and writes them.

use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::ControlFlow;

use super::error::StorageError;
use super::row::Row;
use super::values::{GameId, StoredRoom};
use crate::GameRecord;

/// Where a [`Store`](super::Store) keeps its rows: a [`MemoryStorage`](super::MemoryStorage), or the SQLite file
/// behind `Store::open`. It cannot be implemented outside this crate; to keep games somewhere else, mirror a
/// `MemoryStorage`.
#[expect(private_bounds, reason = "the rows change with the format, so they stay private")]
pub trait Storage: Tables + 'static {}

/// Whether a save makes this the game that `latest_unfinished` finds.
#[derive(Clone, Copy)]
pub(crate) enum Recency {
    JustPlayed,
    NeverPlayedHere,
}

#[derive(Clone, Copy)]
pub(crate) enum Order {
    OldestFirst,
    NewestBefore(GameId),
}

/// A row that cannot be read comes as [`StorageError::BadGame`].
pub(crate) type Visitor<'a> =
    dyn FnMut(GameId, Result<Row, StorageError>) -> Result<ControlFlow<()>, StorageError> + 'a;

pub(crate) trait Tables: Debug + Send {
    /// Until `commit` or `roll_back`, no other writer's change is seen, and none is made if `writing`.
    fn begin(&mut self, writing: bool) -> Result<(), StorageError>;
    fn commit(&mut self) -> Result<(), StorageError>;
    fn roll_back(&mut self);
    /// Damage was found, so even closing must change nothing.
    fn freeze(&mut self) {}
    /// Makes the main file whole by itself.
    fn flush(&mut self) -> Result<(), StorageError> {
        Ok(())
    }

    fn game(&self, id: GameId) -> Result<Option<Row>, StorageError>;
    fn has_game(&self, id: GameId) -> Result<bool, StorageError>;
    fn game_ids(&self) -> Result<Vec<GameId>, StorageError>;
    fn each_game(&self, order: Order, visit: &mut Visitor<'_>) -> Result<(), StorageError>;
    fn latest_unfinished(&self) -> Result<Option<GameId>, StorageError>;
    /// Replaces the game `id`, or adds one under a number that was never used.
    fn put_game(&mut self, id: Option<GameId>, row: &Row, recency: Recency) -> Result<GameId, StorageError>;
    /// Removes the game and its parts.
    fn remove_game(&mut self, id: GameId) -> Result<(), StorageError>;

    /// The moves that do not fit in the game's row, in order.
    fn parts(&self, id: GameId) -> Result<Vec<String>, StorageError>;
    /// Puts `parts` in place of all those numbered `first` or more.
    fn replace_parts(&mut self, id: GameId, first: usize, parts: &[String]) -> Result<(), StorageError>;

    fn setting(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set_setting(&mut self, key: &str, value: &str) -> Result<(), StorageError>;

    fn room(&self, id: &str) -> Result<Option<StoredRoom>, StorageError>;
    /// Up to `limit` rooms, of `game` if one is given, by time of use and then id, both descending.
    fn rooms(&self, game: Option<GameId>, limit: usize) -> Result<Vec<StoredRoom>, StorageError>;
    fn put_room(&mut self, room: &StoredRoom) -> Result<(), StorageError>;
    fn remove_room(&mut self, id: &str) -> Result<(), StorageError>;
}

impl dyn Tables + '_ {
    pub(super) fn require(&self, id: GameId) -> Result<(), StorageError> {
        if self.has_game(id)? { Ok(()) } else { Err(StorageError::NoSuchGame(id)) }
    }

    /// The whole line of the game `id`, whose row this is.
    pub(super) fn line<'a>(&self, id: GameId, row: &'a Row) -> Result<Cow<'a, str>, StorageError> {
        let parts = if row.more == 0 { Vec::new() } else { self.parts(id)? };
        Ok(row.followed_by(&parts))
    }

    /// That game, played again.
    pub(super) fn record(&self, id: GameId, row: &Row) -> Result<GameRecord, StorageError> {
        row.replay(&self.line(id, row)?).map_err(|error| StorageError::BadGame(id, error.to_string()))
    }
}
