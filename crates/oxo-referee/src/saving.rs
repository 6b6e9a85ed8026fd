//! Saving a game as it changes.

use oxo_records::{GameId, GameRecord, Slot, Store, StoreError, StoredRoom};

/// Whether the game as it stands is in the store.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Saving {
    /// There is no store, or nobody has played in the game yet.
    #[default]
    Idle,
    /// It is saved under this id.
    Saved(GameId),
    /// The last save failed. Play goes on, and the next change tries again with all that is missing.
    Failed(StoreError),
}

/// Makes the room that plays a game, given the game's id if it is saved.
pub(crate) type RoomFor<'a> = &'a dyn Fn(Option<GameId>) -> StoredRoom;

#[derive(Debug, Default)]
pub(crate) struct Saver {
    pub(crate) store: Option<Store>,
    /// Whether changes wait to be saved together with a room.
    pub(crate) deferred: bool,
    slot: Option<Slot>,
    pub(crate) status: Saving,
    /// Whether the game has changed since the last save.
    dirty: bool,
    /// The first ply that has been played anew since the last save.
    first_new: Option<usize>,
    /// Whether a player has acted in this game. The computer's opening against a person is not worth saving.
    was_played: bool,
    /// Whether one has acted since the last save. Only that brings back a game that was deleted.
    just_played: bool,
}

impl Saver {
    pub(crate) fn resuming(store: Store, slot: Slot) -> Saver {
        let status = Saving::Saved(slot.id());
        Saver { store: Some(store), slot: Some(slot), status, was_played: true, ..Saver::default() }
    }

    pub(crate) fn next_game(&mut self) {
        *self = Saver { store: self.store.take(), deferred: self.deferred, ..Saver::default() };
    }

    /// Notes that the next change is a player's own act.
    #[inline]
    pub(crate) fn note_player_act(&mut self) {
        (self.was_played, self.just_played) = (true, true);
    }

    #[inline]
    pub(crate) fn note_new_move(&mut self, ply: usize) {
        self.first_new = Some(self.first_new.map_or(ply, |first| first.min(ply)));
    }

    /// Saves the change, unless it is deferred. A failure shows in `status`.
    pub(crate) fn note_change(&mut self, record: &GameRecord) {
        self.dirty = self.was_played;
        if !self.deferred {
            let _ = self.save(record, None);
        }
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.dirty
    }

    /// Writes the game, if it has changed, and its room in one transaction.
    pub(crate) fn save(&mut self, record: &GameRecord, room: Option<RoomFor>) -> Result<(), StoreError> {
        let just_played = std::mem::take(&mut self.just_played);
        let Some(store) = &self.store else { return Ok(()) };
        if !self.dirty {
            return room.map_or(Ok(()), |room| store.put_room(&room(self.slot.map(Slot::id))));
        }
        let unchanged = self.first_new.unwrap_or(usize::MAX);
        match store.save_in_room(self.slot, record, unchanged, |id| room.map(|room| room(Some(id)))) {
            Ok(slot) => {
                (self.slot, self.first_new, self.dirty) = (Some(slot), None, false);
                self.status = Saving::Saved(slot.id());
                Ok(())
            }
            Err(StoreError::NoSuchGame { .. }) if self.slot.is_some() => {
                self.next_game();
                (self.was_played, self.dirty) = (just_played, just_played);
                self.save(record, room)
            }
            Err(error) => {
                self.status = Saving::Failed(error.clone());
                Err(error)
            }
        }
    }

    /// The next change saves the time again, so a failure here loses next to nothing.
    pub(crate) fn save_seconds(&self, seconds: u64) {
        if let (Some(store), Some(slot)) = (&self.store, self.slot) {
            let _ = store.save_seconds(slot, seconds);
        }
    }

    pub(crate) fn is_outdated(&self) -> bool {
        let (Some(store), Some(slot)) = (&self.store, self.slot) else { return false };
        matches!(store.is_current(slot), Ok(false) | Err(StoreError::NoSuchGame { .. }))
    }
}
