//! The open rooms, and opening one again from the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use oxo_engine::Host;
use oxo_records::{GameId, Store, StoreError};
use oxo_referee::Referee;
use oxo_rules::{Player, Rules};
use serde::Serialize;

use super::keys::{Keys, Role, Sharing};
use super::live::Room;
use super::record::{DAY, News, Record, Unsaved, timestamp};
use super::state::RoomState;
use crate::{ServiceError, Token, limits, lock};

/// The setting that names the room that the host opened last.
const LATEST: &str = "web.latest";

/// What admits someone to a room.
#[derive(Clone, Serialize)]
pub(crate) struct Pass {
    pub(crate) room: String,
    pub(crate) token: Token,
}

pub(crate) struct Rooms {
    host: &'static dyn Host,
    open: Mutex<HashMap<String, Arc<Room>>>,
    store: Result<Store, Unsaved>,
    latest: Mutex<Option<String>>,
    /// When unused rooms were last deleted, by the calendar.
    expired_at: Mutex<Duration>,
}

impl Rooms {
    /// With `rules`, the room of the last run is taken up again only if it plays them.
    pub(crate) fn new(
        host: &'static dyn Host,
        store: Option<Result<Store, StoreError>>,
        rules: Option<Rules>,
    ) -> Rooms {
        let store = store.map_or(Err(Unsaved::NoHome), |store| store.map_err(Unsaved::Store));
        let rooms =
            Rooms { host, store, open: Mutex::default(), latest: Mutex::default(), expired_at: Mutex::default() };
        rooms.expire_unused();
        let suits = |room: Arc<Room>| rules.is_none_or(|rules| rules == room.snapshot().game.rules());
        *lock(&rooms.latest) = rooms.stored_latest().filter(|id| rooms.find(id, None).is_ok_and(suits));
        rooms
    }

    /// Opens a room. If the store cannot take it, it is played unsaved, and says so.
    pub(crate) fn create(&self, referee: Referee, invite: bool) -> Result<Pass, ServiceError> {
        self.expire_unused();
        make_space(&mut lock(&self.open))?;
        let id = format!("{:016x}", self.host.random());
        let keys = Keys { owner: Token::new(self.host), sharing: invite.then(|| Sharing::new(Player::X, self.host)) };
        let record = Record::new(&keys, &News::default(), &referee);
        let store = self.store.clone().and_then(|store| {
            store.put_room(&record.stored(&id, self.host)).map_err(Unsaved::Store)?;
            Ok(store)
        });
        let referee = referee.saving_to(store.clone().ok());
        self.admit(Room::new(&id, RoomState::new(self.host, record, referee, store)))?;
        self.set_latest(&id);
        Ok(Pass { room: id, token: keys.owner })
    }

    /// A wrong token gets the same answer as a room that does not exist.
    pub(crate) fn enter(&self, id: &str, token: &str) -> Result<(Arc<Room>, Role), ServiceError> {
        let room = self.find(id, Some(token))?;
        let role = room.snapshot().keys.role(token).ok_or(ServiceError::NoRoom)?;
        Ok((room, role))
    }

    pub(crate) fn open_one(&self, id: &str) -> Option<Arc<Room>> {
        lock(&self.open).get(id).filter(|room| room.is_open()).cloned()
    }

    /// The host's way back to the room opened last.
    pub(crate) fn latest(&self) -> Option<Pass> {
        let id = lock(&self.latest).clone()?;
        self.find(&id, None).ok().map(|room| pass_for_host(&room))
    }

    /// The seat of whoever opened the room, for another of the host's devices.
    pub(crate) fn owners_pass(&self, id: &str) -> Result<Pass, ServiceError> {
        Ok(Pass { room: id.to_owned(), token: self.find(id, None)?.snapshot().keys.owner.clone() })
    }

    /// The room in which a saved game is being played, or a new one for it.
    pub(crate) fn resume(&self, game: GameId) -> Result<Pass, ServiceError> {
        let store = self.store.as_ref().map_err(|_| ServiceError::NotFound)?;
        let referee = Referee::resume_on(self.host, store.clone(), game)?;
        let stored = store.room_of_game(game)?.and_then(|stored| self.find(&stored.id, None).ok());
        // It may have been played on elsewhere since.
        let current = stored.inspect(|room| room.reload()).filter(|room| room.saved_game() == Some(game));
        let Some(room) = current.filter(|room| room.is_open()) else { return self.create(referee, false) };
        self.set_latest(&room.id);
        Ok(pass_for_host(&room))
    }

    /// Deletes a game, and the room in which it is the current one.
    pub(crate) fn delete(&self, game: GameId) -> Result<(), ServiceError> {
        let store = self.store.as_ref().map_err(|_| ServiceError::NotFound)?;
        Ok(match store.room_of_game(game)?.and_then(|stored| self.open_one(&stored.id)) {
            Some(room) => room.delete(|| store.delete(game)),
            None => store.delete(game),
        }?)
    }

    /// Reads every open room again, and gives them.
    pub(crate) fn reload(&self) -> Vec<Arc<Room>> {
        if let Some(id) = self.stored_latest() {
            *lock(&self.latest) = Some(id);
        }
        let rooms: Vec<_> = lock(&self.open).values().filter(|room| room.is_open()).cloned().collect();
        rooms.iter().for_each(|room| room.reload());
        rooms
    }

    fn stored_latest(&self) -> Option<String> {
        self.store.as_ref().ok()?.setting(LATEST).ok()?
    }

    fn set_latest(&self, id: &str) {
        *lock(&self.latest) = Some(id.to_owned());
        if let Ok(store) = &self.store {
            // Without it the next run starts on a new board, and the game is still among the saved ones.
            let _ = store.set_setting(LATEST, id);
        }
    }

    /// At most once a day. A failure only leaves them until the next.
    fn expire_unused(&self) {
        let (now, mut expired_at) = (self.host.unix_time(), lock(&self.expired_at));
        if let Some(store) = self.store.as_ref().ok().filter(|_| now.saturating_sub(*expired_at) > DAY) {
            *expired_at = now;
            let _ = store.expire_rooms(timestamp(now.saturating_sub(limits::ROOM_LIFE)));
        }
    }

    /// Adds `room`, unless another request has opened the same one meanwhile.
    fn admit(&self, room: Arc<Room>) -> Result<Arc<Room>, ServiceError> {
        let mut open = lock(&self.open);
        if let Some(first) = open.get(&room.id).filter(|first| first.is_open()) {
            return Ok(Arc::clone(first));
        }
        make_space(&mut open)?;
        open.insert(room.id.clone(), Arc::clone(&room));
        Ok(room)
    }

    /// With a `token`, a room that is not open is opened only if that token admits to it.
    fn find(&self, id: &str, token: Option<&str>) -> Result<Arc<Room>, ServiceError> {
        if let Some(room) = self.open_one(id) {
            room.touch();
            return Ok(room);
        }
        let store = self.store.as_ref().map_err(|_| ServiceError::NoRoom)?;
        // A store's own error names a path, which a guest must not learn.
        let record = Record::load(store, id).map_err(|_| ServiceError::Internal)?;
        let admits = |record: &Record| token.is_none_or(|token| record.keys.role(token).is_some());
        let record = record.filter(admits).ok_or(ServiceError::NoRoom)?;
        let referee = record.referee(store, self.host).map_err(|_| ServiceError::Internal)?;
        self.admit(Room::new(id, RoomState::new(self.host, record, referee, Ok(store.clone()))))
    }
}

/// In a shared room the host may be either player, or neither, so a seat has to be asked for.
fn pass_for_host(room: &Room) -> Pass {
    let keys = &room.snapshot().keys;
    Pass { room: room.id.clone(), token: keys.invitation().unwrap_or(&keys.owner).clone() }
}

fn make_space(open: &mut HashMap<String, Arc<Room>>) -> Result<(), ServiceError> {
    if open.len() >= limits::OPEN_ROOMS {
        open.retain(|_, room| {
            room.unload_if_idle();
            room.is_open()
        });
    }
    if open.len() < limits::OPEN_ROOMS { Ok(()) } else { Err(ServiceError::TooManyRooms) }
}
