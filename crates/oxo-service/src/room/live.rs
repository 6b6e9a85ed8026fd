//! An open room. Each change is saved first, and only then shown to anyone.

use std::sync::{Arc, Mutex};

use oxo_engine::Host;
use oxo_records::GameId;
use oxo_referee::{ComputerMove, ComputerTurn};
use oxo_rules::{Game, Move, Player};
use oxo_text::Text;

use super::keys::Role;
use super::presence::{Closing, Presence, Wake};
use super::snapshot::{Snapshot, Verb};
use super::state::{RoomState, Stored};
use super::view::{RoomView, ViewSource};
use crate::links::{GameLink, LinkedGame};
use crate::request::actions::{Act, Join};
use crate::{Caller, Response, ServiceError, Token, limits, lock};

/// Where both locks are held, `state` is taken first.
pub(crate) struct Room {
    pub(crate) id: String,
    host: &'static dyn Host,
    state: Mutex<RoomState>,
    presence: Mutex<Presence>,
}

impl Room {
    pub(super) fn new(id: &str, state: RoomState) -> Arc<Room> {
        let presence = Presence::new(state.snapshot().into(), state.host.uptime()).into();
        Arc::new(Room { id: id.to_owned(), host: state.host, state: state.into(), presence })
    }

    pub(crate) fn view(&self, role: Role, text: Text) -> RoomView {
        let source = ViewSource::of(&lock(&self.presence));
        source.view(&self.id, role, text)
    }

    pub(crate) fn act(&self, token: &str, act: Act, text: Text) -> Result<RoomView, ServiceError> {
        let role = lock(&self.presence).role_of(token);
        let ((), source) = self.change(Some(role), |state| {
            state.act(&self.snapshot(), token, act)?;
            state.news.owner_left &= role != Role::Owner;
            // A program that only sends actions is there as long as it sends them.
            state.referee.set_attended(true);
            Ok(())
        })?;
        Ok(source.view(&self.id, role, text))
    }

    pub(crate) fn join(&self, token: &str, join: Join) -> Result<String, ServiceError> {
        self.change(Some(Role::Guest), |state| state.join(token, join)).map(|(token, _)| token)
    }

    pub(crate) fn link(&self) -> Result<GameLink, ServiceError> {
        self.change(None, |state| Ok(state.link())).map(|(link, _)| link)
    }

    pub(crate) fn play_by_link(&self, side: Player) -> Result<(), ServiceError> {
        let changed = self.change(None, |state| {
            state.referee.play_by_link(side);
            Ok(())
        });
        changed.map(drop)
    }

    /// Takes over what a link holds, for whoever plays `side` here, and plays their `reply`.
    pub(crate) fn receive(
        &self,
        link: &LinkedGame,
        side: Option<Player>,
        reply: Option<Move>,
    ) -> Result<(), ServiceError> {
        self.change(None, |state| state.receive(link, side))?;
        reply.map_or(Ok(()), |mv| self.change(Some(Role::Owner), |state| state.reply(mv)).map(drop))
    }

    pub(crate) fn game_for_hint(&self, role: Role) -> Result<Game, ServiceError> {
        let room = self.snapshot();
        room.permitted(role).contains(&Verb::Hint).then(|| room.game.clone()).ok_or(ServiceError::NotNow)
    }

    pub(crate) fn invitation(&self, role: Role) -> Result<Token, ServiceError> {
        match role {
            Role::Owner => self.snapshot().keys.invitation().cloned().ok_or(ServiceError::NotNow),
            Role::Guest | Role::Watcher => Err(ServiceError::NotYours),
        }
    }

    /// Says whether the owner has gone on to another game. Only their browser knows: any other of the host's may open
    /// one too.
    pub(crate) fn set_owner_left(&self, role: Role, left: bool) -> Result<(), ServiceError> {
        if role != Role::Owner {
            return Err(ServiceError::NotYours);
        }
        let changed = self.change(Some(role), |state| {
            state.news.owner_left = left && state.keys.sharing.is_some();
            Ok(())
        });
        changed.map(drop)
    }

    /// The computer's turn, if it is due and not already out.
    pub(crate) fn computer_turn(&self) -> Option<ComputerTurn> {
        let due = self.is_open() && self.snapshot().thinking;
        due.then(|| lock(&self.state).referee.computer_turn())?
    }

    pub(crate) fn accept(&self, decided: ComputerMove) -> Result<(), ServiceError> {
        let changed = self.change(None, |state| {
            if !state.referee.expects(&decided) {
                return Err(ServiceError::Stale);
            }
            state.referee.accept(decided);
            state.version += 1;
            Ok(())
        });
        changed.map(drop)
    }

    pub(crate) fn follow(self: &Arc<Room>, caller: &Caller, wake: Wake) -> Result<Follower, ServiceError> {
        let number = lock(&self.presence).admit(&caller.token, wake)?;
        let room = self.snapshot();
        if room.news.owner_left && room.keys.owner.is(&caller.token) {
            // If this cannot be saved, the owner still shows as present.
            let _ = self.set_owner_left(Role::Owner, false);
        }
        self.update_attendance();
        Ok(Follower { room: Arc::clone(self), number, caller: caller.clone() })
    }

    /// Reads the room again, if another writer has changed it.
    pub(super) fn reload(&self) {
        let mut state = lock(&self.state);
        if self.restore(&mut state, false) {
            state.version += 1;
            state.game_version = state.version;
            self.show(|presence| presence.snapshot = state.snapshot().into());
        }
    }

    pub(super) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&lock(&self.presence).snapshot)
    }

    pub(super) fn saved_game(&self) -> Option<GameId> {
        lock(&self.state).recorded.game
    }

    pub(super) fn is_open(&self) -> bool {
        lock(&self.presence).closed.is_none()
    }

    pub(super) fn touch(&self) {
        lock(&self.presence).used = self.host.uptime();
    }

    pub(super) fn unload_if_idle(&self) {
        let mut presence = lock(&self.presence);
        if presence.is_empty() && self.host.uptime().saturating_sub(presence.used) >= limits::ROOM_IDLE_TIME {
            presence.closed.get_or_insert(Closing::Unloaded);
        }
    }

    /// Closes the room for good if `deletion` succeeds. No change gets in between, to bring its game back.
    pub(super) fn delete<E>(&self, deletion: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
        let _state = lock(&self.state);
        deletion().map(|()| self.show(|presence| presence.closed = Some(Closing::Deleted)))
    }

    /// Makes a change and saves it. One that cannot be saved is undone, version and all, so it can be sent again.
    fn change<T>(
        &self,
        actor: Option<Role>,
        change: impl FnOnce(&mut RoomState) -> Result<T, ServiceError>,
    ) -> Result<(T, ViewSource), ServiceError> {
        let mut state = lock(&self.state);
        if !self.is_open() {
            return Err(ServiceError::Stale);
        }
        let (version, before) = (state.version, self.snapshot());
        let result = change(&mut state)?;
        let mut after = state.snapshot();
        state.news.events.record(&before, &after, actor);
        after.news.clone_from(&state.news);
        if let Err(error) = state.save(&self.id) {
            state.version = version;
            if self.restore(&mut state, true) {
                // Another writer may have changed the game meanwhile.
                state.version += u64::from(state.referee.game() != &before.game);
                state.game_version = state.version;
                self.show(|presence| presence.snapshot = state.snapshot().into());
            }
            return Err(error);
        }
        if after.game != before.game || after.keys != before.keys {
            state.game_version = state.version;
        }
        self.show(|presence| presence.snapshot = after.into());
        Ok((result, ViewSource::of(&lock(&self.presence))))
    }

    /// Says whether the state was replaced by the store's. A room that cannot be read again closes.
    fn restore(&self, state: &mut RoomState, forced: bool) -> bool {
        let closing = match state.restore(&self.id, forced) {
            Ok(Stored::Same) => return false,
            Ok(Stored::Changed) => {
                let attended = lock(&self.presence).has_players();
                state.referee.set_attended(attended);
                return true;
            }
            Ok(Stored::Gone) => Closing::Deleted,
            Err(_) => Closing::Unloaded,
        };
        self.show(|presence| presence.closed = Some(closing));
        false
    }

    /// Runs the clock only while a player follows, and counts the room as used.
    fn update_attendance(&self) {
        self.touch();
        self.show(|_| ());
        let mut state = lock(&self.state);
        if self.is_open() {
            let attended = lock(&self.presence).has_players();
            state.referee.set_attended(attended);
            // Nothing has changed that a failure would lose.
            let _ = state.save(&self.id);
        }
    }

    fn show(&self, change: impl FnOnce(&mut Presence)) {
        let mut presence = lock(&self.presence);
        change(&mut presence);
        presence.wake_all();
    }
}

/// Someone who is following a room. Dropping it tells the others, and may wait for the store.
pub struct Follower {
    room: Arc<Room>,
    number: u64,
    caller: Caller,
}

impl Follower {
    /// The whole room as JSON, so a slow reader needs only the newest. This does not wait for the store.
    pub fn view(&self) -> String {
        let role = lock(&self.room.presence).role_of(&self.caller.token);
        Response::of(&self.room.view(role, self.caller.text)).body
    }

    /// Whether the room has closed, so that the next view is the last. Follow again to learn whether it is gone.
    pub fn is_over(&self) -> bool {
        !self.room.is_open()
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        lock(&self.room.presence).dismiss(self.number);
        self.room.update_attendance();
    }
}
