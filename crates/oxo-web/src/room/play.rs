//! Changing a room. Each change is saved first, and only then shown to anyone.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use oxo_records::{GameId, Store};
use oxo_referee::{Referee, Saving, Seat};
use oxo_rules::{ByPlayer, Player};
use tokio::sync::watch;

use super::keeping::{Record, saved_id};
use super::state::{Keys, Live, Offer, Role, Sharing, Snapshot, Unsaved, Verb};
use crate::access::Token;
use crate::app::{App, blocking, lock};
use crate::error::ApiError;
use crate::limits;
use crate::message::{Act, Action, read_move};

/// The computer waits this long, so that the eye can follow whose stone is whose.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(350);

pub(crate) struct Room {
    table: Mutex<Table>,
    live: watch::Sender<Live>,
    used: Mutex<Instant>,
}

struct Table {
    id: String,
    version: u64,
    keys: Keys,
    referee: Referee,
    offer: Option<Offer>,
    store: Result<Store, Unsaved>,
    /// What the store holds.
    recorded: Record,
}

impl Table {
    fn snapshot(&self) -> Arc<Snapshot> {
        let referee = &self.referee;
        Arc::new(Snapshot {
            id: self.id.clone(),
            version: self.version,
            keys: self.keys.clone(),
            game: referee.game().clone(),
            seats: referee.seats().clone(),
            score: referee.score(),
            offer: self.offer,
            can_undo: referee.can_undo(),
            can_take_back: ByPlayer::from_fn(|player| referee.can_take_back(player)),
            thinking: referee.is_computers_turn() && !self.is_full(),
            unsaved: self.store.as_ref().err().cloned(),
        })
    }

    fn is_full(&self) -> bool {
        self.referee.game().moves().len() >= limits::PLIES
    }

    fn save(&mut self) -> Result<(), ApiError> {
        let Ok(store) = &self.store else { return Ok(()) };
        if matches!(self.referee.saving(), Saving::Failed(_)) {
            return Err(ApiError::NotSaved);
        }
        let record = Record::new(&self.keys, &self.referee);
        if record != self.recorded {
            record.save(store, &self.id).map_err(|_| ApiError::NotSaved)?;
            self.recorded = record;
        }
        Ok(())
    }

    /// Does what the snapshot has permitted to the holder of `side`.
    fn apply(&mut self, action: Action, side: Player) -> Result<(), ApiError> {
        let shared = self.keys.sharing.is_some();
        let mut offer = None;
        match action {
            Action::Move(_) if self.is_full() => return Err(ApiError::TooManyMoves),
            Action::Move(answer) => self.referee.play(read_move(self.referee.game(), &answer.text)?)?,
            Action::Undo if shared => offer = Some(Offer { kind: Verb::Undo, by: side }),
            Action::Rematch if shared => offer = Some(Offer { kind: Verb::Rematch, by: side }),
            Action::Undo => _ = self.referee.undo(),
            Action::Redo => _ = self.referee.redo(),
            Action::Resign => self.referee.resign(side)?,
            Action::Rematch => self.referee.rematch(),
            Action::Accept if self.offer.is_some_and(|offer| offer.kind == Verb::Undo) => {
                self.referee.take_back(!side);
            }
            Action::Accept => {
                self.referee.rematch();
                self.keys.sharing.iter_mut().for_each(|sharing| sharing.owner_side = !sharing.owner_side);
            }
            Action::Decline => {}
            Action::Invite => self.keys.sharing = Some(Sharing::new(side)),
            Action::Rename { name } => {
                // The version stays, or a new name would make the opponent's next move stale.
                self.referee.reseat(side, Seat::human(&name));
                return Ok(());
            }
        }
        self.offer = offer;
        self.version += 1;
        Ok(())
    }
}

impl Sharing {
    pub(super) fn new(owner_side: Player) -> Sharing {
        Sharing { invitation: Token::new(), guest: None, owner_side }
    }
}

fn verb_of(action: &Action) -> Verb {
    match action {
        Action::Move(_) => Verb::Move,
        Action::Undo => Verb::Undo,
        Action::Redo => Verb::Redo,
        Action::Resign => Verb::Resign,
        Action::Rematch => Verb::Rematch,
        Action::Accept => Verb::Accept,
        Action::Decline => Verb::Decline,
        Action::Invite => Verb::Invite,
        Action::Rename { .. } => Verb::Rename,
    }
}

/// Counts one open event stream for as long as it lives.
pub(crate) struct Presence {
    room: Arc<Room>,
    role: Role,
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.room.touch();
        self.room.live.send_modify(|live| live.streams[self.role as usize] -= 1);
    }
}

impl Room {
    pub(super) fn new(id: String, keys: Keys, referee: Referee, store: Result<Store, Unsaved>) -> Arc<Room> {
        // Counting from the time, no version from before a restart is ever current again.
        let version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        let recorded = Record::new(&keys, &referee);
        let table = Table { id, version, keys, referee, offer: None, store, recorded };
        let live = watch::Sender::new(Live { snapshot: table.snapshot(), streams: [0; 3], closed: false });
        Arc::new(Room { table: Mutex::new(table), live, used: Mutex::new(Instant::now()) })
    }

    pub(crate) fn live(&self) -> Live {
        self.live.borrow().clone()
    }

    pub(super) fn touch(&self) {
        *lock(&self.used) = Instant::now();
    }

    pub(super) fn is_idle(&self) -> bool {
        self.live.receiver_count() == 0 && lock(&self.used).elapsed() >= limits::ROOM_IDLE_TIME
    }

    pub(super) fn saved_game(&self) -> Option<GameId> {
        saved_id(&lock(&self.table).referee)
    }

    pub(super) fn close(&self) {
        self.live.send_modify(|live| live.closed = true);
    }

    pub(crate) fn follow(self: &Arc<Room>, role: Role) -> Result<(watch::Receiver<Live>, Presence), ApiError> {
        let admitted = self.live.send_if_modified(|live| {
            let streams = &mut live.streams[role as usize];
            let has_place = *streams < limits::STREAMS_PER_ROLE;
            *streams += u32::from(has_place);
            has_place
        });
        if !admitted {
            return Err(ApiError::TooManyStreams);
        }
        Ok((self.live.subscribe(), Presence { room: Arc::clone(self), role }))
    }

    /// Makes a change and saves it. If that fails the room closes, which forgets the change: the next request
    /// opens it again as the store has it.
    fn change<T>(&self, change: impl FnOnce(&mut Table) -> Result<T, ApiError>) -> Result<(T, Live), ApiError> {
        let mut table = lock(&self.table);
        if self.live.borrow().closed {
            return Err(ApiError::Stale);
        }
        let result = change(&mut table)?;
        table.save().inspect_err(|_| self.close())?;
        let snapshot = table.snapshot();
        self.live.send_modify(|live| live.snapshot = snapshot);
        Ok((result, self.live()))
    }

    pub(crate) fn act(&self, role: Role, Act { version, action }: Act) -> Result<Live, ApiError> {
        let changed = self.change(|table| {
            let before = self.live().snapshot;
            let side = *before.sides(role).first().ok_or(ApiError::NotYours)?;
            if version != table.version {
                return Err(ApiError::Stale);
            }
            match verb_of(&action) {
                verb if before.permitted(role).contains(&verb) => table.apply(action, side),
                Verb::Move if before.game.outcome().is_none() => Err(ApiError::NotYours),
                _ => Err(ApiError::NotNow),
            }
        });
        changed.map(|((), live)| live)
    }

    /// Gives the free seat, if there is one, to the holder of the invitation.
    pub(crate) fn join(&self, name: &str) -> Result<Option<Token>, ApiError> {
        let changed = self.change(|table| {
            let Some(sharing) = table.keys.sharing.as_mut().filter(|sharing| sharing.guest.is_none()) else {
                return Ok(None);
            };
            let seat = Seat::human(name);
            if !seat.name().is_empty() {
                table.referee.reseat(!sharing.owner_side, seat);
            }
            Ok(Some(sharing.guest.insert(Token::new()).clone()))
        });
        changed.map(|(token, _)| token)
    }

    /// Sets the computer thinking, if it is its turn and it is not thinking already.
    pub(crate) fn prompt_computer(self: &Arc<Room>, app: &Arc<App>) {
        let Live { snapshot, closed, .. } = self.live();
        if closed || !snapshot.thinking {
            return;
        }
        let Some(turn) = lock(&self.table).referee.computer_turn() else { return };
        let (room, app) = (Arc::clone(self), Arc::clone(app));
        tokio::spawn(async move {
            let pause = tokio::time::sleep(SHORTEST_THOUGHT);
            let Some(reply) = app.work.think(snapshot.game.rules(), turn).await else { return };
            pause.await;
            // A late reply is dropped, and one that cannot be saved is thought again when the room reopens.
            let _ = blocking(move || {
                room.change(|table| {
                    table.referee.accept(reply).ok_or(ApiError::Stale)?;
                    table.version += 1;
                    Ok(())
                })?;
                room.prompt_computer(&app);
                Ok(())
            })
            .await;
        });
    }
}
