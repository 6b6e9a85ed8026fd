//! The open rooms, and opening one again from the store. All of it may wait for the disk.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use oxo_records::{GameId, Store, StoreError};
use oxo_referee::Referee;
use oxo_rules::{Player, Rules};
use serde::Serialize;

use super::keeping::{LATEST, Record, room_of_game};
use super::play::Room;
use super::state::{Keys, Role, Sharing, Unsaved};
use crate::access::Token;
use crate::app::lock;
use crate::error::ApiError;
use crate::limits;

/// What admits someone to a room.
#[derive(Clone, Serialize)]
pub(crate) struct Pass {
    pub(crate) room: String,
    pub(crate) token: Token,
}

pub(crate) struct Rooms {
    open: Mutex<HashMap<String, Arc<Room>>>,
    store: Result<Store, Unsaved>,
    latest: Mutex<Option<String>>,
}

impl Rooms {
    /// With `rules`, the room of the last run is taken up again only if it plays them.
    pub(crate) fn new(store: Option<Result<Store, StoreError>>, rules: Option<Rules>) -> Rooms {
        let store = store.map_or(Err(Unsaved::NoHome), |store| store.map_err(Unsaved::Store));
        let rooms = Rooms { open: Mutex::default(), store, latest: Mutex::default() };
        let suits = |room: Arc<Room>| rules.is_none_or(|rules| rules == room.live().snapshot.game.rules());
        *lock(&rooms.latest) = rooms.setting(LATEST).filter(|id| rooms.find(id, None).is_ok_and(suits));
        rooms
    }

    fn setting(&self, key: &str) -> Option<String> {
        self.store.as_ref().ok()?.setting(key).ok()?
    }

    /// Opens a room. If the store cannot take it, it is played unsaved, and says so.
    pub(crate) fn create(&self, referee: Referee, invite: bool) -> Result<Pass, ApiError> {
        make_space(&mut lock(&self.open))?;
        let id = format!("{:016x}", rand::random::<u64>());
        let keys = Keys { owner: Token::new(), sharing: invite.then(|| Sharing::new(Player::X)) };
        let store = self.store.clone().and_then(|store| {
            Record::new(&keys, &referee).save(&store, &id).map_err(Unsaved::Store)?;
            Ok(store)
        });
        let pass = Pass { room: id.clone(), token: keys.owner.clone() };
        let referee = referee.saving_to(store.clone().ok());
        self.admit(&id, Room::new(id.clone(), keys, referee, store))?;
        self.set_latest(&id);
        Ok(pass)
    }

    fn set_latest(&self, id: &str) {
        *lock(&self.latest) = Some(id.to_owned());
        if let Ok(store) = &self.store {
            // Without it the next run starts on a new board, and the game is still among the saved ones.
            let _ = store.set_setting(LATEST, id);
        }
    }

    /// Adds `room`, unless another request has opened the same one meanwhile.
    fn admit(&self, id: &str, room: Arc<Room>) -> Result<Arc<Room>, ApiError> {
        let mut open = lock(&self.open);
        if let Some(first) = open.get(id).filter(|first| !first.live().closed) {
            return Ok(Arc::clone(first));
        }
        make_space(&mut open)?;
        open.insert(id.to_owned(), Arc::clone(&room));
        Ok(room)
    }

    /// With a `token`, a room that is not open is opened only if that token admits to it.
    fn find(&self, id: &str, token: Option<&str>) -> Result<Arc<Room>, ApiError> {
        if let Some(room) = lock(&self.open).get(id).filter(|room| !room.live().closed) {
            room.touch();
            return Ok(Arc::clone(room));
        }
        let store = self.store.as_ref().map_err(|_| ApiError::NoRoom)?;
        // A store's own error names a path, which a guest must not learn.
        let record = Record::load(store, id).map_err(|_| ApiError::Internal)?;
        let admits = |record: &Record| token.is_none_or(|token| record.keys.role(token).is_some());
        let record = record.filter(admits).ok_or(ApiError::NoRoom)?;
        let referee = record.referee(store).map_err(|_| ApiError::Internal)?;
        self.admit(id, Room::new(id.to_owned(), record.keys, referee, Ok(store.clone())))
    }

    /// A wrong token gets the same answer as a room that does not exist.
    pub(crate) fn enter(&self, id: &str, token: &str) -> Result<(Arc<Room>, Role), ApiError> {
        let room = self.find(id, Some(token))?;
        let role = room.live().snapshot.keys.role(token).ok_or(ApiError::NoRoom)?;
        Ok((room, role))
    }

    /// The host's way back to the room opened last.
    pub(crate) fn latest(&self) -> Option<Pass> {
        let id = lock(&self.latest).clone()?;
        self.find(&id, None).ok().map(|room| pass_for_host(&room))
    }

    /// The room in which a saved game is being played, or a new one for it.
    pub(crate) fn resume(&self, game: GameId) -> Result<Pass, ApiError> {
        let store = self.store.as_ref().map_err(|_| ApiError::NotFound)?;
        let referee = Referee::resume(store.clone(), game)?;
        let Some(room) = self.room_playing(game) else { return self.create(referee, false) };
        if room.live().snapshot.game != *referee.game() {
            // It has been played on elsewhere since.
            room.close();
        }
        let pass = pass_for_host(&room);
        self.set_latest(&pass.room);
        Ok(pass)
    }

    pub(crate) fn delete(&self, game: GameId) -> Result<(), ApiError> {
        let store = self.store.as_ref().map_err(|_| ApiError::NotFound)?;
        let room = self.room_playing(game);
        store.delete(game)?;
        room.iter().for_each(|room| room.close());
        Ok(store.remove_setting(&room_of_game(game))?)
    }

    fn room_playing(&self, game: GameId) -> Option<Arc<Room>> {
        let room = self.find(&self.setting(&room_of_game(game))?, None).ok()?;
        (room.saved_game() == Some(game)).then_some(room)
    }
}

/// A seat in a shared room is given out once, to the browser that took it. Any other gets to watch.
fn pass_for_host(room: &Room) -> Pass {
    let snapshot = room.live().snapshot;
    Pass { room: snapshot.id.clone(), token: snapshot.invitation().unwrap_or(&snapshot.keys.owner).clone() }
}

fn make_space(open: &mut HashMap<String, Arc<Room>>) -> Result<(), ApiError> {
    if open.len() >= limits::OPEN_ROOMS {
        open.retain(|_, room| {
            if room.is_idle() {
                room.close();
            }
            !room.live().closed
        });
    }
    if open.len() < limits::OPEN_ROOMS { Ok(()) } else { Err(ApiError::TooManyRooms) }
}
