//! Keeping a game in the store.

use oxo_records::{GameId, GameRecord, Slot, Store, StoreError};

/// Whether the game as it stands is in the store.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Saving {
    /// There is no store, or no move yet to keep.
    #[default]
    Idle,
    /// It is saved under this id.
    Saved(GameId),
    /// The last save failed. Play goes on, and the next change tries again with the whole game.
    Failed(StoreError),
}

#[derive(Debug, Default)]
pub(crate) struct Saver {
    pub(crate) store: Option<Store>,
    slot: Option<Slot>,
    pub(crate) status: Saving,
}

impl Saver {
    pub(crate) fn resuming(store: Store, slot: Slot) -> Saver {
        Saver { store: Some(store), slot: Some(slot), status: Saving::Saved(slot.id()) }
    }

    pub(crate) fn next_game(&mut self) {
        *self = Saver { store: self.store.take(), ..Saver::default() };
    }

    pub(crate) fn save(&mut self, record: &GameRecord) {
        let untouched = self.slot.is_none() && record.game.moves().is_empty() && record.game.outcome().is_none();
        let Some(store) = self.store.as_ref().filter(|_| !untouched) else { return };
        self.status = match store.save(self.slot, record) {
            Ok(slot) => Saving::Saved(self.slot.insert(slot).id()),
            Err(error) => Saving::Failed(error),
        };
    }
}
