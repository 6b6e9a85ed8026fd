//! Keeping a game in the store.

use oxo_records::{GameId, GameRecord, Slot, Store, StoreError};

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

#[derive(Debug, Default)]
pub(crate) struct Saver {
    pub(crate) store: Option<Store>,
    slot: Option<Slot>,
    pub(crate) status: Saving,
    /// The first ply that has been played anew since the last save.
    first_new: Option<usize>,
    /// Whether the game has earned a place in the store.
    wanted: bool,
    /// Whether the change being saved would earn one. Only such a change brings back a game that was deleted.
    earning: bool,
}

impl Saver {
    pub(crate) fn resuming(store: Store, slot: Slot) -> Saver {
        let status = Saving::Saved(slot.id());
        Saver { store: Some(store), slot: Some(slot), status, wanted: true, ..Saver::default() }
    }

    pub(crate) fn next_game(&mut self) {
        *self = Saver { store: self.store.take(), ..Saver::default() };
    }

    /// Notes that the next save is of something that a player of the game did.
    #[inline]
    pub(crate) fn earn(&mut self) {
        (self.wanted, self.earning) = (true, true);
    }

    #[inline]
    pub(crate) fn note_new_move(&mut self, ply: usize) {
        self.first_new = Some(self.first_new.map_or(ply, |first| first.min(ply)));
    }

    pub(crate) fn save(&mut self, record: &GameRecord) {
        let earning = std::mem::take(&mut self.earning);
        let Some(store) = self.store.as_ref().filter(|_| self.wanted) else { return };
        self.status = match store.save_from(self.slot, record, self.first_new.unwrap_or(usize::MAX)) {
            Ok(slot) => {
                self.first_new = None;
                Saving::Saved(self.slot.insert(slot).id())
            }
            Err(StoreError::NoSuchGame { .. }) if self.slot.is_some() => {
                self.next_game();
                self.wanted = earning;
                return self.save(record);
            }
            Err(error) => Saving::Failed(error),
        };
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
