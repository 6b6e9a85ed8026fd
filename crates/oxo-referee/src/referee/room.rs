//! Saving a game together with the room that plays it, so that the two never disagree.

use oxo_records::{GameId, StoreError, StoredRoom};

use super::Referee;

#[doc(hidden)]
impl Referee {
    /// From now on, nothing is saved until [`save_in_room`](Referee::save_in_room). Call that after each change.
    pub fn defer_saving(&mut self) {
        self.saver.deferred = true;
    }

    /// Whether the game has a change that waits to be saved.
    pub fn needs_saving(&self) -> bool {
        self.saver.is_dirty()
    }

    /// Saves the game and its room in one transaction. `room` is given the game's id, if the game is a saved one.
    pub fn save_in_room(&mut self, room: impl Fn(&Referee, Option<GameId>) -> StoredRoom) -> Result<(), StoreError> {
        let mut saver = std::mem::take(&mut self.saver);
        let saved = saver.save(&self.record, Some(&|game| room(self, game)));
        self.saver = saver;
        saved
    }
}
