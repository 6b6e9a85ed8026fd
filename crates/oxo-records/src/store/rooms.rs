//! Rooms: what a driver keeps beside a game, such as seats and invitations.

use jiff::Timestamp;

use super::{GameId, Store, StoreError, StoredRoom};

#[doc(hidden)]
impl Store {
    /// The room called `id`.
    pub fn room(&self, id: &str) -> Result<Option<StoredRoom>, StoreError> {
        self.read(|tables| tables.room(id))
    }

    /// Adds or replaces a room. One whose game was deleted stays deleted, and gives [`StoreError::NoSuchGame`].
    pub fn put_room(&self, room: &StoredRoom) -> Result<(), StoreError> {
        self.write(|tables| {
            room.game.map_or(Ok(()), |game| tables.require(game))?;
            tables.put_room(room)
        })
    }

    /// The room that played `game` last.
    pub fn room_of_game(&self, game: GameId) -> Result<Option<StoredRoom>, StoreError> {
        self.read(|tables| Ok(tables.rooms(Some(game), 1)?.pop()))
    }

    /// Removes the rooms that were last used before `time`, leaves their games, and says how many there were.
    pub fn expire_rooms(&self, time: Timestamp) -> Result<usize, StoreError> {
        self.write(|tables| {
            let mut unused = tables.rooms(None, usize::MAX)?;
            unused.retain(|room| room.used.as_second() < time.as_second());
            unused.iter().try_for_each(|room| tables.remove_room(&room.id))?;
            Ok(unused.len())
        })
    }
}
