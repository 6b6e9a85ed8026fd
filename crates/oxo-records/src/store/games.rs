//! Saving, loading and deleting one game.

use super::error::{StorageError, unless_bad};
use super::row::{Row, parts_from};
use super::tables::{Recency, Tables};
use super::{GameId, Store, StoreError, StoredRoom};
use crate::GameRecord;

/// A saved game as it was last seen, which lets a save notice another writer's change.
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

impl Store {
    /// Saves a new game, or the game in `slot` again, and returns the slot for the next save.
    ///
    /// `unchanged` says how many moves need not be written again, which keeps the cost of a save constant; 0 is always
    /// safe. Counting the moves played and then those that can be redone, that many must be as they were when `slot`
    /// was issued. Undo, redo and resigning change none, so `usize::MAX` will do for them.
    ///
    /// A game that another writer has changed is saved under a new id. One that was deleted is not saved, and gives
    /// [`StoreError::NoSuchGame`]; to keep it after all, save it with no slot.
    pub fn save_from(&self, slot: Option<Slot>, record: &GameRecord, unchanged: usize) -> Result<Slot, StoreError> {
        self.save_in_room(slot, record, unchanged, |_| None)
    }

    /// [`save_from`](Store::save_from), and in the same transaction the room that plays the game, if there is one.
    #[doc(hidden)]
    pub fn save_in_room(
        &self,
        slot: Option<Slot>,
        record: &GameRecord,
        unchanged: usize,
        room: impl FnOnce(GameId) -> Option<StoredRoom>,
    ) -> Result<Slot, StoreError> {
        self.write(|tables| {
            let (slot, first_part) = match slot.map(|slot| row_in(tables, slot)).transpose()?.flatten() {
                Some(saved) => (slot, saved.first_stale_part(unchanged, &record.game)),
                None => (None, 1),
            };
            let revision = slot.map_or(0, |slot| slot.revision.wrapping_add(1));
            let id = tables.put_game(slot.map(Slot::id), &Row::new(record, revision), Recency::JustPlayed)?;
            tables.replace_parts(id, first_part, &parts_from(&record.game, first_part))?;
            room(id).map_or(Ok(()), |room| tables.put_room(&room))?;
            Ok(Slot { id, revision })
        })
    }

    /// Saves only the time played, and leaves `slot` valid. A game that has been changed or deleted is left alone,
    /// since a clock is no reason to copy it or to bring it back.
    #[doc(hidden)]
    pub fn save_seconds(&self, slot: Slot, seconds: u64) -> Result<(), StoreError> {
        self.write(|tables| match row_in(tables, slot) {
            Ok(Some(mut row)) => {
                row.set_seconds(seconds);
                tables.put_game(Some(slot.id), &row, Recency::JustPlayed).map(drop)
            }
            Ok(None) | Err(StorageError::NoSuchGame(_)) => Ok(()),
            Err(fault) => Err(fault),
        })
    }

    /// Whether no other writer has changed the game since `slot` was issued. A deleted one gives
    /// [`StoreError::NoSuchGame`].
    #[doc(hidden)]
    pub fn is_current(&self, slot: Slot) -> Result<bool, StoreError> {
        self.read(|tables| Ok(row_in(tables, slot)?.is_some()))
    }

    /// Reads a game by playing its moves again, with those that can be redone.
    pub fn load(&self, id: GameId) -> Result<(Slot, GameRecord), StoreError> {
        self.read(|tables| {
            let row = tables.game(id)?.ok_or(StorageError::NoSuchGame(id))?;
            Ok((Slot { id, revision: row.revision }, tables.record(id, &row)?))
        })
    }

    /// The unfinished game that was played last. Games that were only imported come after all others.
    pub fn latest_unfinished(&self) -> Result<Option<GameId>, StoreError> {
        self.read(|tables| tables.latest_unfinished())
    }

    /// Deletes a game for good, and the rooms that were playing it.
    pub fn delete(&self, id: GameId) -> Result<(), StoreError> {
        // Asked first, so that a database that takes no changes still says that there is no such game.
        self.read(|tables| tables.require(id))?;
        self.write(|tables| {
            for room in tables.rooms(Some(id), usize::MAX)? {
                tables.remove_room(&room.id)?;
            }
            tables.remove_game(id)
        })
    }
}

/// The game's row, unless another writer has changed it.
fn row_in(tables: &dyn Tables, slot: Slot) -> Result<Option<Row>, StorageError> {
    let Some(row) = unless_bad(tables.game(slot.id))? else { return Ok(None) };
    let row = row.ok_or(StorageError::NoSuchGame(slot.id))?;
    Ok((row.revision == slot.revision).then_some(row))
}
